// { dg-do compile { target c++11 } }
// { dg-options "-O2 -fdump-tree-phiopt1" }

template <typename Wide, typename T>
inline Wide
magnitude (T value)
{
  Wide wide = value;
  if (value < 0)
    return -wide;
  return wide;
}

int
amplitude (short sample)
{
  return magnitude<int> (sample);
}

long long
drift (int ticks)
{
  return magnitude<long long> (ticks / 2);
}

// { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } }
