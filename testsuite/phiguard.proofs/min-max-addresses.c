/* A MIN_EXPR is left alone if it is within one array, is not of addresses, or
   was made by the front end.  */

/* { dg-do compile } */
/* { dg-options "-O2 -g" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

typedef __UINTPTR_TYPE__ word;

char one[64], two[64];

static inline word
lower (word a, word b)
{
  word result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

static inline char *
lower_pointer (char *a, char *b)
{
  char *result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

word
in_one_array (long i, long j)
{
  return lower ((word) &one[i], (word) one + j);
}

word
distances (long i, long j)
{
  word end = (word) &one[i], last = (word) &two[j];
  return lower (end - (word) one, last - (word) two);
}

word
misalignment (char *pointer, word size)
{
  return lower (-(word) pointer & 15, size);
}

char *
known_and_unknown (char *pointer, long i)
{
  return lower_pointer (pointer, one + i);
}

char *
either_array (int which, long i, long j)
{
  char *base = which ? one : two;
  return lower_pointer (base + i, base + j);
}

word
by_front_end (word i, word j)
{
  word a = (word) &one[lower (i, j)], b = (word) &two[j];
  return a < b ? a : b;
}
