/* Shielding does not stop the bad edit, so the pass is undone for the whole
   function.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage permute-edges-only instance=1 ignore-shield } */
/* { dg-vetoed refuted "it uses a value that its definition does not dominate" -at "sample.c:if (first)" } */
/* { dg-skipped refuted "it uses a value that its definition does not dominate" -at "sample.c:choose (int" } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-times {.record == "skip" and .function == "choose" and .pass == "phiopt1"} 1 } } */
/* { dg-final { log-times {.action == "kept" and .function == "choose" and .pass == "phiopt1"} 0 } } */

#include "sample.c"
