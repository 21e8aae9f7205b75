/* Both fields have the same bits, but a store to the second rewrites a byte
   that another thread may own if the record is the first.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2" } */

struct narrow
{
  unsigned count : 17;
  unsigned char owner;
};

struct wide
{
  unsigned count : 17, rest : 15;
};

void
start (void *record, int *other, int is_wide)
{
  ((struct narrow *) record)->count = 1;
  *other = 0;
  if (is_wide) /* { dg-vetoed refuted "it adds a store to memory that may not be writable" } */
    ((struct wide *) record)->count = 2;
}
