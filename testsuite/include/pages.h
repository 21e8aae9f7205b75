/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Page protection, to make a stray access kill the program.  */

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/* Gives the page that holds ADDRESS the PROTECTION.  */
__attribute__ ((noipa)) static void
protect_page (const volatile void *address, int protection)
{
  uintptr_t size = sysconf (_SC_PAGESIZE);
  if (mprotect ((void *) ((uintptr_t) address & -size), size, protection))
    __builtin_abort ();
}

/* Returns the border between two zeroed pages, of which the second has the
   PROTECTION.  */
__attribute__ ((noipa)) static char *
page_border (int protection)
{
  long size = sysconf (_SC_PAGESIZE);
  char *pages = mmap (0, 2 * size, PROT_READ | PROT_WRITE,
		      MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  protect_page (pages + size, protection);
  return pages + size;
}
