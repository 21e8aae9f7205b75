// { dg-do compile { target { c++11 && lp64 } } }
// { dg-options "-O2 -fdump-tree-optimized" }

constexpr unsigned
mask (int bits)
{
  return bits == 32 ? ~0u : (1u << bits) - 1;
}

struct reader
{
  unsigned window;
  unsigned peek (int bits) const;
};

unsigned
reader::peek (int bits) const
{
  return window & mask (bits);
}

static_assert (mask (32) == 0xffffffff && mask (3) == 7, "");

// { dg-final { scan-tree-dump-not "== 32|!= 32" "optimized" } }
