/* phiopt computes the choice as -(status) test, whose inner value 1 is no value
   of the enum.  DOM then folds it to 0.  */

/* { dg-do run } */
/* { dg-options "-O2 -fstrict-enums" } */
/* { dg-real-bug debian-11 debian-12 } */
/* { dg-latent yes } */

enum status { failed = -1, fine = 0 };

__attribute__((noipa)) long
check (int errors)
{
  status result = fine;
  if (errors > 0) /* { dg-vetoed refuted "it computes a value outside the bounds of its type" "with errors = 1, * would be 1, outside the range ?-1, 0? of its type" } */
    result = failed;
  return result;
}

int
main ()
{
  return check (0) != 0 || check (3) != -1;
}
