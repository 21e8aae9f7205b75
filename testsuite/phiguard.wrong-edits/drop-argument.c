/* A PHI is left with fewer arguments than its block has predecessors.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage drop-argument } */
/* { dg-vetoed refuted "it leaves a PHI without one argument for each edge" "the PHI for result_* has the wrong number of arguments for 2 edges" -at "sample.c:if (first)" } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .action == "vetoed"} } } */

#include "sample.c"
