/* Two PHIs with the same arguments are merged.  Values are compared, not
   names, unless they are wide enough to be addresses.  */

/* { dg-do run } */
/* { dg-require-macro __LP64__ } */
/* { dg-options "-O1 -fgimple -fdump-tree-phiopt1-details=pass.dump" } */
/* { dg-sabotage merge-duplicate-phis instance=1 } */
/* { dg-final { scan-file-times pass.dump {sabotaged a conditional} 1 } } */
/* { dg-final { all-proved } } */

#define SECOND_PHI __PHI (__BB3: a_2(D), __BB4: b_3(D))
#define SECOND_IF_TRUE 5
#include "twin-phis.h"
