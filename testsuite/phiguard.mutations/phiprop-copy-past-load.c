/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A copy of a record is moved above a load of what it overwrites.  */

/* { dg-do run } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=all" } */
/* { dg-require-macro __unix__ } */
/* { dg-fault phiprop-copy-past-load } */
/* { dg-final { fails-unguarded } } */

#include "expect.h"

struct pair
{
  int first, second;
};

struct pair left = { 1, 2 }, right = { 3, 4 }, current = { 5, 6 };

TESTED int
replace (int first)
{
  struct pair *chosen = first ? &left : &right;
  int old = current.first;
  current = *chosen; /* { dg-vetoed refuted "it changes the result" } */
  return old;
}

int
main (void)
{
  EXPECT (replace (1) == 5);
}
