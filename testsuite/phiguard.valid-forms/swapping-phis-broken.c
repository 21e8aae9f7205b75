/* Two PHIs that exchange their values round a loop are made to act in
   turn.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage serialize-phis instance=1 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.verdict == "refuted" and .action == "vetoed"} } } */
/* { dg-final { same-assembly } } */

#include "swapping-phis.h"
