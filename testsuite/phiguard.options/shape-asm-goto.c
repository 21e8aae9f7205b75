/* An asm goto has two successors but is no conditional.  */

/* { dg-do compile } */
/* { dg-final { log-times {.function == "only_asm"} 0 } } */

extern int work (int);

int
only_asm (int x)
{
  asm goto ("" : : : : skip);
  x = work (x);
skip:
  return work (x);
}

int
jump_into_arm (int c, int x)
{
  asm goto ("" : : : : arm);
  if (c) /* { dg-shape triangle open_arm } */
    {
    arm:
      x = work (x);
    }
  return work (x);
}
