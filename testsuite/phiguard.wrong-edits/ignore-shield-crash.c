/* Shielding does not stop the crash, so the pass is undone for the whole
   function.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage segfault ignore-shield } */
/* { dg-skipped crashed "it crashes the pass" "the pass stops with: Segmentation fault" -at "sample.c:choose (int" } */
/* { dg-final { fails-unguarded } } */

#include "sample.c"
