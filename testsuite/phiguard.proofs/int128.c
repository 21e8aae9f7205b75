/* Integers wider than a host word.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-require-macro __SIZEOF_INT128__ } */
/* { dg-final { all-proved } } */

__int128
min_signed (__int128 a, __int128 b)
{
  __int128 result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

unsigned __int128
min_unsigned (unsigned __int128 a, unsigned __int128 b)
{
  unsigned __int128 result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

__int128
abs_signed (__int128 a)
{
  __int128 result = a;
  if (a < 0) /* { dg-proved abs } */
    result = -a;
  return result;
}

__int128
multiply (__int128 a, __int128 b)
{
  __int128 result = b;
  if (a != 1) /* { dg-proved simplification|value-replacement } */
    result = a * b;
  return result;
}

__int128
high_bit (int c)
{
  __int128 result = 0;
  if (c > 0) /* { dg-proved simplification 11- } */
    result = (__int128) 1 << 100;
  return result;
}
