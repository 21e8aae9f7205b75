/* Here a definition really does not dominate its use, and the tree is
   right.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage use-value-on-other-edge instance=1 } */
/* { dg-vetoed refuted "it uses a value that its definition does not dominate" "value_*" -at "two-diamonds.h:measure (int" } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { log-times {.rewrite == "dominator-tree"} 0 } } */
/* { dg-final { same-assembly } } */

#include "two-diamonds.h"
