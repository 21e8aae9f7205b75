/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Results that lie on a line need no table.  The formula may wrap.  */

/* { dg-do compile } */
/* { dg-options "-O2 -ftrapv" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

int
rising (int step)
{
  switch (step) /* { dg-proved look-up } */
    {
    case 0: return 10;
    case 1: return 13;
    case 2: return 16;
    case 3: return 19;
    default: return 0;
    }
}

int
falling (signed char step)
{
  switch (step) /* { dg-proved look-up } */
    {
    case -2: return 50;
    case -1: return 30;
    case 0: return 10;
    case 1: return -10;
    default: return 7;
    }
}

int
itself (int step)
{
  switch (step) /* { dg-proved look-up } */
    {
    case 5: return 5;
    case 6: return 6;
    case 7: return 7;
    case 8: return 8;
    default: return 0;
    }
}

int
far (int step)
{
  switch (step) /* { dg-proved look-up } */
    {
    case 1000: return 0;
    case 1001: return 3000000;
    case 1002: return 6000000;
    case 1003: return 9000000;
    default: return -1;
    }
}

unsigned char
wrapping (long long step)
{
  switch (step) /* { dg-proved look-up } */
    {
    case 0: return 100;
    case 1: return 200;
    case 2: return 44;
    case 3: return 144;
    default: return 1;
    }
}
