/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Switches over each width of integer become tables: dense, with gaps, with
   ranges, and at the ends of their types.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

int
dense (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 17;
    case 1: return 4;
    case 2: return 61;
    case 3: return 23;
    case 4: return 90;
    default: return -1;
    }
}

int
gaps (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 3: return 17;
    case 4: return 4;
    case 7: return 61;
    case 9: return 23;
    case 14: return 90;
    default: return -1;
    }
}

int
ranges (unsigned item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 1 ... 3: return 17;
    case 4: return 4;
    case 6 ... 9: return 61;
    case 10: case 12: return 23;
    default: return 0;
    }
}

int
across_zero (signed char item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case -3: return 17;
    case -1: return 4;
    case 0: return 61;
    case 2: return 23;
    default: return 8;
    }
}

int
top_of_byte (unsigned char item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 250: return 17;
    case 252: return 4;
    case 253: return 61;
    case 254 ... 255: return 23;
    default: return 8;
    }
}

short
bottom_of_int (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case -__INT_MAX__ - 1: return 17;
    case -__INT_MAX__: return 4;
    case -__INT_MAX__ + 2: return 61;
    case -__INT_MAX__ + 3: return 23;
    default: return 8;
    }
}

long long
across_words (long long item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0xfffffffe: return 17;
    case 0xffffffff: return -0x500000000;
    case 0x100000000: return 61;
    case 0x100000002: return 23;
    default: return 8;
    }
}

enum suit { CLUBS, DIAMONDS, HEARTS, SPADES };

char
letter (enum suit suit)
{
  switch (suit) /* { dg-proved look-up } */
    {
    case CLUBS: return 'c';
    case DIAMONDS: return 'd';
    case HEARTS: return 'h';
    case SPADES: return 's';
    default: return '?';
    }
}
