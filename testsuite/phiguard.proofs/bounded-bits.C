// The known bits of the minimum follow from its bound, without Z3.

// { dg-do compile }
// { dg-options "-O2" }
// { dg-final { all-proved } }
// { dg-final { log-times ".solver" 0 } }

#include <vector>

struct row
{
  long cells[5];
};

void
grow (std::vector<row> &rows)
{
  rows.emplace_back ();
}
