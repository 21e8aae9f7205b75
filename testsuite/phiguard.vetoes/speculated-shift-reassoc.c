/* SPDX-License-Identifier: GPL-3.0-or-later */
/* reassoc joins two tests against zero, so the shift of the second runs even
   where the first had ruled its count out.  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O2 -fdisable-tree-ifcombine -fplugin-arg-phiguard-passes=reassoc" } */

int
is_large (long excess, long word, int count)
{
  if (excess != 0) /* { dg-vetoed refuted "it adds a shift by too many bits" } */
    return 1;
  return word >> count != 0;
}
