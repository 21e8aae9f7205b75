/* SPDX-License-Identifier: GPL-3.0-or-later */
/* ifcombine merges the tests of each byte or word of these records.  Each such
   group is checked by itself, with no help from Z3.  */

/* { dg-do compile } */
/* { dg-require-gcc 15- } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */
/* { dg-final { log-has {.pass == "ifcombine"} } } */
/* { dg-final { log-times {.solver == true} 0 } } */
/* { dg-final { same-assembly } } */

#define FEW(F, N) F (N##a, 1) F (N##b, 4) F (N##c, 1) F (N##d, 2) F (N##e, 4) F (N##f, 1)
#define SOME(F, N) FEW (F, N##a) FEW (F, N##b) FEW (F, N##c) FEW (F, N##d)
#define MANY(F, N) SOME (F, N##a) SOME (F, N##b) SOME (F, N##c) SOME (F, N##d)
#define ALL(F) MANY (F, a) MANY (F, b) MANY (F, c) MANY (F, d)

#define FIELD(NAME, WIDTH) unsigned NAME##_ : WIDTH;
#define SAME(NAME, WIDTH) && a->NAME##_ == b->NAME##_
#define DIFFERS(NAME, WIDTH) || a->NAME##_ != b->NAME##_
#define SAME_INSIDE(NAME, WIDTH) && a->own.NAME##_ == b->own.NAME##_
#define IS_ONE(NAME, WIDTH) && a->NAME##_ == 1
#define SAME_VALUE(NAME, WIDTH) && a.NAME##_ == b.NAME##_

struct flags { ALL (FIELD) };
struct holder { long id; struct flags own; };
struct small { SOME (FIELD, a) SOME (FIELD, b) };

int
are_equal (const struct flags *a, const struct flags *b)
{
  return 1 ALL (SAME);
}

int
differ (const struct flags *a, const struct flags *b)
{
  return 0 ALL (DIFFERS);
}

int
hold_equal (const struct holder *a, const struct holder *b)
{
  return 1 ALL (SAME_INSIDE);
}

int
are_all_one (const struct flags *a)
{
  return 1 ALL (IS_ONE);
}

int
are_equal_values (struct small a, struct small b)
{
  return 1 SOME (SAME_VALUE, a) SOME (SAME_VALUE, b);
}
