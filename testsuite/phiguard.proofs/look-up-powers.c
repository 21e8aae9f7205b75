/* SPDX-License-Identifier: GPL-3.0-or-later */
/* From GCC 15, a switch on powers of two becomes a table whose index is their
   logarithm, if the target can count zeros.  */

/* { dg-do compile } */
/* { dg-require-gcc 15- } */
/* { dg-options "-O2 -fno-pic" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

int
flag (unsigned bit)
{
  switch (bit) /* { dg-proved look-up } */
    {
    case 1: return 17;
    case 2: return 4;
    case 4: return 61;
    case 8: return 23;
    case 16: return 90;
    case 32: return 8;
    case 64: return 35;
    case 128: return 2;
    case 256: return 77;
    default: return 0;
    }
}

int
high_flag (long long bit)
{
  switch (bit) /* { dg-proved look-up } */
    {
    case 1LL << 30: return 17;
    case 1LL << 31: return 4;
    case 1LL << 32: return 61;
    case 1LL << 33: return 23;
    case 1LL << 35: return 90;
    default: return -1;
    }
}

int
signed_flag (int bit)
{
  switch (bit) /* { dg-proved look-up } */
    {
    case 1 << 26: return 17;
    case 1 << 27: return 4;
    case 1 << 28: return 61;
    case 1 << 29: return 23;
    case 1 << 30: return 90;
    default: return -1;
    }
}

const char *
flag_name (int bit)
{
  switch (bit) /* { dg-proved look-up } */
    {
    case 1: return "read";
    case 2: return "write";
    case 4: return "run";
    case 8: return "sticky";
    case 16: return "hidden";
    default: return "none";
    }
}
