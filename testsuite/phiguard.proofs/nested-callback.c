/* A nested function that is called through a pointer stores to a field of a
   record in the frame of its parent.  */

/* { dg-do compile } */
/* { dg-require-gcc 15- } */
/* { dg-options "-Ofast -Wno-trampolines" } */
/* { dg-final { all-proved } } */

void for_each (void (*) (long));

long
last_negative (void)
{
  struct
  {
    long first, last;
  } seen = { 0, 0 };

  void
  visit (long value)
  {
    if (value < 0) /* { dg-proved store-elimination } */
      seen.last = value;
  }

  for_each (visit);
  return seen.last;
}
