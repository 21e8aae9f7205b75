// { dg-do compile }
// { dg-options "-O2 -fdump-tree-optimized" }

struct record
{
  long key;
  unsigned serial;
};

template <class T>
static inline int
compare (T a, T b)
{
  return a < b ? -1 : a > b;
}

int
by_key (const record &a, const record &b)
{
  return compare (a.key, b.key);
}

int
by_serial (const record &a, const record &b)
{
  return compare (a.serial, b.serial);
}

int
cmp (int a, int b)
{
  if (a < b)
    return -1;
  return a != b;
}

// { dg-final { scan-tree-dump-not "if \\(" "optimized" } }
