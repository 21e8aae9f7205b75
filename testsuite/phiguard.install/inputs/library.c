/* The test makes bug.h of a real bug, whose main becomes check_bug.  */
#include "bug.h"

int
larger (int a, int b)
{
  int result = b;
  if (a > b)
    result = a;
  return result;
}
