/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An access that a pass makes or moves loses its place among those that may
   throw, and its "noexcept".  That is harmless if it cannot throw.  The broken
   twins are in phiguard.vetoes/may-throw.C.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fnon-call-exceptions -ftree-vectorize" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

#include "choices.h"

/* Each address that the PHI may have is a variable's.  */

int
in_variable (int a, int b, bool first) noexcept
{
  const int *chosen = first ? &a : &b;
  return *chosen; /* { dg-proved load-hoisting } */
}

/* The test has just read both choices.  */

#define CLAMP(i) a.v[i] = lesser (greater (a.v[i], low.v[i]), high.v[i]);

void
just_compared (numbers &a, const numbers &low, const numbers &high) noexcept
{
  THIRTY (CLAMP)
}

/* One choice is read only after the loads for the other.  */

#define FIT(i) a.v[i] = lesser (greater (a.v[i], low), greater (high, tops.v[i]));

void
read_late (numbers &a, const numbers &tops, int low, int high)
{
  THIRTY (FIT)
}

/* Either function would end the program in the same way.  */

struct node
{
  node *left, *right;
};

static inline node *
left_of (node *parent) noexcept
{
  return parent->left;
}

static inline node *
right_of (node *parent) noexcept
{
  return parent->right;
}

node *
same_handler (node *parent, int key)
{
  return key < 7 ? left_of (parent) : right_of (parent);
}

/* What can be read of a variable can be written.  */

int words[64];

void
writable (int i, unsigned bit, bool is_set) noexcept
{
  unsigned *word = (unsigned *) &words[i];
  if (is_set) /* { dg-proved store-sinking } */
    *word |= bit;
  else
    *word &= ~bit;
}
