/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tables of floats, with both zeros, a denormal, an infinity and NaNs.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

double
scale (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 0.1;
    case 1: return -0.0;
    case 2: return __builtin_inf ();
    case 3: return 1e-310;
    case 4: return 0.0;
    default: return __builtin_nan ("");
    }
}

float
weight (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 1: return 0.5f;
    case 2: return 2.25f;
    case 4: return -8.0f;
    case 5: return __builtin_nanf ("");
    default: return 1.0f;
    }
}

long double
ratio (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 0.1L;
    case 1: return 3.0L;
    case 2: return -7.5L;
    case 3: return 1e30L;
    default: return 0.0L;
    }
}
