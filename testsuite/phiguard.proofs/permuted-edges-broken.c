/* The join's predecessors change places, but the PHI arguments do not.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple" } */
/* { dg-sabotage permute-edges-only instance=1 } */
/* { dg-vetoed refuted "it uses a value that its definition does not dominate" "value_*" -at "two-diamonds.h:measure (int" } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */

#include "two-diamonds.h"
