/* The three-way comparison becomes "a >= b", which raises the invalid
   exception on a NaN.  That is no new trap: on a NaN the old code had already
   raised it, in "a < b" and "a > b".  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O2 -std=c++20" } */
/* { dg-final { all-proved } } */

#include <compare>

bool
not_below (double a, double b)
{
  return (a <=> b) >= 0; /* { dg-proved spaceship 15- } */
}
