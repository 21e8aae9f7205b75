/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

#include <stdint.h>

static inline uint32_t
bytes_for (uint32_t bits)
{
  return bits % 8 ? bits / 8 + 1 : bits / 8;
}

uint32_t
row_bytes (uint16_t width)
{
  return bytes_for (width * 3u);
}

uint64_t
sectors (uint32_t header, uint32_t body)
{
  uint64_t total = (uint64_t) header + body;
  uint64_t n = total >> 9;
  if (total & 511)
    n++;
  return n;
}

/* { dg-final { scan-tree-dump-not "PHI" "optimized" } } */
