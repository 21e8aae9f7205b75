/* Integers of odd precisions, down to one bit.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

struct odd
{
  unsigned long long wide : 40;
  long long signed_wide : 33;
  unsigned bit : 1;
  int small : 3;
};

void
min_40_bits (struct odd *p, struct odd *q)
{
  __auto_type a = p->wide + 0;
  __auto_type b = q->wide + 0;
  if (a < b) /* { dg-proved min-max } */
    b = a;
  p->wide = b;
}

void
abs_33_bits (struct odd *p)
{
  __auto_type a = p->signed_wide + 0;
  if (a < 0) /* { dg-proved abs } */
    a = -a;
  p->signed_wide = a;
}

void
set_one_bit (struct odd *p, int a)
{
  if (a > 3) /* { dg-proved .* } */
    p->bit = 1;
  else
    p->bit = 0;
}

void
set_three_bits (struct odd *p, int a)
{
  if (a > 3) /* { dg-proved .* } */
    p->small = -1;
  else
    p->small = 0;
}
