/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A table of 6,144 cases, and one of 1,024 with a gap of three after each.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

#define ONE(N) case (N) * STRIDE: return (N) * (N) % 1009;
#define FOUR(N) ONE (N) ONE (N + 1) ONE (N + 2) ONE (N + 3)
#define SIXTEEN(N) FOUR (N) FOUR (N + 4) FOUR (N + 8) FOUR (N + 12)
#define SIXTY_FOUR(N) SIXTEEN (N) SIXTEEN (N + 16) SIXTEEN (N + 32) SIXTEEN (N + 48)
#define MANY(N) SIXTY_FOUR (N) SIXTY_FOUR (N + 64) SIXTY_FOUR (N + 128) SIXTY_FOUR (N + 192)
#define THOUSAND(N) MANY (N) MANY (N + 256) MANY (N + 512) MANY (N + 768)

#define STRIDE 1

int
dense (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
      THOUSAND (0) THOUSAND (1024) THOUSAND (2048)
      THOUSAND (3072) THOUSAND (4096) THOUSAND (5120)
    }
  return -1;
}

#undef STRIDE
#define STRIDE 4

int
sparse (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
      THOUSAND (0)
    }
  return -1;
}
