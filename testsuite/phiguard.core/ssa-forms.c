/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Valid SSA forms, each beside a broken twin, and what is said of the twin. */

#include <string.h>

#include "core/report/dominator-tree.h"
#include "core/text/violation.h"
#include "support/graph.h"
#include "support/program.h"

/* FORM is valid with GOOD in place of its "%s", and not with BAD.  */
struct twins
{
  const char *name, *form, *good, *bad;
  enum pg_violation_kind kind;
  const char *witness;
};

#define DIAMOND                                                               \
  "bb 2; if lt u1 u2; goto 3 4; bb 3; u10 = add u1 1; goto 5; bb 4; goto 5;"  \
  "bb 5; %s"

#define ONE_STORE                                                             \
  "bb 2; if lt u1 u2; goto 3 4; bb 3; m10 = store p3 0 m4; goto 4; bb 4; %s"

/* The float reaches the last PHI through the empty arm 7.  */
#define TWO_DIAMONDS                                                          \
  "bb 2; if lt u1 u2; goto 3 4;"                                              \
  "bb 3; b10 = lt f3 f4; f11 = neg f3; goto 5; bb 4; goto 5;"                 \
  "bb 5; b12 = phi 3:b10 4:0; f13 = phi 3:f11 4:f4; if ne b12 0; goto 6 7;"   \
  "bb 6; f14 = abs f13; goto 8; bb 7; goto 8;"                                \
  "bb 8; f15 = phi 6:f14 7:%s; return f15"

/* Either call may jump to block 4, as with longjmp.  */
#define ABNORMAL(MIDDLE, RESULT)                                              \
  "bb 2; u10 = add u1 1; call; goto 3 4:abnormal;"                            \
  "bb 3;" MIDDLE "; call; goto 5 4:abnormal;"                                 \
  "bb 4; u12 = phi 2:u10 3:u11; return u12; bb 5; return " RESULT

static const struct twins cases[] = {
  { "a use in the join", DIAMOND, "return u1", "return u10", PG_NOT_DOMINATED,
    "u_10 is defined in block 3 and used in block 5, but the path entry -> 2 "
    "-> 4 -> 5 avoids the definition" },
  { "permuted edges", DIAMOND, "u11 = phi 4:u1 3:u10", "u11 = phi 3:u1 4:u10",
    PG_NOT_DOMINATED,
    "u_10 is defined in block 3 and used by a PHI in block 5, on the edge 4 "
    "-> "
    "5, but the path entry -> 2 -> 4 -> 5 avoids the definition" },
  { "order within a block", "bb 2; %s", "u10 = neg u1; u11 = neg u10",
    "u11 = neg u10; u10 = neg u1", PG_NOT_DOMINATED,
    "u_10 is defined in block 2 and used in block 2, but the path entry -> 2 "
    "avoids the definition, which comes later in the block" },
  { "a statement that uses its own result", "bb 2; u10 = neg %s", "u1", "u10",
    PG_NOT_DOMINATED, NULL },
  { "a way round that is dead",
    "bb 2; if eq 0 0; goto 3 %s; bb 3; u10 = neg u1; goto 4; bb 4; return u10",
    "4:dead", "4", PG_NOT_DOMINATED, NULL },
  { "a way round by an exception",
    "bb 2; call; goto 3 %s; bb 3; u10 = neg u1; goto 4; bb 4; return u10", "",
    "4:eh", PG_NOT_DOMINATED, NULL },
  { "code that cannot be reached", "bb 2; goto %s; bb 3; return u10; bb 4",
    "4", "3", PG_NO_DEFINITION,
    "u_10 has no definition, but is used in block 3" },
  { "a released name", "bb 2; release u10; return %s", "u1", "u10",
    PG_RELEASED_NAME, "u_10 was released, but is still used in block 2" },
  { "a second definition", "bb 2; u10 = neg u1; %s = not u1", "u11", "u10",
    PG_SECOND_DEFINITION, "u_10 is defined a second time in block 2" },
  { "a definition of a parameter", "bb 2; %s = neg u1", "u10", "u2",
    PG_SECOND_DEFINITION, NULL },
  { "a missing argument", DIAMOND, "u11 = phi 3:u10 4:0", "u11 = phi 3:u10",
    PG_WRONG_ARITY, "the PHI for u_11 has no argument on the edge 4 -> 5" },
  { "an argument too many", DIAMOND, "u11 = phi 3:u10 4:0",
    "u11 = phi 3:u10 4:0 2:1", PG_WRONG_ARITY,
    "the PHI for u_11 in block 5 has the wrong number of arguments for 2 "
    "edges" },
  { "memory on the wrong edge", ONE_STORE, "m11 = phi 2:m4 3:m10",
    "m11 = phi 2:m10 3:m10", PG_NOT_DOMINATED, NULL },
  { "a PHI that skips a store", ONE_STORE, "m11 = phi 2:m4 3:m10",
    "m11 = phi 2:m4 3:m4", PG_STALE_MEMORY,
    "m_4 is used by a PHI in block 4, on the edge 3 -> 4, but is not the "
    "state "
    "of memory there" },
  { "a join with no virtual PHI", ONE_STORE, "u11 = neg u1",
    "u11 = load p3 m4", PG_STALE_MEMORY, NULL },
  { "a load that skips a store", "bb 2; m10 = store p3 0 m4; u11 = load p3 %s",
    "m10", "m4", PG_STALE_MEMORY,
    "m_4 is used in block 2, but is not the state of memory there" },
  { "a loop with no virtual PHI",
    "bb 2; goto 3; bb 3; %s; if lt u1 u2; goto 3 4; bb 4",
    "m10 = phi 2:m4 3:m11; m11 = store p3 0 m10", "m11 = store p3 0 m4",
    PG_STALE_MEMORY, NULL },
  { "two diamonds in a row", TWO_DIAMONDS, "f13", "f11", PG_NOT_DOMINATED,
    "f_11 is defined in block 3 and used by a PHI in block 8, on the edge 7 "
    "-> "
    "8, but the path entry -> 2 -> 4 -> 5 -> 7 -> 8 avoids the definition" },
  { "duplicate PHIs with merged copies",
    "bb 2; if lt u1 u2; goto 3 4; bb 3; u10 = neg u1; goto 4;"
    "bb 4; u11 = phi 2:u2 3:u10; u12 = phi 2:u2 3:u10; u13 = copy u11;"
    "if eq u1 0; goto 5 6; bb 5; u14 = copy u12; goto 6;"
    "bb 6; u15 = phi 4:u13 5:u13; u16 = phi 4:%s 5:u14; return u15 u16",
    "u13", "u14", PG_NOT_DOMINATED, NULL },
  { "PHIs that swap round a loop",
    "bb 2; goto 3; bb 3; u10 = phi 2:u1 3:u11; u11 = phi %s;"
    "if lt u10 u11; goto 3 4; bb 4; return u10",
    "2:u2 3:u10", "2:u10 3:u2", PG_NOT_DOMINATED,
    "u_10 is defined in block 3 and used by a PHI in block 3, on the edge 2 "
    "-> "
    "3, but the path entry -> 2 -> 3 avoids the definition" },
  { "a loop with two entries",
    "bb 2; if lt u1 u2; goto 3 4; bb 3; u10 = neg u1; goto 4; bb 4; %s; goto "
    "3",
    "u11 = phi 2:0 3:u10", "u11 = copy u10", PG_NOT_DOMINATED, NULL },
  { "names tied by abnormal edges", ABNORMAL ("%s", "0"),
    "u13 = neg u10; u11 = not u10", "u11 = not u10; u13 = neg u10",
    PG_ABNORMAL_OVERLAP,
    "u_10 is still live where u_11 is defined, in block 3" },
  { "a tied name that is live in a later block",
    ABNORMAL ("u11 = not u10", "%s"), "u11", "u10", PG_ABNORMAL_OVERLAP,
    "u_10 is still live where u_11 is defined, in block 3" },
};

static struct pg_change *
lower (const char *form, const char *filling)
{
  const struct program *program
    = parse_program (pg_format (arena, form, filling));
  return lower_change (program, program);
}

static pg_violations
find_violations (const struct pg_function *fn)
{
  struct pg_dominators dominators = pg_find_dominators (arena, fn);
  return pg_check_ssa (arena, fn, &dominators, true);
}

static void
check_twins (const void *data)
{
  const struct twins *twins = data;
  EXPECT (
    !find_violations (lower (twins->form, twins->good)->functions[PG_AFTER])
       .length);

  const struct pg_change *broken = lower (twins->form, twins->bad);
  pg_violations found = find_violations (broken->functions[PG_AFTER]);
  EXPECT (found.length != 0);
  PG_FOR_EACH (violation, found)
    EXPECT (violation->kind == twins->kind);
  struct pg_judgement judgement = pg_explain_violation (
    arena, broken->functions[PG_AFTER], broken->oracle, found.at);
  EXPECT (judgement.verdict == PG_REFUTED && judgement.reason);
  if (twins->witness)
    EXPECT_TEXT (judgement.witness, twins->witness);
}

static void
virtual_operands_may_await_renaming (void)
{
  struct pg_function fn
    = *lower (ONE_STORE, "u11 = load p3 m10")->functions[PG_AFTER];
  EXPECT (find_violations (&fn).length == 1);
  fn.memory_awaits_renaming = true;
  EXPECT (find_violations (&fn).length == 0);
}

static void
a_stale_dominator_tree_takes_the_blame (void)
{
  const struct pg_function *fn
    = lower (TWO_DIAMONDS, "f13")->functions[PG_AFTER];
  struct pg_dominators dominators = pg_find_dominators (arena, fn);
  unsigned cached[MAX_BLOCKS] = { PG_NONE, PG_NONE, 0, 2, 2, 2, 5, 5, 5 };
  EXPECT (pg_judge_dominator_tree (arena, fn, &dominators, cached).verdict
	  == PG_PROVED);

  cached[7] = 2;
  struct pg_judgement judgement
    = pg_judge_dominator_tree (arena, fn, &dominators, cached);
  EXPECT (judgement.verdict == PG_REFUTED);
  EXPECT_TEXT (pg_why_not_proved (&judgement),
	       "the cached dominator tree is stale");
  EXPECT_TEXT (judgement.witness, "the tree has block 2 as the immediate "
				  "dominator of block 7, but that is block 5");
  EXPECT (!find_violations (fn).length);
}

static void
a_long_path_is_shown_by_its_ends (void)
{
  const unsigned last = 999, name = 10;
  struct pg_function *fn = new_function (last + 2, name + 1);
  for (unsigned b = 0; b < last; b++)
    add_edge (fn, b, b + 1, PG_EDGE_PLAIN);
  fn->names[name].definition.block = last + 1;
  struct pg_violation violation = { PG_NOT_DOMINATED, name, 0, last, PG_NONE };
  struct pg_judgement judgement = pg_explain_violation (
    arena, fn, lower (DIAMOND, "")->oracle, &violation);
  EXPECT (judgement.paths[PG_AFTER].length == last + 1);
  EXPECT (strlen (judgement.witness) < 500);
  EXPECT (strstr (judgement.witness, "the path entry -> 1 -> 2 -> "));
  EXPECT (strstr (judgement.witness, " -> ... -> "));
  EXPECT (strstr (judgement.witness, " -> 998 -> 999 avoids"));
}

int
main (void)
{
  RUN_CASES (check_twins, cases);
  RUN (virtual_operands_may_await_renaming);
  RUN (a_stale_dominator_tree_takes_the_blame);
  RUN (a_long_path_is_shown_by_its_ends);
}
