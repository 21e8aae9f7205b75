// With -fnon-call-exceptions, loads, stores and divisions end their blocks.

// { dg-do compile }
// { dg-options "-O2 -fnon-call-exceptions" }
// { dg-final { all-proved } }
// { dg-final { same-assembly } }

struct pair
{
  int first, second;
};

int
caught (int c, pair *p, int a, int b)
{
  try
    {
      int quotient = a / b;
      if (quotient < a) // { dg-proved min-max }
	quotient = a;
      if (c)
	p->first = quotient;
      else
	p->first = b;
      return c > 1 ? p->first : p->second;
    }
  catch (...)
    {
      return -1;
    }
}

// Here they throw to the caller, and so have no EH edge.
int
uncaught (int c, pair *p, int a, int b)
{
  int result;
  if (c > a)
    result = p->first;
  else
    result = p->second;
  if (c)
    p->first = a;
  else
    p->first = b;
  return result;
}
