/* Both adjacent fields are loaded before the branch.  Reading either makes
   the whole record readable, even one larger than 32 MiB.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

struct ring
{
  int head;
  int tail;
  char data[64 << 20];
};

int
position (struct ring *p, int writing)
{
  return writing ? p->head : p->tail; /* { dg-proved load-hoisting } */
}
