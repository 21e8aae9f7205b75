/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Once the sizes of the objects are known, forwprop finds the operand of
   __builtin_constant_p to be constant, and folds the branch on it.  Before
   GCC 12 it makes no rewrite here.  */

/* { dg-do compile } */
/* { dg-require-gcc 12- } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

void warn (void);

void
check_sizes (char *buffer)
{
  __SIZE_TYPE__ field = __builtin_object_size (buffer, 1);
  __SIZE_TYPE__ whole = __builtin_object_size (buffer, 0);
  if (!__builtin_constant_p (field < whole))
    warn ();
}
