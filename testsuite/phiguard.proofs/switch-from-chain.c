/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Chains of tests of one value become switches: with ORs, ranges, negated
   tests and several PHIs.  */

/* { dg-do compile } */
/* { dg-require-gcc 11- } */
/* { dg-options "-O2 --param=case-values-threshold=5" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

extern void act_a (void), act_b (void), act_c (void), act_d (void),
  act_e (void), act_f (void), draw (int, int);

void
equal (int key)
{
  if (key == 3) /* { dg-proved switch } */
    act_a ();
  else if (key == -1)
    act_b ();
  else if (key == 0)
    act_c ();
  else if (key == 5)
    act_d ();
  else if (key == 2)
    act_e ();
  else if (key == 1)
    act_f ();
}

void
either (unsigned char key)
{
  if (key == 1) /* { dg-proved switch } */
    act_a ();
  else if (key == 2 || key == 8)
    act_b ();
  else if (key == 3)
    act_c ();
  else if (key == 5 || key == 11)
    act_d ();
  else if (key == 6)
    act_e ();
  else if (key == 7)
    act_f ();
  else
    draw (0, 0);
}

void
ranges (unsigned long long key)
{
  if (key == 1) /* { dg-proved switch } */
    act_a ();
  else if (key >= 3 && key <= 5)
    act_b ();
  else if (key == 6)
    act_c ();
  else if (key >= 9 && key <= 12)
    act_d ();
  else if (key == 7)
    act_e ();
  else if (key == 14)
    act_f ();
}

void
phis (int key, int width, int height)
{
  if (key == 1) /* { dg-proved switch } */
    width = 3;
  else if (key == 2)
    height = width;
  else if (key == 3)
    width++, height = 9;
  else if (key == 5)
    act_a ();
  else if (key == 6)
    width = height;
  else if (key == 7)
    height = 2;
  draw (width, height);
}

void
negated (int key)
{
  if (key != 1) /* { dg-proved switch } */
    if (key != 4)
      if (!(key >= 9 && key <= 11))
	if (key != 13)
	  if (key != 20)
	    act_a ();
}
