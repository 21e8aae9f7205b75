/* The fault of ifcombine-float-trap.c, in two tests that share a target only
   once tail merging has run, and then runs ifcombine itself.  */

/* { dg-do run } */
/* { dg-require-gcc 17- } */
/* { dg-options "-O2 -fno-thread-jumps" } */
/* { dg-require-macro __x86_64__ } */
/* { dg-real-bug debian-17 } */
/* { dg-final { log-has {.pass == "pre" and .rewrite == "combined-tests" and .verdict == "refuted"} } } */

#include "expect.h"

TESTED void
keep (float value)
{
}

TESTED void
keep_unless_apart (float value, float limit)
{
  if (__builtin_isunordered (value, limit)) /* { dg-vetoed refuted "it adds a floating-point trap" -pass pre } */
    keep (value);
  else if (value == limit)
    keep (value);
}

int
main (void)
{
  keep_unless_apart (1, __builtin_nanf (""));
  /* The flag for an invalid operation.  */
  EXPECT (!(__builtin_ia32_stmxcsr () & 1));
}
