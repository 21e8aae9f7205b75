/* The join's predecessors change places, and the PHI arguments with them.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple -fdump-tree-phiopt1-details=pass.dump" } */
/* { dg-sabotage permute-edges instance=1 } */
/* { dg-final { scan-file pass.dump {sabotaged a conditional} } } */
/* { dg-final { log-times {.verdict != "proved"} 0 } } */

#include "two-diamonds.h"
