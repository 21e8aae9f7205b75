/* { dg-do run } */
/* { dg-require-effective-target int32plus } */
/* { dg-options "-O2" } */

#include <stdint.h>

extern void abort (void);

uint32_t __attribute__ ((noinline))
crc32_byte (uint32_t crc, uint8_t byte)
{
  crc ^= byte;
  for (int k = 0; k < 8; k++)
    crc = crc & 1 ? (crc >> 1) ^ 0xedb88320 : crc >> 1;
  return crc;
}

int
main (void)
{
  uint32_t crc = ~0u;
  for (const char *p = "123456789"; *p; p++)
    crc = crc32_byte (crc, *p);
  if (~crc != 0xcbf43926)
    abort ();
  return 0;
}
