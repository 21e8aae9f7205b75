/* { dg-do compile } */
/* { dg-options "-Os -fdump-tree-optimized" } */

int
swap_case (int c)
{
  return (c & 0x20) ? c & ~0x20 : c | 0x20;
}

unsigned long long leds;

void
blink (void)
{
  unsigned long long v = leds;
  if ((v & (1ULL << 40)) == 0)
    v |= 1ULL << 40;
  else
    v &= ~(1ULL << 40);
  leds = v;
}

/* { dg-final { scan-tree-dump-times " \\^ " 2 "optimized" } } */
