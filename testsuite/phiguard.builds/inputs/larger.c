int
larger (int a, int b)
{
  int result = b;
  if (a > b)
    result = a;
  return result;
}
