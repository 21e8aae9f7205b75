/* phiopt lets the end of HEAD stand for the start of TAIL, where both pointers
   come by arithmetic from one element.  From GCC 13 on, the program goes wrong
   without phiopt too.  */

/* { dg-do run } */
/* { dg-require-gcc -12 } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 debian-12 } */

struct queue { int head[4], tail[4], size; };

__attribute__((noipa)) int
poke (struct queue *q, long used, long skip, long a, long b)
{
  /* This is 0, which GCC sees only after phiopt2.  */
  _Complex long x = a, y = b;
  long extra = __imag__ (x * y);

  int *element = &q->head[used];
  int *stop = element + extra;
  char *base = (char *) element - used * sizeof (int);
  int *start = (int *) (base + __builtin_offsetof (struct queue, tail)) + skip;
  int *target = stop;
  if (start == stop) /* { dg-vetoed unknown "it puts one pointer for another *" } */
    target = start;
  q->tail[0] = 5;
  *target = 9;
  return q->tail[0];
}

int
main (void)
{
  static struct queue q;
  return poke (&q, 4, 0, 1, 2) != 9;
}
