/* Two PHIs are merged that have the same arguments, but on opposite edges.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage merge-crossed-phis instance=1 } */
/* { dg-vetoed refuted "it changes the result" "*y was *" -at "twin-phis.h:combine (int" } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */

#define SECOND_PHI __PHI (__BB3: b_3(D), __BB4: a_2(D))
#define SECOND_IF_TRUE 7
#include "twin-phis.h"
