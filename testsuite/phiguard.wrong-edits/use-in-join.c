/* A statement in the join reads a value that only one arm defines.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage use-in-join } */
/* { dg-vetoed refuted "it uses a value that its definition does not dominate" "result_* is defined in block * and used in block *, but the path entry -> * avoids the definition" -at "sample.c:if (first)" } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .action == "vetoed"} } } */

#include "sample.c"
