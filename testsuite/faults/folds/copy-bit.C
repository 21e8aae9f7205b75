// { dg-do run }
// { dg-options "-O2" }

enum { READ = 1, WRITE = 2, APPEND = 0x40 };

template <unsigned Bit>
__attribute__ ((noipa)) unsigned
inherit (unsigned parent, unsigned mode)
{
  if (parent & Bit)
    mode |= Bit;
  else
    mode &= ~Bit;
  return mode;
}

int
main ()
{
  if (inherit<WRITE> (READ | WRITE, READ) != (READ | WRITE))
    __builtin_abort ();
  if (inherit<WRITE> (READ, WRITE | APPEND) != APPEND)
    __builtin_abort ();
  if (inherit<APPEND> (~0u, 0) != APPEND || inherit<APPEND> (0, 0) != 0)
    __builtin_abort ();
}
