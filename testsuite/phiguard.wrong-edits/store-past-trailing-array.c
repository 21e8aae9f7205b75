/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An array at the end of a record is flexible only until it is inlined.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-strict-aliasing -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit store-to:1:0 } */
/* { dg-final { fails-unguarded } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict != "proved"} } } */

#include "expect.h"

struct head { int tail[4]; };
struct whole { struct head heads[2]; int after; int end; };

static inline __attribute__ ((always_inline)) void
victim (struct head *head, unsigned i, int never)
{
  if (never)
    head->tail[i] = 0;
  else
    *(int *) ((char *) head + i * sizeof (int)) = 2;
}

TESTED int
overwrite (struct whole *whole, long head, unsigned i)
{
  whole->after = 1;
  victim (&whole->heads[head], i, 0);
  return whole->after;
}

int
main (void)
{
  void *memory = __builtin_calloc (16, sizeof (long long));
  EXPECT (overwrite (memory, 0, 8) == 2);
}
