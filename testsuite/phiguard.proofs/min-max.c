/* Minima and maxima of integers, enumerations and pointers.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

enum level { LOW, MIDDLE, HIGH };
typedef const char *pointer;

int
min_int (int a, int b)
{
  int result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

unsigned long long
min_unsigned (unsigned long long a, unsigned long long b)
{
  unsigned long long result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

signed char
min_char (signed char a, signed char b)
{
  signed char result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

enum level
min_enum (enum level a, enum level b)
{
  enum level result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

pointer
min_pointer (pointer a, pointer b)
{
  pointer result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

pointer
min_element (pointer base, long length, long index)
{
  pointer a = base + length, b = base + index, result = b;
  if (a < b) /* { dg-proved min-max } */
    result = a;
  return result;
}

short
max_short (short a, short b)
{
  short result = b;
  if (a >= b) /* { dg-proved min-max } */
    result = a;
  return result;
}

int
adjacent_bound (int a)
{
  int result = 10;
  if (a > 9) /* { dg-proved min-max } */
    result = a;
  return result;
}

unsigned
extreme_bound (unsigned a)
{
  unsigned result = a;
  if (a == 0) /* { dg-proved min-max } */
    result = 1;
  return result;
}

unsigned
sign_bit_as_bound (unsigned a)
{
  unsigned result = a;
  if ((int) a < 0) /* { dg-proved min-max 11- } */
    result = __INT_MAX__;
  return result;
}

int
clamp (int a)
{
  int result = 100;
  if (a < 100) /* { dg-proved min-max } */
    result = a > 10 ? a : 10;
  return result;
}

int
min_of_three (int a, int b, int c)
{
  int result;
  if (a < b) /* { dg-proved min-max 13- } */
    result = a < c ? a : c;
  else
    result = b < c ? b : c;
  return result;
}
