/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-phiopt1" } */

#define READY 0x02
#define ENABLED 0x04
#define DIRTY 0x40

unsigned
start (unsigned status)
{
  if ((status & (READY | ENABLED)) != (READY | ENABLED))
    status |= READY | ENABLED;
  return status;
}

int
touch (int flags)
{
  if (!(flags & DIRTY))
    flags |= DIRTY;
  return flags;
}

/* { dg-final { scan-tree-dump-not "if \\(" "phiopt1" } } */
