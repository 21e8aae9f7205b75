/* A MIN_EXPR does not say which of two equal operands it yields.  That matters
   for an integer that is made from a pointer, in however many steps, or by a
   call that GCC may see through.  It does not for a distance or a length.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fno-early-inlining -fexceptions" } */
/* { dg-final { log-times {.action == "vetoed"} 3 } } */

typedef __UINTPTR_TYPE__ address;

address
of_sums (char *one, address length, char *two, address index)
{
  address end = (address) one + length, least = (address) two + index;
  if (end < least) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    least = end;
  return least;
}

address
of_distances (char *start, char *end, char *first, char *last)
{
  address length = end - start, least = last - first;
  if (length < least) /* { dg-proved min-max } */
    least = length;
  return least;
}

static volatile int n_calls;

static address
to_address (char *pointer)
{
  n_calls++;
  return (address) pointer;
}

address
of_calls (char *one, char *two)
{
  address end = to_address (one), least = to_address (two);
  if (end < least) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    least = end;
  return least;
}

/* Both pointers escape, so either result may point to either object.  */

address
of_callbacks (address (*convert) (char *), char *one, char *two)
{
  address end = convert (one), least = convert (two);
  if (end < least) /* { dg-proved min-max } */
    least = end;
  return least;
}

address
of_callback_and_count (address (*fill) (char *), char *buffer, address *wanted)
{
  address filled = fill (buffer), least = *wanted - fill (buffer);
  if (filled < least) /* { dg-proved min-max } */
    least = filled;
  return least;
}

extern address hand_back (char *) __attribute__ ((const));

address
of_const_calls (char *one, char *two)
{
  address end = hand_back (one), least = hand_back (two);
  if (end < least) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    least = end;
  return least;
}

address
of_lengths (char *one, char *two)
{
  address length = __builtin_strlen (one), least = __builtin_strlen (two);
  if (length < least) /* { dg-proved min-max } */
    least = length;
  return least;
}
