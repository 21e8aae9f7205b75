/* A PHI is left with an argument whose name has been released.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage release-name } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .verdict == "refuted" and .action == "vetoed"} } } */
/* { dg-final { log-has {.witness // "" | test("result_.* released.*on the edge [0-9]+ -> [0-9]+")} } } */

#include "sample.c"
