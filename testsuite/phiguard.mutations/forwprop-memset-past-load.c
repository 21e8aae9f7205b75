/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A memset is merged into the memcpy before it, past a load of a byte that it
   sets.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-require-macro __unix__ } */
/* { dg-fault forwprop-memset-past-load } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

TESTED char
pad (char *line, char *cursor)
{
  __builtin_memcpy (line, "abc", 3); /* { dg-vetoed unknown "it changes the result" } */
  char old = *cursor;
  __builtin_memset (line + 3, ' ', 5); /* { dg-vetoed unknown "it involves an operation that is not modelled" } */
  return old;
}

int
main (void)
{
  char line[8] = "0123456";
  EXPECT (pad (line, line + 5) == '5');
}
