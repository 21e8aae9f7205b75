/* The code is the same and valid, but the pass leaves a wrong dominator tree
   behind.  The tree gets the blame.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage leave-stale-dominators instance=1 } */
/* { dg-vetoed refuted "the cached dominator tree is stale" "the tree has block 3 as the immediate dominator of block 5, but that is block 2" -rewrite dominator-tree -at "two-diamonds.h:measure (int" } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { log-times {.verdict != "proved" and .rewrite != "dominator-tree"} 0 } } */
/* { dg-final { same-assembly } } */

#include "two-diamonds.h"
