// { dg-do compile }
// { dg-options "-O2 -fdump-tree-optimized" }

typedef __UINTPTR_TYPE__ uintptr_t;

template <uintptr_t Align>
char *
aligned (char *p)
{
  uintptr_t excess = reinterpret_cast<uintptr_t> (p) & (Align - 1);
  if (excess)
    p += Align - excess;
  return p;
}

template char *aligned<8> (char *);
template char *aligned<64> (char *);

// { dg-final { scan-tree-dump-not "PHI" "optimized" } }
