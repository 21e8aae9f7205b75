/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A buddy allocator of pages in the style of a kernel.  Exits with 0 if all
   that it gave out merges into one block again.  */

#include <stddef.h>

#define assume(x) ((x) ? (void) 0 : __builtin_unreachable ())
#define barrier() __asm__ volatile("" : : : "memory")

enum
{
  TOP_ORDER = 12,
  HELD = 256
};

struct page
{
  struct page *next, **link;
  unsigned order : 4, free : 1, dirty : 1, pinned : 1, zone : 2;
};

static struct page pages[1 << TOP_ORDER], *free_lists[TOP_ORDER + 1];
static unsigned filled_orders;
static int lock;

static inline void
acquire (void)
{
  while (__builtin_expect (__atomic_load_n (&lock, __ATOMIC_ACQUIRE), 0))
    barrier ();
  lock = 1;
  barrier ();
}

static inline void
release (void)
{
  __atomic_store_n (&lock, 0, __ATOMIC_RELEASE);
}

static inline void
add_free (struct page *page, unsigned order)
{
  assume (order <= TOP_ORDER);
  page->order = order;
  page->free = 1;
  page->link = &free_lists[order];
  page->next = free_lists[order];
  if (page->next)
    page->next->link = &page->next;
  free_lists[order] = page;
  filled_orders |= 1u << order;
}

static inline void
remove_free (struct page *page)
{
  *page->link = page->next;
  if (page->next)
    page->next->link = page->link;
  page->free = 0;
  if (!free_lists[page->order])
    filled_orders &= ~(1u << page->order);
}

struct page *
allocate_pages (unsigned count)
{
  assume (count > 0);
  unsigned order = count > 1 ? 32 - __builtin_clz (count - 1) : 0;
  if (order > TOP_ORDER)
    order = TOP_ORDER;
  struct page *page = NULL;
  acquire ();
  unsigned choices = filled_orders >> order;
  if (choices)
    {
      unsigned found = order + __builtin_ctz (choices);
      page = free_lists[found];
      remove_free (page);
      while (found-- > order)
	add_free (page + (1 << found), found);
      page->order = order;
    }
  release ();
  return page;
}

void
free_pages (struct page *page)
{
  if (!page || page->pinned || page->free)
    return;
  unsigned order = page->order;
  acquire ();
  for (; order < TOP_ORDER; order++)
    {
      struct page *buddy = &pages[(page - pages) ^ (1 << order)];
      if (!buddy->free || buddy->pinned || buddy->order != order
	  || buddy->zone != page->zone)
	break;
      remove_free (buddy);
      if (buddy->dirty || page->dirty)
	buddy->dirty = page->dirty = 1;
      page = buddy < page ? buddy : page;
    }
  add_free (page, order);
  release ();
}

int
main (void)
{
  static struct page *held[HELD];
  unsigned seed = 1, granted = 0;
  add_free (pages, TOP_ORDER);
  for (int i = 0; i < 10000000; i++)
    {
      seed = seed * 1664525 + 1013904223;
      struct page **slot = &held[seed >> 24];
      free_pages (*slot);
      *slot = allocate_pages ((seed >> 16 & 15) + 1);
      granted += *slot != NULL;
    }
  for (int i = 0; i < HELD; i++)
    free_pages (held[i]);
  return granted < 5000000 || filled_orders != 1u << TOP_ORDER;
}
