/* Stores that are sunk, or made unconditional where the memory is known to be
   writable and private.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-final { all-proved } } */

struct pair { int first, second; };
extern struct pair table[];
extern int shared;
extern int pure_work (int *) __attribute__ ((pure));

void
both_arms (int c, int *p, int a, int b)
{
  if (c) /* { dg-proved store-sinking } */
    *p = a;
  else
    *p = b;
}

void
indexed_field (int c, long i, int a)
{
  if (c) /* { dg-proved store-sinking } */
    table[i].second = a;
  else
    table[i].second = 3;
}

void
global (int c, int a)
{
  if (c) /* { dg-proved store-sinking } */
    shared = a;
  else
    shared = 3;
}

void
after_a_call (int c, int *p)
{
  if (c) /* { dg-proved store-sinking } */
    *p = 1;
  else
    *p = pure_work (p);
}

void
already_stored (int c, int *p, int *q, int a)
{
  *p = 0;
  *q = 1;
  if (c) /* { dg-proved store-elimination } */
    *p = a;
}

int
local_array (int i, int j, int a)
{
  int cells[8] = { 1, j };
  if (cells[i] < a) /* { dg-proved store-elimination 11- } */
    cells[i] = a;
  return cells[j];
}
