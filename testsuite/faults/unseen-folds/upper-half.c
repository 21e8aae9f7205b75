/* { dg-do run } */
/* { dg-options "-O2" } */

__attribute__ ((noipa)) int
chroma_width (int width)
{
  if (width & 1)
    return (width + 1) >> 1;
  return width >> 1;
}

__attribute__ ((noipa)) long
next_level (long nodes)
{
  return (nodes & 1) == 0 ? nodes >> 1 : (nodes + 1) >> 1;
}

int
main (void)
{
  for (int i = -20; i <= 20; i++)
    if (chroma_width (i) != (i + 1) >> 1 || next_level (i) != (i + 1) >> 1)
      __builtin_abort ();
  return 0;
}
