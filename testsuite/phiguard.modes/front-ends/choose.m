/* SPDX-License-Identifier: GPL-3.0-or-later */
int one (int), two (int);

@interface Chooser
@end

@implementation Chooser
+ (int) choose: (int) first with: (int) x atLeast: (int) floor
{
  if (x < floor)
    x = floor;
  return two (first ? one (x) : two (x));
}
@end
