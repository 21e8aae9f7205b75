/* The range of a function's result leaves out that it may be uninitialized,
   and phiopt then divides by it on every path.  */

/* { dg-do compile } */
/* { dg-require-gcc 14- } */
/* { dg-options "-O2" } */

static void
read_parts (unsigned *parts, const unsigned *record)
{
  *parts = (*record & 7) + 1;
}

static __attribute__ ((noinline)) unsigned
parts_of (const volatile int *has_record, const unsigned *record)
{
  unsigned parts;
  if (*has_record)
    read_parts (&parts, record);
  return parts;
}

unsigned
share (unsigned amount, const volatile int *has_record, const unsigned *record)
{
  unsigned parts = parts_of (has_record, record), each = 0;
  if (amount != 0) /* { dg-vetoed unknown "it relies on a recorded range where that may not hold" } */
    each = amount / parts;
  return each;
}
