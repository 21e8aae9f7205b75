/* The pass fails an assertion with an edit half done.  Every instance does, so
   the handlers must be armed again after each crash.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-sabotage fail-assertion } */
/* { dg-vetoed crashed "it crashes the pass" "the pass stops with: in fail_assertion, *" -at "sample.c:if (first)" } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {.shape == "diamond" and .action == "vetoed"} } } */

#include "sample.c"
