/* Abnormal edges, of setjmp and of a computed goto, open an arm.  */

/* { dg-do compile } */

#include <setjmp.h>

extern int work (int);
extern jmp_buf recover;
int total;

/* Both calls may reach the dispatcher of longjmp, a common successor that is
   no join; but GCC would see a diamond by the arms' first edges.  */
void
calls_may_jump (int c)
{
  if (setjmp (recover))
    return;
  if (c) /* { dg-record {.record == "shape"} } */
    work (1);
  else
    work (2);
  total++;
}

/* { dg-final { log-times {.line == 18 and .shape != "other" and (.open_arm | not)} 0 } } */

void
arms_cannot_jump (int c, int *p)
{
  if (setjmp (recover))
    return;
  work (0);
  if (c) /* { dg-shape diamond } */
    total += 3;
  else
    *p += 5;
  total ^= 1;
}

int
computed_goto (int c, int x, int where)
{
  static void *const places[] = { &&test, &&arm, &&out };
  goto *places[where];
test:
  if (c) /* { dg-shape triangle open_arm } */
    {
    arm:
      x = work (x);
    }
  x = work (x);
out:
  return x;
}
