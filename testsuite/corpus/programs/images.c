/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Encodes and decodes a picture with stb.  Exits with 0 if it comes back from
   PNG unchanged, and from JPEG nearly so.  */

#include <stb_image.h>
#include <stb_image_write.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

enum
{
  SIDE = 512,
  CHANNELS = 3,
  SIZE = SIDE * SIDE * CHANNELS
};

static unsigned char picture[SIZE], file[2 * SIZE];

static void
append (void *length, void *bytes, int count)
{
  memcpy (file + *(int *) length, bytes, count);
  *(int *) length += count;
}

/* Whether the first LENGTH bytes of FILE give PICTURE, with a mean error of at
   most TOLERANCE.  */
static bool
decodes (int length, int tolerance)
{
  int width, height, channels, error = 0;
  unsigned char *decoded = stbi_load_from_memory (
    file, length, &width, &height, &channels, CHANNELS);
  if (!decoded || width != SIDE || height != SIDE)
    return false;
  for (int i = 0; i < SIZE; i++)
    error += abs (decoded[i] - picture[i]);
  stbi_image_free (decoded);
  return error <= tolerance * SIZE;
}

int
main (void)
{
  unsigned seed = 1;
  for (int i = 0; i < SIZE; i++)
    {
      int x = i / CHANNELS % SIDE, y = i / CHANNELS / SIDE;
      seed = seed * 1664525 + 1013904223;
      picture[i] = (x + y * (i % CHANNELS)) / 7 + (seed >> 29);
    }
  int length = 0;
  stbi_write_png_to_func (append, &length, SIDE, SIDE, CHANNELS, picture, 0);
  for (int i = 0; i < 5; i++)
    if (!decodes (length, 0))
      return 1;
  for (int quality = 80; quality <= 100; quality += 2)
    {
      length = 0;
      stbi_write_jpg_to_func (append, &length, SIDE, SIDE, CHANNELS, picture,
			      quality);
      if (!decodes (length, 4))
	return 1;
    }
  return 0;
}
