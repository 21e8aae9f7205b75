// { dg-do compile }
// { dg-options "-O2 -fdump-tree-optimized" }

template <class T>
inline const T &
larger (const T &a, const T &b)
{
  return a < b ? b : a;
}

template <class T>
inline const T &
smaller (const T &a, const T &b)
{
  return b < a ? b : a;
}

int
value (int r, int g, int b)
{
  if (r > g)
    return larger (r, b);
  return larger (g, b);
}

unsigned long
edit_cost (unsigned long ins, unsigned long del, unsigned long sub)
{
  if (ins < del)
    return smaller (ins, sub);
  return smaller (del, sub);
}

// { dg-final { scan-tree-dump-not "if \\(" "optimized" } }
