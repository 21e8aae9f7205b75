// { dg-do compile }
// { dg-options "-O2 -fno-trapping-math -fdump-tree-optimized" }

namespace
{
struct by_level
{
  bool operator() (float a, float b) const { return a < b; }
};

template <typename T, typename Less>
inline T
least (T a, T b, Less less)
{
  return less (a, b) ? a : b;
}
}

int
darker (int p, int q)
{
  return least (p & 0xfff, q & 0xfff, by_level ());
}

int
louder (int left, int right)
{
  left >>= 16;
  right >>= 16;
  return (float) left < (float) right ? right : left;
}

// { dg-final { scan-tree-dump-not "\\(float\\)" "optimized" } }
