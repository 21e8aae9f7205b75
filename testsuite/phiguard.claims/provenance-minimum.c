/* A MIN_EXPR does not say which of two equal operands it yields.  That matters
   for an integer that is made from a pointer, in however many steps, but not
   for the distance between two.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */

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
