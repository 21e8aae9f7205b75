// { dg-do compile }
// { dg-options "-O2 -std=c++14 -fdump-tree-optimized" }

template <typename T>
struct cursor
{
  static T *next (T *p, T *end) { return p != end ? p + 1 : p; }
};

const char *
next_char (const char *p, const char *end)
{
  return cursor<const char>::next (p, end);
}

double *
next_double (double *p, double *end)
{
  return cursor<double>::next (p, end);
}

int *
next_pair (int *p, int *last)
{
  if (p < last)
    p += 2;
  return p;
}

// { dg-final { scan-tree-dump-not "if \\(" "optimized" } }
