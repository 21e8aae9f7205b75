/* A store to a field of a packed record licenses one through a pointer to a
   vector, which needs more alignment.  */

/* { dg-do run } */
/* { dg-options "-O2 -Wno-psabi" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

typedef long long pair __attribute__((vector_size (16)));
typedef pair loose_pair __attribute__((aligned (4)));

struct slots
{
  loose_pair at[4];
};

TESTED void
fill (void *table, int *count, pair first, pair second, int is_aligned)
{
  ((loose_pair *) table)[1] = first;
  *count = 1;
  if (is_aligned) /* { dg-vetoed refuted "it adds an access that may be misaligned" } */
    ((pair *) table)[1] = second;
}

int
main (void)
{
  static int words[16] __attribute__((aligned (16)));
  int count;
  fill (words + 1, &count, (pair) { 0, 0 }, (pair) { -1, -1 }, 0);
  EXPECT (words[5] == 0);
}
