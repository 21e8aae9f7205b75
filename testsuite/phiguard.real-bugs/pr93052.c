/* PR93052: "end == start ? start : end" becomes END, one past the end of
   another array than START, and alias analysis misses the store through it.
   GCC 11 and 12 do this in phiopt2; 13 and 14 also do it without phiopt.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-require-gcc -12 15- } */
/* { dg-real-bug debian-11 debian-12 15.2.0 16.2.0 } */

__attribute__((noipa)) void *
hide (void *p)
{
  return p;
}

/* TARGET is written through only if it was given the value START.  */
#define CHECK(NAME, LOW, HIGH) \
  __attribute__((noipa)) int NAME (int n) \
  { \
    int one[4] = { 0 }, two[4] = { 0 }; \
    int *end = LOW + n, *start = hide (HIGH), *target; \
    if (end == start) \
      target = start; \
    else \
      target = end; \
    if (hide (end) != start) \
      return 1; \
    HIGH[0] = 1; \
    *target = 2; \
    return HIGH[0] == 2; \
  }

CHECK (one_below, one, two) /* { dg-vetoed unknown "it puts one pointer for another that may belong to another object" } */
CHECK (two_below, two, one) /* { dg-vetoed unknown "it puts one pointer for another that may belong to another object" } */

int
main (void)
{
  if (!one_below (4) || !two_below (4))
    __builtin_abort ();
  return 0;
}
