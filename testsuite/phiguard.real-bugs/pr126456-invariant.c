/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PR126456 in a conditional that is invariant.  If phiopt leaves it alone,
   invariant motion makes a COND_EXPR of it, and folds that in the same way.  */

/* { dg-do run } */
/* { dg-options "-O2" } */
/* { dg-real-bug 14.2.0 15.2.0 16.2.0 } */

__attribute__((noipa)) void
hand_out (int *ration, int n, int asked, int stock)
{
  for (int i = 0; i < n; i++)
    {
      int given;
      if (asked <= 12) /* { dg-vetoed refuted "it changes the result" "with asked = 12, *" } */
	given = asked < stock ? asked : stock;
      else
	given = stock > 11 ? 11 : stock;
      ration[i] = given;
    }
}

int
main (void)
{
  int ration[4];
  hand_out (ration, 4, 12, 30);
  return ration[0] != 12;
}
