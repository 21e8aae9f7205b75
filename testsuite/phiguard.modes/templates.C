// C++: each instance of a template is guarded, between a constructor and a
// destructor that an exception runs.

// { dg-do run }
// { dg-options "-O2" }
// { dg-sabotage permute-edges-only instance=1 }
// { dg-final { fails-unguarded } }
// { dg-final { log-times {.line == 31 and .action == "vetoed"} 2 } }

#include "diamond.h"

int alive;

struct counted
{
  counted () { alive++; }
  ~counted () { alive--; }
};

TESTED void
reject_large (long x)
{
  if (x > 300)
    throw x;
}

template <typename T> TESTED T
choose (bool first, T x, T floor)
{
  counted guard;
  if (first) // { dg-vetoed refuted "it uses a value that its definition does not dominate" }
    x = first_source (x);
  else
    x = second_source (x);
  reject_large (x);
  if (x < floor) // { dg-proved min-max }
    x = floor;
  return x;
}

int
main ()
{
  EXPECT (choose<int> (true, 1, 0) == 101 && choose<long> (false, 1, 0) == 201);
  try
    {
      choose<int> (false, 500, 0);
    }
  catch (long thrown)
    {
      return thrown != 700 || alive != 0;
    }
  return 1;
}
