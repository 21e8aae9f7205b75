/* "a <= b" raises the invalid exception on a NaN, as the tests that it replaces
   did.  The operands are quotients, which Z3 must not be asked to compute.  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O2 -std=c++20" } */
/* { dg-final { all-proved } } */

#include <compare>

bool
is_at_most (float a, float b, float c, float d)
{
  return (a / b <=> c / d) <= 0; /* { dg-proved spaceship 15- } */
}
