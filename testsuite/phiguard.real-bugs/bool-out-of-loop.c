/* Invariant motion lifts the read of a union's _Bool out of the loop, with what
   is computed from it.  phiopt4 then ORs that into the other arm, where the
   byte is neither 0 nor 1.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.2.0 15.2.0 16.2.0 } */

enum { SWITCH, DIAL };

/* IS_ON is read only for a SWITCH.  */
union { _Bool is_on; unsigned char position; } setting;

__attribute__((noipa)) int
count_lit (const int *kind, int n)
{
  int total = 0;
  for (int i = 0; i < n; i++)
    {
      int lit = 1;
      if (kind[i] == SWITCH) /* { dg-vetoed unknown "it * that may *" } */
	lit = setting.is_on;
      total += lit;
    }
  return total;
}

__attribute__((noipa)) int
count_idle (const int *kind, int n)
{
  int total = 0;
  for (int i = 0; i < n; i++)
    {
      _Bool idle = 1;
      if (kind[i] == SWITCH) /* { dg-vetoed unknown "it * that may *" } */
	idle = !setting.is_on;
      total += idle;
    }
  return total;
}

int
main (void)
{
  int kind[3] = { DIAL, DIAL, DIAL };
  setting.position = 90;
  return count_lit (kind, 3) != 3 || count_idle (kind, 3) != 3;
}
