/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A class of characters with 256 ranges.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2" } */
/* { dg-final { log-has {.rewrite == "switch"} } } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

#define ONE(N) (c >= (N) * 60 + 5 && c <= (N) * 60 + 6 + (N) * (N) % 41) ||
#define FOUR(N) ONE (N) ONE (N + 1) ONE (N + 2) ONE (N + 3)
#define SIXTEEN(N) FOUR (N) FOUR (N + 4) FOUR (N + 8) FOUR (N + 12)
#define SIXTY_FOUR(N) SIXTEEN (N) SIXTEEN (N + 16) SIXTEEN (N + 32) SIXTEEN (N + 48)

int
is_letter (unsigned c)
{
  return c == 9 || c == 13 || c == 17 || c == 22 || c == 32 || c == 40
	 || SIXTY_FOUR (1) SIXTY_FOUR (65) SIXTY_FOUR (129) SIXTY_FOUR (193) 0;
}
