/* A PHI is left with an argument whose name has been released.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage release-name } */
/* { dg-vetoed refuted "it uses a released SSA name" "result_* was released, * on the edge * -> *" -at "sample.c:if (first)" } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .action == "vetoed"} } } */

#include "sample.c"
