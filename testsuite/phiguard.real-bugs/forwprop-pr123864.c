/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PR123864: a pattern takes the unsigned constant 0xffffffff for -1 in a test
   for the overflow of a product.  If forwprop leaves it alone, evrp does it.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-real-bug 13.4.0 14.2.0 15.2.0 } */

__attribute__ ((noipa)) int
too_many_ticks (long long seconds)
{
  unsigned ticks_per_second = 0xffffffffu;
  return __builtin_mul_overflow_p (seconds, ticks_per_second, 0LL); /* { dg-vetoed refuted "it changes the result" "*" -pass forwprop } */
}

int
main (void)
{
  return !too_many_ticks (1LL << 40);
}
