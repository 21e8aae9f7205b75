/* The virtual PHI takes one arm's memory state on the edge from the other
   arm.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage use-memory-on-other-edge } */
/* { dg-vetoed refuted "it uses a value that its definition does not dominate" ".MEM_* is defined in block * used by a PHI in block *, on the edge * -> *, but the path entry -> * avoids the definition" -at "sample.c:if (first)" } */
/* { dg-final { fails-unguarded -fchecking } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .action == "vetoed"} } } */

#include "sample.c"
