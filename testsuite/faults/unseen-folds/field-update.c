/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

#define MODE_MASK 0x7u

struct device
{
  unsigned control, wanted_mode;
};

unsigned
with_mode (unsigned reg, unsigned mode)
{
  if ((reg & MODE_MASK) != mode)
    reg = (reg & ~MODE_MASK) | mode;
  return reg;
}

void
sync_mode (struct device *d)
{
  unsigned reg = d->control;
  if ((reg & MODE_MASK) != d->wanted_mode)
    reg = (reg & ~MODE_MASK) | d->wanted_mode;
  d->control = reg;
}

/* { dg-final { scan-tree-dump-not "if \\(" "optimized" } } */
