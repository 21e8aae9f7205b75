/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A copy of a record is moved above the definition of its destination's index,
   which then does not dominate its use.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-require-macro __unix__ } */
/* { dg-fault phiprop-index-too-early } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct pair
{
  int first, second;
};

struct pair left = { 1, 2 }, right = { 3, 4 }, table[8];

TESTED void
fill (int first, int row)
{
  struct pair *chosen = first ? &left : &right;
  table[row * 3] = *chosen; /* { dg-vetoed refuted "it uses a value that its definition does not dominate" } */
}

int
main (void)
{
  fill (1, 1);
  EXPECT (table[3].second == 2);
}
