/* A statement is moved above the definition of its operand, in the same
   block.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage use-before-definition } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .verdict == "refuted" and .action == "vetoed"} } } */
/* { dg-final { log-has {.witness // "" | test("defined in block .* comes later in the block")} } } */

#include "sample.c"
