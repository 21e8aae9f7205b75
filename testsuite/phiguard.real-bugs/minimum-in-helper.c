/* The helper's MIN_EXPR is proved before inlining shows that its integers are
   addresses.  Where they are equal, GCC then takes the end of one array for
   the start of the other.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 10.4.0 11.4.0 debian-12 13.4.0 14.4.0 15.3.0 16.2.0 } */

typedef __UINTPTR_TYPE__ word;

int left[4], right[4];

/* If they are equal, this is START.  */
static inline word
lower (word stop, word start)
{
  word result = start;
  if (stop < start) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    result = stop;
  return result;
}

#define POKE(NAME, BELOW, ABOVE)					\
  __attribute__((noipa)) int						\
  NAME (long size, long skip)						\
  {									\
    word stop = (word) (BELOW + size), start = (word) (ABOVE + skip);	\
    word target = lower (stop, start);					\
    if (stop != start)							\
      return 9;								\
    ABOVE[0] = 5;							\
    *(int *) target = 9;						\
    return ABOVE[0];							\
  }

POKE (poke_right, left, right)
POKE (poke_left, right, left)

int
main (void)
{
  return poke_right (4, 0) != 9 || poke_left (4, 0) != 9;
}
