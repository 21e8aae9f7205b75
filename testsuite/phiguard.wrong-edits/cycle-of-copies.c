/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two PHIs that feed each other are removed.  The search for their value must
   come to an end.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fgimple -fno-tree-ccp -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit cycle-of-copies } */
/* { dg-final { log-has {.pass == "forwprop1" and .reason != "phiguard's own analysis failed"} } } */

void put (int);
int get (void);

void __GIMPLE (ssa)
victim (int base)
{
  int sum;
  int upper;
  int lower;
  int choice;
__BB(2):
  choice_1 = get ();
  sum_2 = base_3(D) + 1;
  if (choice_1 != 0) goto __BB3; else goto __BB4;
__BB(3):
  upper_4 = __PHI (__BB2: sum_2, __BB4: lower_5);
  put (upper_4);
  goto __BB4;
__BB(4):
  lower_5 = __PHI (__BB2: sum_2, __BB3: upper_4);
  put (lower_5);
  choice_6 = get ();
  if (choice_6 != 0) goto __BB3; else goto __BB5;
__BB(5):
  return;
}
