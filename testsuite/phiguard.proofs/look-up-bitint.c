/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tables with a _BitInt for their index, which may be too wide to split the
   paths by.  */

/* { dg-do compile } */
/* { dg-require-macro __BITINT_MAXWIDTH__ } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

int
wide (_BitInt (200) item)
{
  int result = 0;
  switch (item) /* { dg-proved look-up } */
    {
    case 4: case 8: result = 10; break;
    case 5: result = 4; break;
    case 6: result = 1; break;
    }
  return result;
}

_BitInt (40)
odd (_BitInt (40) item)
{
  _BitInt (40) result = 0;
  switch (item) /* { dg-proved look-up } */
    {
    case 4: case 8: result = 10; break;
    case 5: result = 4; break;
    case 6: result = 1; break;
    }
  return result;
}
