/* SPDX-License-Identifier: GPL-3.0-or-later */
/* forwprop sees through permutations and comparisons of vectors.  */

/* { dg-do compile } */
/* { dg-options "-O2 -Wno-psabi -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { all-proved } } */
/* { dg-final { log-has {.pass | test("forwprop")} } } */

typedef int quad __attribute__ ((vector_size (16)));
typedef float reals __attribute__ ((vector_size (16)));

int
picked (quad *a, quad *b)
{
  quad mixed = __builtin_shuffle (*a, *b, (quad){ 1, 6, 3, 4 });
  return mixed[1];
}

void
turned_twice (reals *a, reals *b)
{
  reals once = __builtin_shuffle (*a, (quad){ 3, 2, 1, 0 });
  *b = __builtin_shuffle (once, (quad){ 3, 2, 1, 0 });
}
