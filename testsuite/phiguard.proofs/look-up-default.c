/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The default is no constant: it does other work, gives a variable, does not
   return, or cannot be reached.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */

extern int complain (int);
int misses;

int
calls (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 17;
    case 1: return 4;
    case 2: return 61;
    case 3: return 23;
    default: return complain (item);
    }
}

int
stores (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 17;
    case 1: return 4;
    case 2: return 61;
    case 3: return 23;
    default: misses++; return 0;
    }
}

int
passes_on (int item, int fallback)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 17;
    case 1: return 4;
    case 2: return 61;
    case 3: return 23;
    default: return fallback;
    }
}

int
aborts (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 17;
    case 1: return 4;
    case 2: return 61;
    case 3: return 23;
    default: __builtin_abort ();
    }
}

int
unreachable (int item)
{
  switch (item) /* { dg-proved look-up } */
    {
    case 0: return 17;
    case 1: return 4;
    case 2: return 61;
    case 3: return 23;
    default: __builtin_unreachable ();
    }
}

int
unreachable_gaps (int item)
{
  switch (item) 
    {
    case 0: return 17;
    case 1: return 4;
    case 3: return 61;
    case 6: return 23;
    default: __builtin_unreachable ();
    }
}

int
covered (unsigned item)
{
  switch (item & 3) /* { dg-proved look-up } */
    {
    case 0: return 17;
    case 1: return 4;
    case 2: return 61;
    case 3: return 23;
    default: return 0;
    }
}
