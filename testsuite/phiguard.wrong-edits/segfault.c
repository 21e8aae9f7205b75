/* The pass dies of a signal with an edit half done.  Every instance does, so
   the handlers must be armed again after each crash.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage segfault } */
/* { dg-vetoed crashed "it crashes the pass" "the pass stops with: Segmentation fault" -at "sample.c:if (first)" } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .action == "vetoed"} } } */

#include "sample.c"
