/* The guard of a builtin goes where the builtin gives zero the same
   result.  */

/* { dg-do compile } */
/* { dg-options "-O1" } */
/* { dg-final { all-proved } } */

int
popcount (unsigned a)
{
  int result = 0;
  if (a != 0) /* { dg-proved builtin } */
    result = __builtin_popcount (a);
  return result;
}

int
popcount_widened (unsigned a)
{
  int result = 0;
  if (a != 0) /* { dg-proved builtin } */
    result = __builtin_popcountll (a);
  return result;
}

int
parity (unsigned long a)
{
  int result = 0;
  if (a != 0) /* { dg-proved builtin 12- } */
    result = __builtin_parityl (a);
  return result;
}

unsigned
bswap (unsigned a)
{
  unsigned result = 0;
  if (a != 0) /* { dg-proved builtin 12- } */
    result = __builtin_bswap32 (a);
  return result;
}

unsigned long long
bswap_64 (unsigned long long a)
{
  unsigned long long result = 0;
  if (a != 0) /* { dg-proved builtin 12- } */
    result = __builtin_bswap64 (a);
  return result;
}

int
ffs_of (int a)
{
  int result = 0;
  if (a != 0) /* { dg-proved builtin 12- } */
    result = __builtin_ffs (a);
  return result;
}

int
clrsb (int a)
{
  int result = 31;
  if (a != 0) /* { dg-proved builtin 12- } */
    result = __builtin_clrsb (a);
  return result;
}
