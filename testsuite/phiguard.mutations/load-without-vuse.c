/* The hoisted loads have no virtual use, so nothing seems to read the stores
   before them, which are deleted as dead.  */

/* { dg-do run } */
/* { dg-options "-O2 -fno-tree-sink" } */
/* { dg-fault load-without-vuse } */
/* { dg-final { fails-unguarded } } */

struct pair
{
  int left;
  int right;
};

__attribute__ ((noipa)) int
peek (struct pair *in, struct pair *out, int left)
{
  int seen;
  out->left = 7;
  if (left) /* { dg-vetoed refuted "it leaves malformed GIMPLE" "*lacks a virtual operand" } */
    seen = in->left;
  else
    seen = in->right;
  out->left = 0;
  return seen;
}

int
main (void)
{
  struct pair pair = { 1, 2 };
  if (peek (&pair, &pair, 1) != 7)
    __builtin_abort ();
  return 0;
}
