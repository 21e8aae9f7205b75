/* A PHI is left with fewer arguments than its block has predecessors.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage drop-argument } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .verdict == "refuted" and .action == "vetoed"} } } */
/* { dg-final { log-has {.witness // "" | test("PHI for result_.* number of arguments")} } } */

#include "sample.c"
