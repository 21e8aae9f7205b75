/* _BitInts too wide for a register, and for products in Z3.  */

/* { dg-do compile } */
/* { dg-require-macro __BITINT_MAXWIDTH__ } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

typedef _BitInt (4000) wide;
typedef unsigned _BitInt (512) modular;

void
clamp (wide *result, wide a)
{
  wide r = a;
  if (a > 99) /* { dg-proved min-max } */
    r = 100;
  *result = r;
}

void
magnitude (wide *result, wide a)
{
  wide r = a;
  if (a < 0) /* { dg-proved abs } */
    r = -a;
  *result = r;
}

void
product (modular *result, modular a, modular b)
{
  modular r = b;
  if (a != 1) /* { dg-proved value-replacement } */
    r = a * b;
  *result = r;
}

void
quotient (modular *result, modular a, modular b)
{
  modular r = a;
  if (b != 1)
    r = a / b;
  *result = r;
}

int
bits_set (modular a)
{
  int r = 0;
  if (a != 0) /* { dg-proved .* } */
    r = __builtin_popcountg (a);
  return r;
}
