/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A division that may raise an exception sinks past calls that cannot clear
   one.  real-bugs/sink-cleared-exception.c has calls that can.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { same-assembly } } */

extern void keep (void *, double);

void
past_malloc (double width, double count, int wanted)
{
  double step = width / count; /* { dg-proved sinking } */
  void *buffer = __builtin_malloc (64);
  if (buffer && wanted)
    keep (buffer, step);
}

int n_visits;

static __attribute__ ((noinline)) void
count_visit (void)
{
  n_visits++;
}

void
past_own_function (double width, double count, int wanted)
{
  double step = width / count; /* { dg-proved sinking } */
  count_visit ();
  if (wanted)
    keep (0, step);
}
