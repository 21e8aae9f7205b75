/* PR102622: conditional_replacement rewrites "c ? -1 : 0" as "-(T) c" when T
   is a signed one-bit type.  There (T) 1 is already -1, and negating it
   overflows.  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug 10.3.0 } */

struct lamp
{
  signed lit : 1;
};

/* Returns the number of lamps now lit.  */
__attribute__((noipa)) int
switch_lamp (struct lamp *lamp, int darkness)
{
  if (darkness > 3) /* { dg-vetoed refuted "it adds a signed overflow" "with darkness = *" } */
    lamp->lit = -1;
  else
    lamp->lit = 0;
  int state = lamp->lit;
  return -state;
}

int
main (void)
{
  struct lamp porch = { 0 };
  if (switch_lamp (&porch, 9) != 1 || switch_lamp (&porch, 1) != 0)
    __builtin_abort ();
  return 0;
}
