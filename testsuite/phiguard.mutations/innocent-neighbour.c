/* With no fault switched on, GCC 12.2's pass still has PR108166: it leaves a
   false range on the second conditional's result.  The first one feeds it and
   is rewritten in the same run, but rightly, and gets no blame.  */

/* { dg-do compile } */
/* { dg-options "-O3" } */
/* { dg-fault none } */
/* { dg-final { log-times {.line == 13 and .verdict != "proved"} 0 } } */

void
is_low (short level, short update, short *result)
{
  if (level != update) /* { dg-proved value-replacement } */
    level = update;
  if (level == -1) /* { dg-vetoed refuted "it leaves a recorded range that no longer holds" "with * = -1, level would be -1*" } */
    level = 1;
  level = level <= -2;
  *result = level;
}
