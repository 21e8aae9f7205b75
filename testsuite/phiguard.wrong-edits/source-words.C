/* A witness's expressions mean in the source what they do in GIMPLE.  */
/* { dg-do compile } */
/* { dg-require-macro __LP64__ } */
/* { dg-options "-O2" } */
/* { dg-sabotage swap-arguments instance=1 } */

void yes (), no ();
#define YES (yes (), 7)
#define NO (no (), 9)

struct point { int x, y; };
struct base { int a; };
struct derived : base
{
  int a;
  void set (int, int);
};

int
before (int *a, int i)
{
  return a[i - 1] > 1000 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with a\[i - 1\] = *} } */
}

int
backwards (int *a, int i)
{
  return *(a - i) > 1000 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with a\[-i\] = *} } */
}

int
member (point *a, long i)
{
  return a[2 * i].y > 1000 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with a\[i \* 2\].y = *} } */
}

int
narrow (int *a, unsigned char i)
{
  return a[(unsigned char) (i + 200)] > 1000 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with a\[(unsigned char) (i - 56)\] = *} } */
}

int
wide (char *a, int i)
{
  return a[1L << i] > 100 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with a\[(long int) 1 << i\] = *} } */
}

int
distance (point *a, point *b, int *n)
{
  return n[b - a] > 1000 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with n\[b - a\] = *} } */
}

int
stepped (int *p, int *end)
{
  return (*p++ > 1000) & (p == end) ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with*\*p = *p_* = *} } */
}

int
hidden (derived *d)
{
  return d->base::a > 1000 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with d->base::a = *} } */
}

int
referred (const point &p)
{
  return p.y > 1000 ? YES : NO; /* { dg-vetoed refuted "it changes the result" {with p.y = *} } */
}

void
method (derived *d, int a)
{
  d->set (a > 3 ? YES : NO, 5); /* { dg-vetoed refuted "it changes the result" {with a = *, argument 1 of set was *} } */
}
