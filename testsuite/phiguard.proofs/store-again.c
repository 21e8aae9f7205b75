/* From GCC 17, phiopt makes a store unconditional by storing again what was
   stored just before.  */

/* { dg-do compile } */
/* { dg-require-gcc 17- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

int level;
volatile int port;

void
raise_level (int limit)
{
  level = 1;
  if (port < limit) /* { dg-proved store-elimination } */
    level = 2;
}

void
raise_in_loop (int *limits, int n)
{
  for (int i = 0; i < n; i++)
    {
      level = 1;
      if (port < limits[i]) /* { dg-proved store-elimination } */
	level = 2;
    }
}

void
skip_sign (const char **cursor)
{
  if (*++*cursor == '+') /* { dg-proved store-elimination } */
    ++*cursor;
}
