/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiprop moves a load above a loop that may not end if its address is bad.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */

struct pair
{
  int first, second;
};

int fallback = 4;

int
pick (int own, unsigned turn, struct pair *pair)
{
  int *chosen = own ? &pair->second : &fallback;
  do
    turn = turn * 5 + (pair != 0);
  while (turn & 1);
  return turn + *chosen; /* { dg-vetoed unknown * -pass phiprop } */
}
