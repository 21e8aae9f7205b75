// { dg-do run { target c++11 } }
// { dg-options "-O2" }

template <int Unit, typename T>
__attribute__ ((noipa)) T
in_units (T n)
{
  return n < 0 ? (n - Unit / 2) / Unit : (n + Unit / 2) / Unit;
}

int
main ()
{
  const struct { int n, tens; } cases[]
    = { { -15, -2 }, { -14, -1 }, { -4, 0 }, { 0, 0 }, { 5, 1 }, { 24, 2 } };
  for (auto c : cases)
    if (in_units<10> (c.n) != c.tens || in_units<1000> (c.n * 100LL) != c.tens)
      __builtin_abort ();
}
