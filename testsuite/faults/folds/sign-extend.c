/* { dg-do run } */
/* { dg-options "-O2" } */

void abort (void);

static int
to_signed (int field, int bits)
{
  if (field >= 1 << (bits - 1))
    field -= 1 << bits;
  return field;
}

/* Four bits in one byte and eight in the next.  */
__attribute__ ((noipa)) int
sample12 (unsigned char high, unsigned char low)
{
  return to_signed ((high & 15) * 256 + low, 12);
}

__attribute__ ((noipa)) long
pcm24 (unsigned char high, unsigned short low)
{
  long v = high * 65536L + low;
  return v > 0x7fffff ? v - 0x1000000 : v;
}

int
main (void)
{
  if (sample12 (0x17, 0xff) != 2047 || sample12 (8, 0) != -2048)
    abort ();
  if (pcm24 (0xff, 0xfffe) != -2 || pcm24 (0, 5) != 5)
    abort ();
  return 0;
}
