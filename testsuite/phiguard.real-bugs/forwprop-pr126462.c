/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PR126462: a pattern that exposes a 128-bit rotation tests its constant in
   64 bits.  If forwprop leaves it alone, evrp does it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-require-macro __SIZEOF_INT128__ } */
/* { dg-real-bug 16.2.0 } */

typedef unsigned __int128 wide;

__attribute__ ((noipa)) wide
swap_and_mark (wide key)
{
  wide upper = key << 64;
  wide marked = upper ^ 4;
  wide lower = key >> 64;
  return marked | lower; /* { dg-vetoed refuted "it changes the result" "*" -pass forwprop } */
}

int
main (void)
{
  return swap_and_mark ((wide) 6 << 64) != 6;
}
