/* PR110799: PRE merges a load through a small struct with one through a larger
   struct and keeps the larger type; phiopt then hoists the larger struct's
   next field, as it may, and that load faults.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-decoy 10.3.0 11.1.0 12.1.0 13.1.0 13.2.0 } */

#include <sys/mman.h>
#include <unistd.h>

struct brief { long id; };
struct full { long id, stamp; };

__attribute__((noipa)) long
sort_key (void *record, int by_id, int is_brief)
{
  long key;
  if (by_id)
    key = is_brief ? ((struct brief *) record)->id
		   : ((struct full *) record)->id;
  else
    key = ((struct full *) record)->stamp;
  return key;
}

int
main (void)
{
  /* Put a brief record right in front of an unreadable page.  */
  long page = sysconf (_SC_PAGESIZE);
  char *area = mmap (0, 2 * page, PROT_READ | PROT_WRITE,
		     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (area == MAP_FAILED || mprotect (area + page, page, PROT_NONE) != 0)
    return 2;
  struct brief *last = (struct brief *) (area + page) - 1;
  last->id = 314;
  if (sort_key (last, 1, 1) != 314)
    __builtin_abort ();
  return 0;
}
