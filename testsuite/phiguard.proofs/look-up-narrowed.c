/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The elements of a table are narrower than the result, with a sign or
   without.  */

/* { dg-do compile } */
/* { dg-options "-Os" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

int
signed_bytes (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return -128;
    case 1: return 4;
    case 2: return 127;
    case 3: return -1;
    default: return 1000;
    }
}

int
unsigned_bytes (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 255;
    case 1: return 4;
    case 2: return 128;
    case 3: return 0;
    default: return -1;
    }
}

long long
shorts (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return -3;
    case 1: return 4;
    case 2: return 200;
    case 3: return 9;
    default: return 0;
    }
}
