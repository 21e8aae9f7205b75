/* Shielding does not stop the crash, so the pass is undone for the whole
   function.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage segfault ignore-shield } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.record == "skip" and .function == "choose" and .verdict == "crashed"} } } */

#include "sample.c"
