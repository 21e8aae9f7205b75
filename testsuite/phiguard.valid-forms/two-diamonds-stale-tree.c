/* The code is the same and valid, but the pass leaves a wrong dominator tree
   behind.  The tree gets the blame.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage leave-stale-dominators instance=1 } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { log-has {.rewrite == "dominator-tree" and .verdict == "refuted"} } } */
/* { dg-final { log-times {.verdict != "proved" and .rewrite != "dominator-tree"} 0 } } */
/* { dg-final { same-assembly } } */

#include "two-diamonds.h"
