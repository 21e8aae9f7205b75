/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tail merging redirects a label of an asm goto, or the way that it falls
   through, as after the static keys of Linux.  wrong-edits/labels-exchanged.c
   is the broken twin.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { same-assembly } } */
/* { dg-final { all-proved } } */
/* { dg-final { log-has {.pass == "pre" and .function == "by_label"} } } */
/* { dg-final { log-has {.pass == "pre" and .function == "by_falling_through"} } } */

extern void trace (int), work (void);
extern int compute (void);

int
by_label (int result)
{
  __asm__ goto ("" : : : : done);
  work ();
  __asm__ goto ("" : : : : done);
  result = compute ();
done:
  return result;
}

void
by_falling_through (int forced)
{
  if (forced)
    {
      trace (1);
      return;
    }
  __asm__ goto ("" : : : : disabled);
  trace (1);
  return;
disabled:
  work ();
}
