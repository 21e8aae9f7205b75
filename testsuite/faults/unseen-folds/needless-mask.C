// { dg-do compile { target c++11 } }
// { dg-options "-O2 -fdump-tree-phiopt1" }

template <unsigned Size>
struct table
{
  static unsigned
  slot (unsigned hash)
  {
    if (hash >= Size)
      hash %= Size;
    return hash;
  }
};

unsigned
bucket (unsigned hash)
{
  return table<1024>::slot (hash);
}

unsigned long
sequence_number (unsigned long n)
{
  return n > 0xffff ? n & 0xffff : n;
}

// { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } }
