/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the interpreter makes of provenance and alias types, one rule at a
   time.  soundness.c can see only what these show that it sees.  The checker
   must not prove any of the wrong rewrites either.  */

#include "support/generate.h"
#include "support/search.h"

/* If TEST holds, run ARM; then REST.  */
#define IF(TEST, ARM, REST)                                                   \
  TEST "; goto 3 4; bb 3; " ARM "; goto 4; bb 4; " REST

/* The code has BEFORE, and then AFTER, in place of the "%s" in TEXT.  */
static const struct example
{
  const char *name, *text, *before, *after;
  enum difference difference;
  /* It is proved all the same, and looked at again after inlining.  */
  bool is_checked_later;
} examples[] = {
  { "the end of one object for the start of the next",
    IF ("if eq p3 p4", "", "p10 = phi 2:p3 3:%s; return p10"), "p4", "p3",
    .difference = LESS_PROVENANCE },
  { "a pointer for null",
    IF ("if eq p3 0", "", "p10 = phi 2:p3 3:%s; return p10"), "0", "p3",
    .difference = NO_DIFFERENCE },
  { "a load through an equal pointer",
    IF ("if eq p3 p4", "p10 = load %s", "return"), "p4", "p3",
    .difference = LESS_PROVENANCE },
  { "an equal pointer in memory", IF ("if eq p3 p4", "store @1 %s", "return"),
    "p4", "p3", .difference = LESS_PROVENANCE },
  { "a pointer that has been in memory",
    "store @2 p3; p10 = load @2; return %s", "p3", "p10",
    .difference = NO_DIFFERENCE },
  { "an equal integer",
    IF ("w10 = copy p3; w11 = copy p4; if eq w10 w11", "",
	"w12 = phi 2:w10 3:%s; p13 = copy w12; return p13"),
    "w11", "w10", .difference = LESS_PROVENANCE },
  { "the other arm of a select",
    "b10 = %s; p11 = select b10 p3 p4; return p11", "ne p3 p4", "eq p3 p3",
    .difference = LESS_PROVENANCE },
  { "a select between pointers that were found equal",
    IF ("b10 = eq p3 p4; if eq p3 p4", "p11 = %s",
	"p12 = phi 2:0 3:p11; return p12"),
    "copy p4", "select b10 p3 p4", .difference = LESS_PROVENANCE },
  { "an equal pointer stored back",
    IF ("store @1 p3; p10 = load @1; if eq p10 p4", "%s", "return"), "",
    "store @1 p4", .difference = LESS_PROVENANCE },
  { "the end of one array for the start of the next",
    IF ("p10 = element p3 u1 S.a; p11 = element p3 u2 S.b; if eq p10 p11", "",
	"p12 = phi 2:p10 3:%s; return p12"),
    "p11", "p10", .difference = LESS_PROVENANCE },
  { "an element for a sum", "p10 = %s; return p10", "add p3 u1",
    "element p3 u1 S.a", .difference = LESS_PROVENANCE },
  { "a sum for an element", "p10 = %s; return p10", "element p3 u1 S.a",
    "add p3 u1", .difference = NO_DIFFERENCE },
  { "a sum by way of a pointer before the object",
    "p10 = add p3 -1; p11 = %s; return p11", "copy p3", "add p10 1",
    .difference = LESS_PROVENANCE },
  { "a MIN of pointers that were ordered",
    "b10 = lt p3 p4; p11 = %s p3 p4; return p11", "select b10", "min",
    .difference = NO_DIFFERENCE },
  { "a MIN of pointers that were only found equal",
    IF ("if eq p3 p4", "p10 = %s", "p11 = phi 2:0 3:p10; return p11"),
    "copy p4", "min p3 p4", .difference = LESS_PROVENANCE },
  { "a MIN of integers made from pointers",
    "w10 = copy p3; w11 = copy p4; b12 = lt w10 w11; w13 = %s w10 w11; "
    "return w13",
    "select b12", "min", LESS_PROVENANCE, true },

  { "a load of another type", "p10 = load p3 %s; return p10", "int", "long",
    .difference = STRICTER_TYPE },
  { "a load with alias set 0", "p10 = load p3 %s; return p10", "int", "char",
    .difference = NO_DIFFERENCE },
  { "a load from another record", "p10 = load p3 %s; return p10", "T.x", "U.x",
    .difference = STRICTER_TYPE },
  { "a store that forgets its path", "store p3 p4 %s; return", "T.x", "int",
    .difference = NO_DIFFERENCE },
  { "a store that gains a type", "store p3 p4 %s; return", "char", "int",
    .difference = STRICTER_TYPE },
  { "stores of one value that change places", "%s; return",
    "store p3 u1 int; store p4 u1 long", "store p4 u1 long; store p3 u1 int",
    .difference = STRICTER_TYPE },
  { "a value stored back with another type", "store p3 u1 int; %s; return", "",
    "u10 = load p3; store p3 u10 long", .difference = STRICTER_TYPE },
  { "a type stored back where a load found alias set 0",
    "store p3 u1; u10 = load p3 int; %s; return u10", "",
    "u11 = load p3; store p3 u11 int", .difference = STRICTER_TYPE },
  { "a load repeated after a store of another type", "%s; return p10",
    "p10 = load p3 int; store p4 u1 long",
    "p11 = load p3 int; p10 = copy p11; store p4 u1 long; p12 = load p3 int",
    .difference = STRICTER_TYPE },
  { "a load of another field", "p10 = load p3 T.x; %s; return p10", "",
    "p11 = load p3 T.y", .difference = NO_DIFFERENCE },
  { "a load of a field of another record", "p10 = load p3 T.x; %s; return p10",
    "", "p11 = load p3 U.y", .difference = STRICTER_TYPE }
};

static struct program *
parse_example (const struct example *example, const char *part)
{
  struct program *program = parse_program (
    pg_format (arena, "bb 2; %s", pg_format (arena, example->text, part)));
  program->width = RANDOM_WIDTH;
  program->stores_addresses = true;
  return program;
}

static void
check_example (const void *data)
{
  const struct example *example = data;
  const struct program *before = parse_example (example, example->before);
  const struct program *after = parse_example (example, example->after);
  struct inputs inputs = { 0 };
  EXPECT (try_some_pointers (before, after, &inputs) == example->difference);

  struct pg_pass pass = pg_phiopt;
  pass.forbids = NULL;
  struct pg_change *change = lower_change (before, after);
  pg_check_change (change, &pass);
  EXPECT (!change->was_broken_before && !change->is_unfinished);
  bool is_proved = worst_judgement (change)->verdict == PG_PROVED;
  EXPECT ((is_proved && example->difference) == example->is_checked_later);
}

int
main (void)
{
  RUN_CASES (check_example, examples);
}
