/* Several independent stores are sunk from each arm.  */

/* { dg-do compile } */
/* { dg-options "-O3 -fno-tree-sink" } */
/* { dg-final { all-proved } } */

struct triple { int x, y, z; };

void
fill (int c, struct triple *p, int a, int b)
{
  if (c) /* { dg-proved store-sinking } */
    {
      p->x = a;
      p->y = b;
    }
  else
    {
      p->y = a;
      p->x = 7;
    }
}
