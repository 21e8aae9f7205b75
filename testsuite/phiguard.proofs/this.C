// Under -Ofast, GCC 16 makes a store to a member of *this unconditional.  That is
// right if the member is mutable, so that the object is not in read-only memory.

// { dg-do compile }
// { dg-require-gcc 16 }
// { dg-options "-Ofast -std=c++17" }
// { dg-final { all-proved } }

struct counter
{
  mutable int reads;
  void note (int really) const;
};

void
counter::note (int really) const
{
  if (really) // { dg-proved store-elimination }
    reads = 1;
}
