// GCC 16 takes a member of *this to be there even after "delete this".

// { dg-do run }
// { dg-require-gcc 16 }
// { dg-options "-Ofast" }
// { dg-final { if-defined __x86_64__ fails-unguarded } }

#include "expect.h"
#include <sys/mman.h>

struct page
{
  int uses;
  ~page () { uses = -1; }
  void release (int is_last, int keeps_count);
};

TESTED void
unmap (page *p)
{
  munmap (p, sizeof *p);
}

TESTED void
page::release (int is_last, int keeps_count)
{
  if (is_last)
    unmap (this);
  if (keeps_count) // { dg-vetoed unknown "it adds a store to memory that may not be writable" }
    uses = 1;
}

int
main ()
{
  void *memory = mmap (0, sizeof (page), PROT_READ | PROT_WRITE,
		       MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  static_cast<page *> (memory)->release (1, 0);
}
