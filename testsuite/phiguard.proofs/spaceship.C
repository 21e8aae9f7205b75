/* A three-way comparison and its test become one comparison.  */

/* { dg-do compile } */
/* { dg-options "-O2 -std=c++2a -ffast-math" } */
/* { dg-require-gcc 12- } */
/* { dg-final { all-proved } } */

#include <compare>

bool
less (int a, int b)
{
  auto order = a <=> b; /* { dg-proved spaceship } */
  return order < 0;
}

bool
at_least (unsigned long a, unsigned long b)
{
  auto order = a <=> b; /* { dg-proved spaceship } */
  return order >= 0;
}

bool
greater (double a, double b)
{
  auto order = a <=> b; /* { dg-proved spaceship } */
  return order > 0;
}
