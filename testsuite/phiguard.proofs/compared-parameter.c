/* The callers give IS_FORCED a range.  It holds on every path, since none of
   them passes a value that may be uninitialized.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

void note (void);

static __attribute__ ((noinline, noclone)) void
check (int letter, int is_forced)
{
  if (letter == 'x') /* { dg-proved combined-tests } */
    if (is_forced)
      note ();
}

void
check_both (int letter, unsigned flags)
{
  check (letter, flags & 1);
  check (letter + 1, flags >> 31);
}
