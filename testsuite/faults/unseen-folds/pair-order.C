// { dg-do compile { target c++11 } }
// { dg-options "-O2 -fdump-tree-phiopt1" }

struct stamp
{
  long seconds;
  int nanoseconds;
};

int
earlier (stamp p, stamp q)
{
  long s = p.seconds, t = q.seconds;
  int m = p.nanoseconds, n = q.nanoseconds;
  if (s == t)
    return m < n;
  return s < t;
}

int
older (unsigned major, unsigned minor, unsigned need_major,
       unsigned need_minor)
{
  if (major != need_major)
    return major < need_major;
  return minor < need_minor;
}

// { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } }
