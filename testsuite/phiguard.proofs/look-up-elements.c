/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tables of strings, addresses and functions.  GCC makes none in
   position-independent code.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fno-pie" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

const char *
name (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return "north";
    case 1: return "east";
    case 2: return "south";
    case 4: return "west";
    default: return "nowhere";
    }
}

int left[4], right[4];

int *
slot (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return &left[0];
    case 1: return &right[1];
    case 2: return 0;
    case 3: return &left[3];
    default: return right;
    }
}

typedef void handler (void);
extern handler start, stop, hold, ignore;

handler *
choose (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 1: return start;
    case 2: return stop;
    case 3: return hold;
    case 5: return 0;
    default: return ignore;
    }
}
