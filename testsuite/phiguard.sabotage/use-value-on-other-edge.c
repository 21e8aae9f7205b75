/* A PHI takes one arm's value on the edge from the other arm.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage use-value-on-other-edge } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .verdict == "refuted" and .action == "vetoed"} } } */
/* { dg-final { log-has {.witness // "" | test("result_.* defined in block .* PHI .*on the edge [0-9]+ -> [0-9]+.*the path entry( -> [0-9]+)+ avoids")} } } */

#include "sample.c"
