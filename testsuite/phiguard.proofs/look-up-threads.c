/* SPDX-License-Identifier: GPL-3.0-or-later */
/* No thread writes a table, so ThreadSanitizer has nothing to report.  */

/* { dg-do compile } */
/* { dg-require-macro __LP64__ } */
/* { dg-options "-O2 -fsanitize=thread" } */
/* { dg-final { all-proved } } */

int
price (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 1: return 17;
    case 2: return 4;
    case 3: return 61;
    case 4: return 23;
    case 5: return 90;
    default: return 0;
    }
}
