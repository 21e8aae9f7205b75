/* A field is stored back by the path of its record.  A scalar that is stored
   in between does not put another record there.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

struct counter
{
  int count, limit;
};

void
after_pointer (struct counter *counter, int *other, int is_resumed, int count)
{
  counter->count = 0;
  *other = 3;
  if (is_resumed) /* { dg-proved store-elimination } */
    counter->count = count;
}

void
after_byte (struct counter *counter, int is_resumed, int count)
{
  counter->count = 0;
  *(char *) counter = 3;
  if (is_resumed) /* { dg-proved store-elimination } */
    counter->count = count;
}
