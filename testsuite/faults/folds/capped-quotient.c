/* { dg-do run } */
/* { dg-options "-O2" } */

__attribute__ ((noipa)) int
percent (int permille)
{
  return permille > 1000 ? 100 : permille / 10;
}

__attribute__ ((noipa)) unsigned
bucket (unsigned size)
{
  if (size >= 4096)
    return 63;
  return size >> 6;
}

int
main (void)
{
  if (percent (-25) != -2 || percent (999) != 99 || percent (1000) != 100
      || percent (5000) != 100)
    __builtin_abort ();
  if (bucket (0) != 0 || bucket (4031) != 62 || bucket (-1u) != 63)
    __builtin_abort ();
  return 0;
}
