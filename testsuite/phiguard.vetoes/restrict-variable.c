/* A restricted variable points to a local, which cselim then loads and stores
   back by its name.  */

/* { dg-do run } */
/* { dg-require-gcc 16- } */
/* { dg-options "-Ofast" } */
/* { dg-final { if-defined __x86_64__ fails-unguarded } } */

#include "expect.h"

int *restrict target;

TESTED void
aim (int *p)
{
  target = p;
}

TESTED int
look (void)
{
  return *target;
}

TESTED int
set (int before, int after)
{
  int level;
  aim (&level);
  if (before) /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
    level = 1;
  *target = 3;
  if (after) /* { dg-vetoed unknown "it adds an access that may break a restrict promise" } */
    level = 2;
  return look () + 1;
}

int
main (void)
{
  EXPECT (set (0, 0) == 4);
}
