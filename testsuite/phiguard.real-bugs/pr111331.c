/* PR111331: minmax_replacement turns "t > 63 ? MIN (t, 63) : 64" into MAX (MIN
   (t, 63), 64).  It checks the inner bound against the constant in the
   comparison (63) instead of the value on the other edge (64).  */

/* { dg-do run } */
/* { dg-options "-O1" } */
/* { dg-real-bug debian-12 debian-11 10.3.0 11.1.0 12.1.0 13.1.0 13.2.0 } */

/* Hot readings are capped at 63; all others get the code 64.  */
__attribute__((noipa)) int
pick_code (int temp)
{
  int code = 64;
  if (temp > 63) /* { dg-vetoed refuted "it changes the result" "with temp = 64, code was 63 and would be 64" } */
    code = temp < 63 ? temp : 63;
  return code;
}

int
main (void)
{
  for (int temp = 55; temp < 75; temp++)
    if (pick_code (temp) != 64 - (temp > 63))
      __builtin_abort ();
  return 0;
}
