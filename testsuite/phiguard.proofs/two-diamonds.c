/* The float reaches the last PHI through an empty arm, and its definition
   dominates that edge.  */

/* { dg-do run } */
/* { dg-options "-O1 -fgimple -fchecking" } */
/* { dg-final { all-proved } } */

#include "two-diamonds.h"
