/* cselim stores to *this on every path.  S has a destructor that is neither
   trivial nor constexpr, yet this object is in read-only memory.  */

/* { dg-do run } */
/* { dg-require-gcc 11- } */
/* { dg-options "-Ofast -std=c++20" } */
/* { dg-real-bug 16.2.0 } */

struct S
{
  int hits;
  constexpr S () : hits (1) {}
  ~S ();
  int note (bool counts, int n) const;
};
S::~S () {}
__attribute__ ((noipa)) int
S::note (bool counts, int n) const
{
  if (counts) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" "with counts = 0, *" } */
    const_cast<S *> (this)->hits = n;
  return n;
}
union Forever { char none; S s; constexpr Forever () : s () {} constexpr ~Forever () {} };
constexpr Forever fixed;
int main () { return fixed.s.note (false, 0); }
