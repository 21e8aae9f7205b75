/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A bump allocator.  The C library's obstacks cannot serve: GCC exports
   functions of the same names that expect another layout.  */

#include "core/base/arena.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

enum
{
  CHUNK_SIZE = 32 * 1024
};

struct pg_chunk
{
  struct pg_chunk *previous;
  max_align_t data[];
};

void
pg_arena_extend (struct pg_arena *arena, size_t size)
{
  size_t capacity = size > CHUNK_SIZE ? size : CHUNK_SIZE;
  struct pg_chunk *chunk = malloc (sizeof *chunk + capacity);
  if (!chunk)
    abort ();
  chunk->previous = arena->chunks;
  *arena = (struct pg_arena){ chunk, (char *) chunk->data, capacity,
			      arena->size + capacity };
}

void
pg_arena_clear (struct pg_arena *arena)
{
  while (arena->chunks)
    {
      struct pg_chunk *chunk = arena->chunks;
      arena->chunks = chunk->previous;
      free (chunk);
    }
  *arena = (struct pg_arena){ 0 };
}

char *
pg_format (struct pg_arena *arena, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  size_t size = (size_t) vsnprintf (NULL, 0, format, arguments) + 1;
  va_end (arguments);

  char *text = pg_reserve (arena, size);
  va_start (arguments, format);
  vsnprintf (text, size, format, arguments);
  va_end (arguments);
  return text;
}

/* A roomier copy of the full vector ITEMS.  */

void *
pg_grow (struct pg_arena *arena, const void *items, size_t item_size,
	 unsigned *capacity)
{
  size_t used = item_size * *capacity;
  *capacity = *capacity ? 2 * *capacity : 8;
  void *larger = pg_reserve (arena, item_size * *capacity);
  return used ? memcpy (larger, items, used) : larger;
}
