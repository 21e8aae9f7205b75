/* Right rewrites of GCC 17's that the model cannot prove, and must not
   refute.  */

/* { dg-do compile } */
/* { dg-require-gcc 17- } */
/* { dg-options "-O2" } */
/* { dg-final { no-finding } } */
/* { dg-final { log-has {.function == "past_call" and .rewrite == "load-hoisting"} } } */
/* { dg-final { log-has {.function == "same_flag" and .rewrite == "store-elimination"} } } */

typedef int v4si __attribute__ ((vector_size (16)));

void note (void);

/* The call cannot reach either variable.  */

v4si
past_call (v4si a, v4si b, int choice)
{
  v4si *chosen;
  if (choice)
    chosen = &a;
  else
    chosen = &b;
  note ();
  return *chosen;
}

/* The byte of a _Bool is 0 or 1.  */

_Bool
same_flag (_Bool a, _Bool b, int i)
{
  _Bool flags[4] = { a, b, 0, a };
  if (flags[i] != a)
    flags[i] = a;
  return flags[i & 1];
}
