/* value_replacement: equal operands, and neutral and absorbing elements.  From
   GCC 15, FRE would take the first kind.  An int must be too narrow for an
   address, or it would have a provenance to keep.  */

/* { dg-do compile } */
/* { dg-require-macro __LP64__ } */
/* { dg-options "-O2 -fno-tree-fre" } */
/* { dg-final { all-proved } } */

typedef char *pointer;
struct node { char tag; };
extern void work (void);

int
equal_anyway (int a, int b)
{
  int result = a;
  if (a == b) /* { dg-proved simplification|value-replacement } */
    result = b;
  return result;
}

unsigned
add (unsigned a, unsigned b)
{
  unsigned result = b;
  if (a != 0) /* { dg-proved simplification|value-replacement } */
    result = a + b;
  return result;
}

long
multiply (long a, long b)
{
  long result = b;
  if (a != 1) /* { dg-proved simplification|value-replacement } */
    result = a * b;
  return result;
}

unsigned
multiply_by_zero (unsigned a, unsigned b)
{
  unsigned result = 0;
  if (a != 0) /* { dg-proved simplification|value-replacement } */
    result = a * b;
  return result;
}

int
mask (int a, int b)
{
  int result = b;
  if (a != -1) /* { dg-proved simplification|value-replacement } */
    result = a & b;
  return result;
}

unsigned
shift (unsigned a, int count)
{
  unsigned result = a;
  if (count != 0) /* { dg-proved simplification|value-replacement } */
    result = a << count;
  return result;
}

unsigned
shift_zero (unsigned a, int count)
{
  unsigned result = 0;
  if (a != 0) /* { dg-proved simplification|value-replacement } */
    result = a >> count;
  return result;
}

unsigned
rotate (unsigned a, unsigned count)
{
  unsigned result = a;
  if (count != 0) /* { dg-proved simplification|value-replacement } */
    result = a << count | a >> (32 - count);
  return result;
}

pointer
advance (pointer p, unsigned long n)
{
  pointer result = p;
  if (n != 0) /* { dg-proved simplification|value-replacement } */
    result = p + n;
  return result;
}

pointer
first_member (struct node *p)
{
  pointer result = 0;
  if (p != 0) /* { dg-proved simplification|value-replacement } */
    result = &p->tag;
  return result;
}

int
two_tests (int a, int b, int c)
{
  int result = a;
  if ((a == b) & (c > 3)) /* { dg-proved simplification|value-replacement } */
    result = b;
  return result;
}

int
beside_a_call (int a, int b)
{
  if (a == b) /* { dg-proved simplification|value-replacement } */
    {
      work ();
      a = b;
    }
  return a;
}
