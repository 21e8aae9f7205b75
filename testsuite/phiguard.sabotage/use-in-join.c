/* A statement in the join reads a value that only one arm defines.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage use-in-join } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .verdict == "refuted" and .action == "vetoed"} } } */
/* { dg-final { log-has {.witness // "" | test("result_.* defined in block .* used in block .*the path entry( -> [0-9]+)+ avoids")} } } */

#include "sample.c"
