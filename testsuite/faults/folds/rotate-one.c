/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

typedef __UINT32_TYPE__ u32;
typedef __INT32_TYPE__ s32;
typedef __UINT64_TYPE__ u64;

u32
rol32 (u32 x)
{
  return (s32) x < 0 ? (x << 1) | 1 : x << 1;
}

u64
rol64 (u64 x)
{
  u64 r = x << 1;
  if (x & 0x8000000000000000ULL)
    r |= 1;
  return r;
}

/* { dg-final { scan-tree-dump-times " r(?:<<|>>) " 2 "optimized" } } */
