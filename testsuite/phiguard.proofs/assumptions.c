/* An assumption that comes before a conditional holds on both of its arms, so
   phiopt may divide on every path.  That is proved if the assumption follows
   straight on the definition, and is no finding wherever it stands.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2" } */
/* { dg-final { no-finding } } */

#define ASSUME(CONDITION) if (!(CONDITION)) __builtin_unreachable ()

void note (void);

unsigned
second_of_two (unsigned amount, unsigned parts)
{
  ASSUME (amount < 1000);
  ASSUME (parts != 0);
  unsigned each = 0;
  if (amount) /* { dg-proved value-replacement } */
    each = amount / parts;
  return each;
}

unsigned
after_load (unsigned amount, const unsigned *count)
{
  unsigned parts = *count, each = 0;
  ASSUME (parts != 0);
  if (amount) /* { dg-proved value-replacement } */
    each = amount / parts;
  return each;
}

unsigned
after_call (unsigned amount, unsigned parts)
{
  note ();
  ASSUME (parts != 0);
  unsigned each = 0;
  if (amount)
    each = amount / parts;
  return each;
}

unsigned
under_outer_test (unsigned amount, unsigned parts, int is_due)
{
  if (!is_due)
    {
      note ();
      return 7;
    }
  ASSUME (parts != 0);
  unsigned each = 0;
  if (amount)
    each = amount / parts;
  return each;
}
