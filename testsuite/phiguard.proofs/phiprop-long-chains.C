/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each load that phiprop turns into a PHI is a region of its own, however many
   there are in a row.  As one region they would have too many paths.  */

/* { dg-do compile } */
/* { dg-options "-O2 -std=c++17" } */
/* { dg-final { all-proved } } */
/* { dg-final { same-assembly } } */
/* { dg-final { log-has {(.pass | test("phiprop")) and .function == "later"} } } */

#include "choices.h"

#define MERGE(i) a.v[i] = greater (greater (a.v[i], b.v[i]), low);

void
merge (numbers &a, const numbers &b, int low)
{
  THIRTY (MERGE)
}

#define CLAMP(i) a.v[i] = lesser (greater (a.v[i], low), high);

void
clamp (numbers &a, int low, int high)
{
  THIRTY (CLAMP)
}

#define OPEN(i) greater (a.v[i],
#define CLOSE(i) )

int
greatest (const numbers &a)
{
  return THIRTY (OPEN) a.v[0] THIRTY (CLOSE);
}

/* All the choices are made before any is read.  */

#define CHOOSE(i) const int &least##i = lesser (a.v[i], b.v[i]);
#define ADD(i) sum += least##i;

int
later (const numbers &a, const numbers &b)
{
  int sum = 0;
  THIRTY (CHOOSE)
  THIRTY (ADD)
  return sum;
}

#define FIT(i) rows[n].v[i] = lesser (greater (rows[n].v[i], low), greater (high, tops.v[i]));

void
fit (numbers *rows, int n, const numbers &tops, int low, int high)
{
  while (n--)
    {
      THIRTY (FIT)
    }
}

/* Copies of records move to the edges too.  */

struct entry
{
  short key, value;
};

#define COPY(i) to[i] = *(a[i].key < b[i].key ? &a[i] : &b[i]);

void
copy (entry (&to)[40], const entry (&a)[40], const entry (&b)[40])
{
  THIRTY (COPY)
}
