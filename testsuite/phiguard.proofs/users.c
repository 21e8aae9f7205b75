/* A PHI may change its value where its one user cannot tell.  At -O2, GCC 12.2
   would leave a false range on it.  */

/* { dg-do compile } */
/* { dg-options "-O1" } */
/* { dg-require-gcc 12- } */
/* { dg-final { all-proved } } */

int
is_large (int size)
{
  if (size == 4) /* { dg-proved simplification|value-replacement } */
    size = 6;
  return size > 50;
}
