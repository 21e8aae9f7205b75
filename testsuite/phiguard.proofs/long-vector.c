/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Z3 simplifies a formula as it is asserted, outside its limit for a check.
   That never ended for the lanes of these vectors.  */

/* { dg-do compile } */
/* { dg-options "-O2 -Wno-psabi -fplugin-arg-phiguard-passes=all" } */
/* { dg-final { no-finding } } */
/* { dg-final { log-has {.verdict == "proved"} } } */

typedef int lanes __attribute__ ((vector_size (512)));

void
mix (lanes *a, lanes *b, int adds)
{
  lanes t = (*a + *b) ^ (*a >> 3);
  if (adds)
    *a = t + *b;
  else
    *a = (t > *b) & t;
}
