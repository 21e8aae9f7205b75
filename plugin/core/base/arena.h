/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Memory that is freed all at once, and the vectors and strings kept in it.
   Nothing else in the core owns memory while it analyses a function, so an
   analysis can be abandoned at any point.  */

#ifndef PHIGUARD_ARENA_H
#define PHIGUARD_ARENA_H

#include <stddef.h>
#include <string.h>

/* All zeros is an empty arena.  */
struct pg_arena
{
  struct pg_chunk *chunks;
  char *next;
  size_t left;
  /* All the bytes that it has taken from the system.  */
  size_t size;
};

/* Give ARENA room for SIZE more bytes.  Aborts if there is no memory.  */
void pg_arena_extend (struct pg_arena *arena, size_t size);

/* SIZE bytes that hold anything.  */
static inline void *
pg_reserve (struct pg_arena *arena, size_t size)
{
  const size_t alignment = __alignof__(max_align_t);
  size = (size + alignment - 1) & -alignment;
  if (size >= arena->left)
    pg_arena_extend (arena, size);
  void *memory = arena->next;
  arena->next += size;
  arena->left -= size;
  return memory;
}

/* SIZE zeroed bytes.  */
static inline void *
pg_allocate (struct pg_arena *arena, size_t size)
{
  return memset (pg_reserve (arena, size), 0, size);
}

void pg_arena_clear (struct pg_arena *arena);

char *pg_format (struct pg_arena *arena, const char *format, ...)
  __attribute__ ((format (printf, 2, 3)));

#define PG_NEW(ARENA, TYPE, COUNT)                                            \
  ((TYPE *) pg_allocate (ARENA, sizeof (TYPE) * (COUNT)))

#define PG_RESERVE(ARENA, TYPE, COUNT)                                        \
  ((TYPE *) pg_reserve (ARENA, sizeof (TYPE) * (COUNT)))

#define PG_VECTOR(TYPE)                                                       \
  struct                                                                      \
  {                                                                           \
    TYPE *at;                                                                 \
    unsigned length, capacity;                                                \
  }

void *pg_grow (struct pg_arena *arena, const void *items, size_t item_size,
	       unsigned *capacity);

/* Append to VECTOR.  Evaluating the item must not change VECTOR.  */
#define PG_PUSH(ARENA, VECTOR, ...)                                           \
  do                                                                          \
    {                                                                         \
      if ((VECTOR).length == (VECTOR).capacity)                               \
	(VECTOR).at = (__typeof__ ((VECTOR).at)) pg_grow (                    \
	  ARENA, (VECTOR).at, sizeof *(VECTOR).at, &(VECTOR).capacity);       \
      (VECTOR).at[(VECTOR).length++] = __VA_ARGS__;                           \
    }                                                                         \
  while (0)

/* Point ITEM, which is declared here, at each element of VECTOR.  */
#define PG_FOR_EACH(ITEM, VECTOR)                                             \
  for (__typeof__ (*(VECTOR).at) *ITEM = (VECTOR).at; /* NOLINT */            \
       (VECTOR).length && (ITEM) != (VECTOR).at + (VECTOR).length; (ITEM)++)

typedef PG_VECTOR (unsigned) pg_numbers;

#endif
