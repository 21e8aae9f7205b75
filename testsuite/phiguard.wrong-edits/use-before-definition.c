/* A statement is moved above the definition of its operand, in the same
   block.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage use-before-definition } */
/* { dg-vetoed refuted "it uses a value that its definition does not dominate" "* avoids the definition, which comes later in the block" -at "sample.c:if (first)" } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .action == "vetoed"} } } */

#include "sample.c"
