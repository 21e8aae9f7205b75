/* IPA gives PARTS the range [1, 8], although one caller's value is
   uninitialized.  phiopt then divides on every path.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-11 debian-12 13.4.0 14.2.0 15.2.0 16.2.0 } */

static __attribute__((noinline)) unsigned
share (unsigned amount, unsigned parts)
{
  unsigned each = 0;
  if (amount != 0) /* { dg-vetoed unknown "it relies on a recorded range where that may not hold" } */
    each = amount / parts;
  return each;
}

static void
read_parts (unsigned *parts, const unsigned *record)
{
  *parts = (*record & 7) + 1;
}

/* AMOUNT is 0 if there is no record.  PARTS has its address taken, so C11
   lets it be copied while it is indeterminate.  */
__attribute__((noipa)) unsigned
payout (unsigned amount, int has_record, const unsigned *record)
{
  unsigned parts;
  if (has_record)
    read_parts (&parts, record);
  return share (amount, parts);
}

/* Makes 0 the likely leftover in the registers.  */
__attribute__((noipa)) long
wipe (long a, long b, long c, long d, long e, long f)
{
  return 0;
}

int
main (void)
{
  unsigned record = 2;
  wipe (0, 0, 0, 0, 0, 0);
  return payout (0, 0, 0) != 0 || payout (12, 1, &record) != 4;
}
