/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two stores become one.  An earlier store shows that none of them can throw,
   the one that the pass reuses included.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2 -fnon-call-exceptions -fno-tree-cselim -fno-ssa-phiopt -fno-tree-dse -fplugin-arg-phiguard-passes=sink" } */
/* { dg-final { log-has {.rewrite == "store-sinking"} } } */
/* { dg-final { all-proved } } */

extern int next (void) __attribute__ ((pure, nothrow));

void
advance (int *position, int step, int backwards)
{
  *position = 0;
  int here = next ();
  if (backwards)
    *position = here - step;
  else
    *position = here + step;
}
