/* _BitInt, narrow and wider than any machine mode.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-require-macro __BITINT_MAXWIDTH__ } */
/* { dg-final { all-proved } } */

_BitInt (2)
min_2 (_BitInt (2) a, _BitInt (2) b)
{
  _BitInt (2) result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

unsigned _BitInt (13)
min_13 (unsigned _BitInt (13) a, unsigned _BitInt (13) b)
{
  unsigned _BitInt (13) result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

_BitInt (65)
min_65 (_BitInt (65) a, _BitInt (65) b)
{
  _BitInt (65) result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

_BitInt (575)
min_575 (_BitInt (575) a, _BitInt (575) b)
{
  _BitInt (575) result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

_BitInt (37)
abs_37 (_BitInt (37) a)
{
  _BitInt (37) result = a;
  if (a < 0) /* { dg-proved abs } */
    result = -a;
  return result;
}

_BitInt (200)
abs_200 (_BitInt (200) a)
{
  _BitInt (200) result = a;
  if (a < 0) /* { dg-proved abs } */
    result = -a;
  return result;
}

unsigned _BitInt (1)
one_bit (int a)
{
  unsigned _BitInt (1) result = 0;
  if (a > 3) /* { dg-proved simplification } */
    result = 1;
  return result;
}

_BitInt (129)
add_129 (_BitInt (129) a, _BitInt (129) b)
{
  _BitInt (129) result = b;
  if (a != 0) /* { dg-proved simplification|value-replacement } */
    result = a + b;
  return result;
}
