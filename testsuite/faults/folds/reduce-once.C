// { dg-do compile }
// { dg-options "-O2 -std=c++17 -fdump-tree-optimized" }

#include <cstdint>

namespace modular
{
  using word = std::uint32_t;

  word
  add (word a, word b, word p)
  {
    word sum = a + b;
    return sum >= p ? sum - p : sum;
  }

  std::uint64_t
  reduce (std::uint64_t x, std::uint64_t p)
  {
    if (x >= p)
      x -= p;
    return x;
  }
}

// { dg-final { scan-tree-dump-times "MIN_EXPR" 2 "optimized" } }
