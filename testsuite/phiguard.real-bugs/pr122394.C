/* PR122394: for a floating-point <=>, spaceship_replacement makes a debug
   temporary whose mode is not that of its type.  The compiler crashes when it
   expands the debug statement.  */

/* { dg-do run } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2 -g -std=c++20 -ffinite-math-only" } */
/* { dg-real-bug 13.4.0 14.2.0 15.2.0 } */

#include <compare>

__attribute__((noipa)) void
note (int *count)
{
  ++*count;
}

__attribute__((noipa)) void
count_if_heavier (double weight, double limit, int *count)
{
  std::partial_ordering order = weight <=> limit; /* { dg-mended spaceship } */
  bool is_heavier = order >= 0;
  if (is_heavier)
    note (count);
}

int
main ()
{
  int count = 0;
  for (int weight = 1; weight <= 3; weight++)
    count_if_heavier (weight, 2, &count);
  if (count != 2)
    __builtin_abort ();
  return 0;
}
