/* SPDX-License-Identifier: GPL-3.0-or-later */
/* sink moves a store past a const call, onto the way to a cleanup.  That is
   wrong only if the call leaves in another way, so it is no finding.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-require-gcc 16- } */
/* { dg-final { no-finding } } */

int parse (int) __attribute__ ((const));

struct lock
{
  ~lock ();
};

void
read_code (int text, int *code)
{
  lock held;
  *code = -1; /* { dg-vetoed unknown "it changes what is stored in memory" -pass sink } */
  *code = parse (text);
}
