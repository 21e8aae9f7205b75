/* Two PHIs exchange their values round a loop, and are put in the other
   order.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple -fdump-tree-phiopt1-details=pass.dump" } */
/* { dg-sabotage reorder-phis instance=1 } */
/* { dg-final { scan-file-times pass.dump {sabotaged a conditional} 1 } } */
/* { dg-final { all-proved } } */

#include "swapping-phis.h"
