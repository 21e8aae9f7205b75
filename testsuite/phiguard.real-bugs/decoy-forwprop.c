/* PR114090: decoy.  phiopt correctly forms two MAX expressions; forwprop then
   folds MAX (d, 0) + MAX (-d, 0) to ABS (d), which is wrong for INT_MIN when
   signed arithmetic wraps.  */

/* { dg-do compile } */
/* { dg-options "-O1 -fwrapv" } */
/* { dg-decoy 13.1.0 13.2.0 } */

__attribute__((noipa)) int
turnover (int delta)
{
  int credit = 0, debit = 0;
  int flipped = -delta;		/* Wraps for INT_MIN under -fwrapv.  */
  if (delta > 0)
    credit = delta;
  if (flipped > 0)
    debit = flipped;
  return credit + debit;
}

int
main (void)
{
  if (turnover (-7) != 7 || turnover (-__INT_MAX__ - 1) != 0)
    __builtin_abort ();
  return 0;
}
