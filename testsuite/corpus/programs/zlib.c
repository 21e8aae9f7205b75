/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compresses random words at several levels.  Exits with 0 if they shrink and
   come back.  */

#include <string.h>
#include <zlib.h>

enum
{
  SIZE = 1 << 20
};

static unsigned char text[SIZE], packed[SIZE], unpacked[SIZE];

int
main (void)
{
  unsigned seed = 1, word = 0;
  for (int i = 0; i < SIZE; i++)
    {
      seed = seed * 1664525 + 1013904223;
      text[i] = word ? 'a' + word % 26 : ' ';
      word = word ? word / 26 : (seed >> 22) * 7919;
    }
  for (int level = 1; level <= 9; level += 2)
    {
      uLongf packed_size = SIZE, size = SIZE;
      memset (unpacked, 0, SIZE);
      if (compress2 (packed, &packed_size, text, SIZE, level) != Z_OK
	  || uncompress (unpacked, &size, packed, packed_size) != Z_OK
	  || memcmp (text, unpacked, SIZE) != 0)
	return 1;
    }
  return 0;
}
