/* The store of the int is sunk past a store and a load of a float.  All three
   go to one allocated cell, which may change its type, so the order matters
   and the float is lost.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-fault stores-reordered } */
/* { dg-final { fails-unguarded } } */

struct ratio
{
  float value;
};

__attribute__ ((noipa)) float
fill (int *count, struct ratio *to, const struct ratio *from, int reuse)
{
  float seen = 0;
  if (reuse) /* { dg-vetoed refuted "it changes what is stored in memory" } */
    {
      *count = 7;
      *to = *from;
      seen = to->value;
    }
  else
    *count = 0;
  return seen;
}

int
main (void)
{
  struct ratio half = { 0.5f };
  struct ratio *cell = __builtin_malloc (sizeof (int) + sizeof *cell);
  if (!cell)
    return 0;
  if (fill ((int *) cell, cell, &half, 1) != 0.5f || cell->value != 0.5f)
    __builtin_abort ();
  __builtin_free (cell);
  return 0;
}
