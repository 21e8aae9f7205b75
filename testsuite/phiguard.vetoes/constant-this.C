// GCC 16 takes *this to be writable.  That is a finding only in a const member
// function.

// { dg-do run }
// { dg-require-gcc 16 }
// { dg-options "-Ofast" }
// { dg-final { if-defined __x86_64__ fails-unguarded } }

#include "expect.h"

struct cache
{
  int key, hits;
  void note (int is_writable) const;
  void reset (int is_writable);
};

TESTED void
cache::note (int is_writable) const
{
  if (is_writable) // { dg-vetoed refuted "it adds a store to memory that may not be writable" }
    const_cast<cache *> (this)->hits = 1;
}

TESTED void
cache::reset (int is_writable)
{
  if (is_writable) // { dg-vetoed unknown "it adds a store to memory that may not be writable" }
    hits = 0;
}

static const cache fixed = { 1, 2 };

int
main ()
{
  fixed.note (0);
  const_cast<cache &> (fixed).reset (0);
}
