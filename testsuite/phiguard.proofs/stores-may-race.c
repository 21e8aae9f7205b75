/* With -fallow-store-data-races, a store to a local that has escaped may be
   made unconditional.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fno-tree-sink -fallow-store-data-races" } */
/* { dg-final { all-proved } } */

extern int fill (int *);

int
escaped (int c, int a)
{
  int cells[2];
  fill (cells);
  if (c) /* { dg-proved store-elimination } */
    cells[1] = a;
  return fill (cells);
}
