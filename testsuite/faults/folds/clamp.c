/* { dg-do compile } */
/* { dg-options "-O3 -fdump-tree-optimized" } */

typedef int sample_t;

#define CLIP(BITS)					\
  sample_t						\
  clip##BITS (sample_t v)				\
  {							\
    if ((unsigned) v > (1u << BITS) - 1)		\
      return (~v >> 31) & ((1 << BITS) - 1);		\
    return v;						\
  }

CLIP (8)
CLIP (10)
CLIP (12)

/* { dg-final { scan-tree-dump-times "MIN_EXPR" 3 "optimized" } } */
/* { dg-final { scan-tree-dump-times "MAX_EXPR" 3 "optimized" } } */
