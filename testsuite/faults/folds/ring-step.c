/* { dg-do compile } */
/* { dg-options "-O2 -fdump-tree-optimized" } */

#define SLOTS 16

struct ring
{
  unsigned head;
  int slot[SLOTS];
};

void
push (struct ring *r, int v)
{
  unsigned i = r->head % SLOTS;
  r->slot[i] = v;
  r->head = i == SLOTS - 1 ? 0 : i + 1;
}

int
next_octant (int code)
{
  int octant = (code >> 4) & 7;
  if (octant != 7)
    return octant + 1;
  return 0;
}

/* { dg-final { scan-tree-dump-not "PHI" "optimized" } } */
