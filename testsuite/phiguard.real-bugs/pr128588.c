/* PR128588: iftoswitch takes an OR of two negated range tests for case ranges
   of the false edge, although the OR is always true.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug debian-12 11.4.0 12.4.0 13.2.0 13.4.0 14.1.0 14.4.0 15.1.0 15.3.0 16.2.0 debian-17 } */

static inline _Bool
is_digit (int ch)
{
  return ch >= '0' && ch <= '9';
}

static inline _Bool
is_hex_letter (int ch)
{
  return ch >= 'A' && ch <= 'F';
}

__attribute__((noipa)) int
classify (int ch)
{
  if (!is_digit (ch) | !is_hex_letter (ch)) /* { dg-vetoed refuted "it changes *" "with ch = *" -pass iftoswitch -rewrite switch } */
    {
      if (ch == ':')
	return 17;
      if (ch == ';')
	return 4;
      if (ch == '<')
	return 61;
      if (ch == '=')
	return 23;
      if (ch == '>')
	return 90;
      if (ch == '?')
	return 8;
      return 0;
    }
  return -1;
}

int
main (void)
{
  if (classify ('5') != 0)
    __builtin_abort ();
  return 0;
}
