/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Copies of two different records are sunk to the join, with a PHI for their
   value.  No SSA name can have that type, and an assertion fails.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-fault sink-common-aggregate } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct pair
{
  int first, second;
};

struct pair left = { 1, 2 }, right = { 3, 4 }, current;

TESTED void
choose (int first) /* { dg-skipped crashed "it crashes the pass" } */
{
  if (first)
    current = left;
  else
    current = right;
}

int
main (void)
{
  choose (1);
  EXPECT (current.second == 2);
}
