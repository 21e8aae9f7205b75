/* As minimum-in-helper.c, with other ways for the addresses to get there.
   Each function returns 5 if its store is taken to be to another array.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 10.4.0 11.4.0 debian-12 13.4.0 14.4.0 15.3.0 16.2.0 } */

#include "expect.h"

#ifndef WORD
#define WORD __UINTPTR_TYPE__
#endif
typedef WORD word;

struct span { word stop, start; };
struct halves { int low[4], high[4], size; } halves;
int left[4], right[4], rows[2][4];
volatile int zero;

static inline word
lower (word stop, word start)
{
  word result = start;
  if (stop < start) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    result = stop;
  return result;
}

static inline word
higher (word stop, word start)
{
  word result = start;
  if (stop > start) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    result = stop;
  return result;
}

static __attribute__ ((noinline, const)) word
convert (int *pointer)
{
  return (word) pointer;
}

TESTED word
conceal (word value)
{
  return value;
}

#define POKE(CHOOSE, STOP, START, ARRAY)	\
  word stop = (word) (STOP);			\
  word start = (word) (START);			\
  if (stop != start)				\
    return 9;					\
  word target = CHOOSE (stop, start);		\
  ARRAY[0] = 5;					\
  *(int *) target = 9;				\
  return ARRAY[0]

/* BODY runs with either array as BELOW, since either may come first.  */
#define BOTH_WAYS(NAME, BODY)						\
  TESTED int NAME##_up (long size, long skip) { BODY (left, right); }	\
  TESTED int NAME##_down (long size, long skip) { BODY (right, left); }	\
  int NAME (long size, long skip)					\
  {									\
    return NAME##_up (size, skip) & NAME##_down (size, skip);		\
  }

#define MAXIMUM(BELOW, ABOVE)				\
  word next = (word) (ABOVE + skip);			\
  POKE (higher, BELOW + size, next, ABOVE)
BOTH_WAYS (maximum, MAXIMUM)

#define OFFSETS(BELOW, ABOVE)						\
  POKE (lower, (word) BELOW + size * sizeof (int), (word) ABOVE + skip, ABOVE)
BOTH_WAYS (offsets, OFFSETS)

#define PHIS(BELOW, ABOVE)						\
  POKE (lower, zero ? rows[0] + size : BELOW + size,			\
	zero ? rows[1] + skip : ABOVE + skip, ABOVE)
BOTH_WAYS (phis, PHIS)

#define ONE_CONCEALED(BELOW, ABOVE)					\
  POKE (lower, BELOW + size, conceal ((word) (ABOVE + skip)), ABOVE)
BOTH_WAYS (one_concealed, ONE_CONCEALED)

#define CONST_CALLS(BELOW, ABOVE)					\
  int left[4], right[4];						\
  POKE (lower, convert (BELOW + size), convert (ABOVE + skip), ABOVE)
BOTH_WAYS (const_calls, CONST_CALLS)

#define BLOCKS(BELOW, ABOVE)						\
  int *left = __builtin_malloc (16), *right = __builtin_malloc (16);	\
  POKE (lower, BELOW + 2 * size, ABOVE + skip, ABOVE)
BOTH_WAYS (blocks, BLOCKS)

#define IN_STRUCT(BELOW, ABOVE)						\
  struct span span = { (word) (BELOW + size), (word) (ABOVE + skip) };	\
  POKE (lower, span.stop, span.start, ABOVE)
BOTH_WAYS (in_struct, IN_STRUCT)

/* SRA and FRE cannot take these out of memory.  */
#define IN_MEMORY(BELOW, ABOVE)						\
  word stops[4] = { 0 }, starts[4] = { 0 };				\
  stops[zero] = (word) (BELOW + size);					\
  starts[zero] = (word) (ABOVE + skip);					\
  POKE (lower, stops[zero], starts[zero], ABOVE)
BOTH_WAYS (in_memory, IN_MEMORY)

TESTED int
members (long size, long skip)
{
  int *end = &halves.low[size], *next = &halves.high[skip];
  POKE (lower, end, next, halves.high);
}

TESTED int
of_rows (long size, long skip)
{
  int *end = &rows[0][size], *next = &rows[1][skip];
  POKE (lower, end, next, rows[1]);
}

int
main (void)
{
  EXPECT (maximum (4, 0) == 9);
  EXPECT (offsets (4, 0) == 9);
  EXPECT (phis (4, 0) == 9);
  EXPECT (one_concealed (4, 0) == 9);
  EXPECT (const_calls (4, 0) == 9);
  EXPECT (blocks (4, 0) == 9);
  EXPECT (in_struct (4, 0) == 9);
  EXPECT (in_memory (4, 0) == 9);
  EXPECT (members (4, 0) == 9);
  EXPECT (of_rows (4, 0) == 9);
}
