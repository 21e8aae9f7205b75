/* forwprop drops a needless .UBSAN_OBJECT_SIZE check, which writes no memory
   that a later load could see.  */

/* { dg-do run } */
/* { dg-require-gcc 11- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2 -std=c++20 -fsanitize=undefined -static-libubsan -fplugin-arg-phiguard-passes=all" } */
/* { dg-final { no-finding } } */

#include <algorithm>

__attribute__((noipa)) double
limit (double level, double low, double high)
{
  return std::clamp (level, low, high);
}

int
main ()
{
  return limit (5, 1, 3) != 3;
}
