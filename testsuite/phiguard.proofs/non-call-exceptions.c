/* Accesses that may throw, where an earlier one shows that they do not.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fnon-call-exceptions" } */
/* { dg-final { all-proved } } */

struct pair
{
  int left, right;
};

void
overwrite (int *p, int *q, int c, int value)
{
  *p = 0;
  *q = 1;
  if (c) /* { dg-proved store-elimination } */
    *p = value;
}

void
advance (struct pair *p, int c, int step)
{
  p->left = step;
  if (c) /* { dg-proved store-sinking } */
    p->left = p->right + step;
  else
    p->left = step - 1;
}

int
pick (struct pair *p, int c)
{
  return c ? p->left : p->right; /* { dg-proved load-hoisting } */
}
