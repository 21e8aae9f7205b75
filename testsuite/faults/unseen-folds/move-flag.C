// { dg-do compile { target c++11 } }
// { dg-options "-O2 -fdump-tree-phiopt1" }

enum : unsigned { may_read = 4, may_write = 2 };
enum : unsigned { map_read = 1, map_write = 0x100 };

struct mapping
{
  unsigned flags;
  void allow (unsigned mode);
};

void
mapping::allow (unsigned mode)
{
  unsigned f = flags;
  if (mode & may_read)
    f |= map_read;
  if (mode & may_write)
    f |= map_write;
  flags = f;
}

int
flip (unsigned long long events, int state)
{
  return events & (1ULL << 40) ? state ^ 8 : state;
}

// { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } }
