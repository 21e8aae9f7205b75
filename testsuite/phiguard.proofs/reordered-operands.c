/* SPDX-License-Identifier: GPL-3.0-or-later */
/* forwprop orders the operands of a product that is not modelled, and cancels
   a pointer in the offset that UBSan checks.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fsanitize=object-size -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { log-times {.pass == "forwprop1" and .verdict != "proved"} 0 } } */
/* { dg-final { log-has {.pass == "forwprop1"} } } */

typedef double reals __attribute__ ((vector_size (16)));

void
scale (const reals *factor, reals *row)
{
  reals by = *factor;
  *row = by * *row;
}

struct window { unsigned char *start; };

int
peek (struct window *window, unsigned at)
{
  unsigned char *match = window->start + at;
  return *match;
}
