/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One switch picks several values: each gets a table or a formula of its
   own.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

extern void draw (int, long long, short, int);

void
shape (int size)
{
  int width = 1, step = 0;
  long long height = 10;
  short angle = 0;
  switch (size) /* { dg-proved look-up } */
    {
    case 1: width = 3, height = 5, angle = 45, step = 2; break;
    case 2: width = 7, angle = 120, step = 4; break;
    case 3: height = 9, step = 6; break;
    case 4: width = 8, height = -6, angle = 300, step = 8; break;
    }
  draw (width, height, angle, step);
}

int
total (const unsigned char *codes, int count)
{
  int sum = 0;
  for (int i = 0; i < count; i++)
    {
      int factor = 1, bonus = 0;
      switch (codes[i]) /* { dg-proved look-up } */
	{
	case 'a': factor = 3, bonus = 7; break;
	case 'c': factor = 2; break;
	case 'd' ... 'f': bonus = 11; break;
	case 'h': factor = 9, bonus = 1; break;
	}
      sum = sum * factor + bonus;
    }
  return sum;
}
