/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Copies of bytes become copies of a record, which need not include its
   padding.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit copy-skips-padding } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct padded { char tag; long first, second; };
struct __attribute__ ((may_alias)) bytes { char all[sizeof (struct padded)]; };

TESTED long
victim (struct bytes *to, struct bytes *from)
{
  struct padded record;
  *(struct bytes *) &record = *from;
  *to = *(struct bytes *) &record; /* { dg-vetoed unknown "it stores back a value that lacks *" } */
  return record.tag + record.first + record.second;
}

int
main (void)
{
  struct bytes from = { "abcdefghijklmnopqrstuvw" }, to = { "" };
  victim (&to, &from);
  EXPECT (__builtin_memcmp (&from, &to, sizeof to) == 0);
}
