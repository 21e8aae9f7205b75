/* Two PHIs that exchange their values round a loop are made to act in
   turn.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage serialize-phis instance=1 } */
/* { dg-vetoed refuted "it changes the result" "*b was *" -at "swapping-phis.h:digits (int" } */
/* { dg-final { fails-unguarded } } */

#include "swapping-phis.h"
