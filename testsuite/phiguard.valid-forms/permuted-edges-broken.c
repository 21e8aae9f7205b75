/* The join's predecessors change places, but the PHI arguments do not.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage permute-edges-only instance=1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.verdict == "refuted" and .action == "vetoed"} } } */
/* { dg-final { same-assembly } } */

#include "two-diamonds.h"
