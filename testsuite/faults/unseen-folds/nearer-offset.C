// { dg-do compile { target c++11 } }
// { dg-options "-O2 -fdump-tree-phiopt1" }

typedef decltype (sizeof 0) size_t;

struct text
{
  const char *data;
  size_t size;

  const char *
  at_most (size_t n) const
  {
    const char *p = data;
    size_t length = size;
    if (n < length)
      return p + n;
    return p + length;
  }
};

const char *
prefix_end (const char *s, size_t size, size_t n)
{
  return text{ s, size }.at_most (n);
}

char *
high_water (char *arena, unsigned used, unsigned mark)
{
  if (used > mark)
    return arena + used;
  return arena + mark;
}

// { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } }
