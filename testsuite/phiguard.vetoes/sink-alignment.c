/* SPDX-License-Identifier: GPL-3.0-or-later */
/* sink merges an unaligned store with an aligned one, and keeps the aligned.  */

/* { dg-do compile } */
/* { dg-require-gcc 12 } */
/* { dg-options "-Os -fnon-call-exceptions -fno-tree-cselim -fplugin-arg-phiguard-passes=sink" } */

typedef int loose __attribute__ ((aligned (1)));

void
put (int first, int second, loose *at)
{
  *at = first; /* { dg-vetoed refuted "it adds an access that may be misaligned" -pass sink } */
  if (first < second)
    *(int *) at = second;
}
