/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The whole checker on rewrites like GCC's, each good one beside a bad twin.
 */

#include "support/program.h"

/* BEFORE becomes AFTER.  Either may have a "%s".  That is proved with GOOD in
   its place, and with BAD gets VERDICT for REASON.  */
struct twins
{
  const char *name, *before, *after, *good, *bad;
  enum pg_verdict verdict;
  const char *reason;
};

/* Block 2 ends with HEAD, which holds the branch.  */
#define TRIANGLE(HEAD, ARM, JOIN)                                             \
  "bb 2;" HEAD "; goto 3 4; bb 3;" ARM "; goto 4; bb 4;" JOIN
#define DIAMOND(HEAD, FIRST, SECOND, JOIN)                                    \
  "bb 2;" HEAD "; goto 3 5; bb 3;" FIRST "; goto 4; bb 5;" SECOND             \
  "; goto 4; bb 4;" JOIN
#define FLAT(HEAD, JOIN) "bb 2;" HEAD "; goto 4; bb 4;" JOIN

/* A join that returns an integer of TYPE.  */
#define RETURNS(TYPE, ARGUMENTS)                                              \
  TYPE "20 = phi " ARGUMENTS "; return " TYPE "20"

#define NEW_RESULT PG_REFUTED, "it changes the result"
#define NEW_MEMORY PG_REFUTED, "it changes what is stored in memory"
#define FACT_NOT_MODELLED PG_UNKNOWN, "it records a fact that is not modelled"
#define NOT_MODELLED                                                          \
  PG_UNKNOWN, "it involves an operation that is not modelled"
#define NOT_READABLE PG_REFUTED, "it reads memory that may not be readable"
#define OTHER_NAN PG_UNKNOWN, "it may change the sign or payload of a NaN"

/* The store of u2 to PLACE is made unconditional, after PRELUDE.  */
#define STORE_ELIMINATION(PRELUDE, PLACE)                                     \
  TRIANGLE (PRELUDE "; if ne u1 0", "store " PLACE " u2", "return"),          \
    DIAMOND (PRELUDE "; if ne u1 0", "", "u10 = load " PLACE,                 \
	     "u11 = phi 3:u2 5:u10; store " PLACE " u11; return")

/* STATEMENT, which defines version 10, is moved above the branch.  */
#define HOISTING(TYPE, HEAD, BRANCH, STATEMENT)                               \
  TRIANGLE (HEAD ";" BRANCH, STATEMENT, RETURNS (TYPE, "2:0 3:" TYPE "10")),  \
    TRIANGLE (HEAD ";" STATEMENT ";" BRANCH, "",                              \
	      RETURNS (TYPE, "2:0 3:" TYPE "10"))

/* The same for a store with TRAIT, after one with EARLIER_TRAIT.  */
#define PUTTING_BACK(EARLIER_TRAIT, TRAIT)                                    \
  TRIANGLE ("store p3 0 " EARLIER_TRAIT "; if ne u1 0", "store p3 u2 " TRAIT, \
	    "return"),                                                        \
    DIAMOND ("store p3 0 " EARLIER_TRAIT "; if ne u1 0", "", "u10 = load p3", \
	     "u11 = phi 3:u2 5:u10; store p3 u11 " TRAIT "; return")

/* CODE follows an arm that is taken only if u1 is not 0.  */
#define AFTER_CHOICE(CODE)                                                    \
  "bb 2; if ne u1 0; goto 5 6; bb 5; u11 = copy u1; range u11 1 255; goto 6;" \
  "bb 6; u12 = phi 2:0 5:u11; u13 = or u12 %s; call;" CODE                    \
  "; goto 4; bb 4;" RETURNS ("u", "6:0 3:u10")

/* A load of FIELD from the byte just stored gives way to VALUE.  */
#define FORWARDING(ORDER, FIELD, VALUE)                                       \
  ORDER "; bb 2; store p3 u1; u10 = load p3 " FIELD "; return u10",           \
    ORDER "; bb 2; u11 = copy u1; store p3 u11; u10 = " VALUE "; return u10"

/* A load is speculated beside one of FIELD, which is in the same region.  */
#define HOISTING_FIELD(ORDER, FIELD)                                          \
  TRIANGLE (ORDER "; u11 = load p3 " FIELD "; if ne u11 0",                   \
	    "u10 = load p3 [%s+8]", RETURNS ("u", "2:0 3:u10")),              \
    TRIANGLE (ORDER "; u10 = load p3 [%s+8]; u11 = load p3 " FIELD            \
		    "; if ne u11 0",                                          \
	      "", RETURNS ("u", "2:0 3:u10"))

#define ABNORMAL(MIDDLE)                                                      \
  "bb 2; u10 = add u1 1; call; goto 3 4:abnormal; bb 3;" MIDDLE               \
  "; call u13; goto 4:abnormal; bb 4;" RETURNS ("u", "2:u10 3:u11")

static const struct twins cases[] = {
  { "a minimum", TRIANGLE ("if lt s1 s2", "", RETURNS ("s", "2:s2 3:s1")),
    FLAT ("s10 = %s s1 s2", RETURNS ("s", "2:s10")), "min", "max",
    NEW_RESULT },
  { "a clamp", TRIANGLE ("if le u1 63", "", RETURNS ("u", "2:63 3:u1")),
    FLAT ("u10 = min u1 %s", RETURNS ("u", "2:u10")), "63", "64", NEW_RESULT },
  { "an absolute value",
    TRIANGLE ("if lt s1 %s", "s10 = neg s1", RETURNS ("s", "2:s1 3:s10")),
    FLAT ("s11 = abs s1", RETURNS ("s", "2:s11")), "1", "2", NEW_RESULT },
  { "a float's sign at zero",
    TRIANGLE ("if lt f1 0", "f10 = neg f1", RETURNS ("f", "2:f1 3:f10")),
    FLAT ("b11 = lt f1 0; f10 = neg f1; f12 = %s", RETURNS ("f", "2:f12")),
    "select b11 f10 f1", "abs f1", NEW_RESULT },
  { "the sign of a NaN",
    TRIANGLE ("if ne f1 f1", "f10 = neg f1", RETURNS ("f", "2:f1 3:f10")),
    FLAT ("b11 = ne f1 f1; f10 = neg f1; f12 = %s", RETURNS ("f", "2:f12")),
    "select b11 f10 f1", "copy f1", OTHER_NAN },
  { "the sign of a computed NaN",
    TRIANGLE ("f13 = add f1 f2; if ne f13 f13", "f10 = abs f13",
	      RETURNS ("f", "2:f13 3:f10")),
    FLAT ("f13 = add f1 f2; b11 = ne f13 f13; f10 = abs f13; f12 = %s",
	  RETURNS ("f", "2:f12")),
    "select b11 f10 f13", "copy f13", OTHER_NAN },
  { "the sign of a stored NaN",
    TRIANGLE ("if ne f1 f1", "f10 = neg f1; store p3 f10; call", "return"),
    TRIANGLE ("if ne f1 f1", "f11 = %s f1; store p3 f11; call", "return"),
    "neg", "copy", OTHER_NAN },
  { "a neutral element",
    TRIANGLE ("if ne u1 %s", "u10 = mul u1 u2", RETURNS ("u", "2:u2 3:u10")),
    FLAT ("u10 = mul u1 u2", RETURNS ("u", "2:u10")), "1", "0", NEW_RESULT },
  { "factoring",
    DIAMOND ("if lt u1 u2", "u10 = neg u1", "u11 = %s u2",
	     RETURNS ("u", "3:u10 5:u11")),
    DIAMOND ("if lt u1 u2", "", "",
	     "u12 = phi 3:u1 5:u2; u20 = neg u12; return u20"),
    "neg", "not", NEW_RESULT },
  { "an inverted branch",
    "bb 2; if lt u1 u2; goto 3 4; bb 3; return 1; bb 4; return 2",
    "bb 2; if %s u2 u1; goto 4 3; bb 3; return 1; bb 4; return 2", "le", "lt",
    PG_REFUTED, "it changes which way the code goes" },
  { "a user that cannot tell",
    TRIANGLE ("if eq u1 3", "",
	      "u20 = phi 2:u1 3:4; b21 = lt u20 %s; return b21"),
    FLAT ("", "u20 = phi 2:u1; b21 = lt u20 %s; return b21"), "5", "4",
    NEW_RESULT },
  { "PHIs that swap round a loop",
    "bb 2; goto 3; bb 3; u10 = phi 2:u1 3:u11; u11 = phi 2:u2 3:u10; call u10;"
    "if lt u10 u11; goto 3 4; bb 4; return u11",
    "bb 2; goto 3; bb 3; u10 = phi 2:u1 3:u12; u11 = phi 2:u2 3:u10; call u10;"
    "u12 = copy %s; if lt u10 u11; goto 3 4; bb 4; return u11",
    "u11", "u10", NEW_RESULT },
  { "a value that only the next round of its own region reads",
    "bb 2; goto 3; bb 3; u10 = phi 2:u1 3:u11; u12 = call; u11 = add u10 1;"
    "if lt u10 u12; goto 3 4; bb 4; return",
    "bb 2; goto 3; bb 3; u10 = phi 2:u1 3:u13; u14 = phi 2:0 3:0; u12 = call;"
    "u13 = add %s u10; if lt u10 u12; goto 3 4; bb 4; return",
    "1", "2", NEW_RESULT },
  { "duplicate PHIs that are merged",
    TRIANGLE ("if lt u1 u2", "",
	      "u10 = phi 2:u1 3:u2; u11 = phi %s; return u10 u11"),
    TRIANGLE ("if lt u1 u2", "",
	      "u10 = phi 2:u1 3:u2; u11 = copy u10; return u10 u11"),
    "3:u2 2:u1", "2:u2 3:u1", NEW_RESULT },

  { "a speculated division",
    HOISTING ("u", "", "if ne u1 0", "u10 = div u2 %s"), "3", "u1", PG_REFUTED,
    "it adds an undefined division" },
  { "a recorded range of an input",
    HOISTING ("s", "range s1 0 %s", "if lt s1 s2", "s10 = add s1 1"), "126",
    "127", PG_REFUTED, "it adds a signed overflow" },
  { "the definition of an input",
    HOISTING ("u", "u11 = %s u1 1; call", "if ne u11 0", "u10 = div u2 u11"),
    "or", "xor", PG_REFUTED, "it adds an undefined division" },
  { "a range that moves with its name",
    HOISTING ("u", "range u10 0 7", "if lt u1 8", "u10 = and u1 %s"), "7",
    "15", PG_REFUTED, "it leaves a recorded range that no longer holds" },
  { "a speculated comparison of floats",
    HOISTING ("b", "b11 = %s f1 f2", "if ne u3 0", "b10 = lt f2 f1"), "le",
    "eq", PG_REFUTED, "it adds a floating-point trap" },
  { "a speculated comparison that is quiet",
    HOISTING ("b", "%s", "if ne u3 0", "b10 = eq f1 f2"), "b11 = ne f2 f1", "",
    PG_UNKNOWN,
    "it computes with an unused float that may be a signalling NaN" },
  { "a speculated load", HOISTING ("u", "", "if ne u1 0", "u10 = load %s"),
    "@1", "p3", NOT_READABLE },
  { "a load from memory that may be freed",
    HOISTING ("u", "u11 = load p3; %s", "if ne u11 0", "u10 = load p3"), "",
    "call", NOT_READABLE },
  { "a dominating condition",
    "bb 2; if %s u1 0; goto 5 6; bb 5; if lt u2 9; goto 3 4;"
    "bb 3; u10 = div u2 u1; goto 4; bb 4;" RETURNS (
      "u", "5:0 3:u10") "; bb 6; return",
    "bb 2; if %s u1 0; goto 5 6; bb 5; u10 = div u2 u1; if lt u2 9; goto 3 4;"
    "bb 3; goto 4; bb 4;" RETURNS ("u", "5:0 3:u10") "; bb 6; return",
    "ne", "eq", PG_REFUTED, "it adds an undefined division" },
  { "a division moved above a call", "bb 2; call; u10 = div u1 %s; return u10",
    "bb 2; u10 = div u1 %s; call; return u10", "2", "u2", PG_REFUTED,
    "it adds an undefined division" },
  { "a range that holds only in an earlier arm",
    AFTER_CHOICE ("if lt u2 9; goto 3 4; bb 3; u10 = div u2 u13"),
    AFTER_CHOICE ("u10 = div u2 u13; if lt u2 9; goto 3 4; bb 3"), "1", "0",
    PG_REFUTED, "it adds an undefined division" },
  { "an uninitialised argument",
    TRIANGLE ("if lt u1 u2", "", RETURNS ("u", "2:u9 3:u1")),
    FLAT ("", RETURNS ("u", "2:%s")), "u1", "u9", NEW_RESULT },
  { "an uninitialised boolean",
    TRIANGLE ("if ne b1 0", "", RETURNS ("b", "2:0 3:%s")),
    FLAT ("b10 = and b1 %s", RETURNS ("b", "2:b10")), "b2", "b9", PG_REFUTED,
    "it computes with an uninitialised value" },

  { "sunk stores",
    DIAMOND ("if lt u1 u2", "store p3 u1", "store p3 u2", "return"),
    DIAMOND ("if lt u1 u2", "", "", "u10 = phi %s; store p3 u10; return"),
    "3:u1 5:u2", "3:u2 5:u1", NEW_MEMORY },
  { "stores that change places", "bb 2; store %s 1; store @1 2; return",
    "bb 2; store @1 2; store %s 1; return", "@2", "p3", NEW_MEMORY },
  { "a store moved below a call", "bb 2; store @1 1; %s; return",
    "bb 2; %s; store @1 1; return", "u10 = neg u1", "call", NEW_MEMORY },
  { "an unconditional store to a variable", STORE_ELIMINATION ("", "%1$s"),
    "@2", "@1", PG_REFUTED,
    "it adds a store that may race with another thread" },
  { "an unconditional store after an access", STORE_ELIMINATION ("%s", "p3"),
    "store p3 0", "u12 = load p3", PG_REFUTED,
    "it adds a store to memory that may not be writable" },
  { "an unconditional store after a call",
    STORE_ELIMINATION ("store p3 0; %s", "p3"), "", "call", PG_REFUTED,
    "it adds a store to memory that may not be writable" },
  { "a store with padding", PUTTING_BACK ("%s", "padded"), "padded", "",
    PG_REFUTED,
    "it stores back a value that lacks some of the bytes it overwrites" },
  { "a store with a type", PUTTING_BACK ("%s", "typed"), "typed", "",
    PG_REFUTED,
    "it adds a store that may change the type of what is in memory" },
  { "a store that claims more than before", "bb 2; store p3 u1 %s; return",
    "bb 2; u10 = copy u1; store p3 u10 typed; return", "typed", "", PG_UNKNOWN,
    "it changes the type or alignment of an access" },
  { "a speculated load that may throw",
    HOISTING ("u", "", "if ne u1 0", "u10 = load %s throwing"), "@1", "p3",
    PG_UNKNOWN, "it moves a statement that may throw" },
  { "an argument on an exception's edge",
    "bb 2; u10 = add u1 0; call; goto 3 4:eh; bb 3; goto 4; bb 4;" RETURNS (
      "u", "2:u10 3:0"),
    "bb 2; u10 = add u1 0; call; goto 3 4:eh; bb 3; goto 4; bb 4;" RETURNS (
      "u", "2:%s 3:0"),
    "u1", "u2", NEW_RESULT },
  { "a name of an abnormal PHI that lives longer",
    ABNORMAL ("u11 = not u1; u13 = add u1 1"),
    ABNORMAL ("u11 = not u1; u13 = %s"), "add 1 u1", "copy u10", PG_REFUTED,
    "it makes names tied by abnormal edges overlap" },
  { "a dropped call", TRIANGLE ("if lt u1 u2", "%s", "return"),
    FLAT ("", "return"), "u10 = neg u1", "call", PG_REFUTED,
    "it adds or drops a side effect" },

  { "the first bits of a little-endian byte",
    FORWARDING ("%s", "[0+4]", "and u1 15"), "", "big-endian", NEW_RESULT },
  { "the first bits of a big-endian byte",
    FORWARDING ("%s", "[0+4]", "div u1 16"), "big-endian", "", NEW_RESULT },
  { "the last bits of a big-endian byte",
    FORWARDING ("big-endian", "[%s]", "and u1 7"), "5+3", "4+3", NEW_RESULT },
  { "the next byte of big-endian memory",
    "big-endian; bb 2; u10 = load p3 [8+8]; return u10",
    "big-endian; bb 2; p11 = %s p3 1; u10 = load p11; return u10", "add",
    "sub", NEW_RESULT },
  { "a later field of a little-endian record", HOISTING_FIELD ("", "[0+8]"),
    "8", "16", NOT_READABLE },
  { "a later field of a big-endian record",
    HOISTING_FIELD ("big-endian", "[0+8]"), "8", "16", NOT_READABLE },
  { "an earlier field of a big-endian record",
    HOISTING_FIELD ("big-endian", "[24+8]"), "16", "8", NOT_READABLE },

  { "a points-to set that is handed to another name",
    "bb 2; p10 = add p3 1; points p10 1; p11 = copy p10; return p11",
    "bb 2; p11 = add p3 1; points p11 %s; return p11", "1", "2",
    FACT_NOT_MODELLED },
  { "a points-to set that is handed to another value",
    "bb 2; p10 = add p3 1; points p10 1; return p10",
    "bb 2; p11 = add p3 %s; points p11 1; p10 = sub p3 -1; points p10 1; "
    "return p10",
    "1", "2", FACT_NOT_MODELLED },
  { "a points-to set that moves with its name",
    TRIANGLE ("if ne u1 0", "p10 = add p3 1; points p10 1",
	      RETURNS ("p", "2:0 3:p10")),
    TRIANGLE ("p10 = add p3 1; points p10 %s; if ne u1 0", "",
	      RETURNS ("p", "2:0 3:p10")),
    "1", "2", FACT_NOT_MODELLED },

  { "an operation that is not modelled",
    TRIANGLE ("if eq u1 u2", "u10 = mystery u1", RETURNS ("u", "2:0 3:u10")),
    TRIANGLE ("if eq u1 u2", "u10 = mystery %s", RETURNS ("u", "2:0 3:u10")),
    "u2", "u3", NOT_MODELLED },
  { "an input that is not modelled",
    HOISTING ("u", "u11 = %s; call", "if ne u2 0", "u10 = div u2 u11"),
    "or u1 1", "mystery u1", NOT_MODELLED },
  { "a fault that shows whatever that input is",
    TRIANGLE ("u11 = mystery u1; call; if ne u2 0", "u10 = add u11 1",
	      RETURNS ("u", "2:u11 3:u10")),
    FLAT ("u11 = mystery u1; call; b12 = %s u2 0; u13 = add u11 1; u10 = "
	  "select b12 u13 u11",
	  RETURNS ("u", "2:u10")),
    "ne", "eq", NEW_RESULT },
  { "a call with another argument", "bb 2; u10 = add u1 0; call u10; return",
    "bb 2; u10 = copy u1; call %s; return", "u10", "u2", PG_UNKNOWN,
    "it replaces or reorders statements with side effects" },
  { "a new range for a parameter", "bb 2; u10 = add u1 0; return u10",
    "bb 2; u10 = copy u1; return u10; %s", "", "range u1 0 7", PG_UNKNOWN,
    "it records a new fact about a loop or a parameter" },
  { "broken dominance",
    TRIANGLE ("if ne u1 0", "u10 = neg u1", RETURNS ("u", "2:0 3:u10")),
    TRIANGLE ("if ne u1 0", "u10 = neg u1", RETURNS ("u", "2:%s 3:u10")), "u1",
    "u10", PG_REFUTED,
    "it uses a value that its definition does not dominate" },
  { "a store of one arm of a diamond",
    DIAMOND ("if ne u1 0", "store @2 u2", "%s", "return"),
    DIAMOND ("if ne u1 0", "", "u10 = load @2; u12 = copy u10",
	     "u11 = phi 3:u2 5:u12; store @2 u11; return"),
    "u10 = load @2; store @2 u10", "", PG_FORBIDDEN,
    "it makes the store of one arm unconditional, which is only valid for "
    "triangles" },
};

static struct pg_change *
lower (const char *before, const char *after, const char *filling)
{
  return lower_change (parse_program (pg_format (arena, before, filling)),
		       parse_program (pg_format (arena, after, filling)));
}

static const struct pg_judgement *
judge (struct pg_change *change)
{
  pg_check_change (change, &pg_phiopt);
  return worst_judgement (change);
}

static void
check_twins (const void *data)
{
  const struct twins *twins = data;
  struct pg_change *good = lower (twins->before, twins->after, twins->good);
  EXPECT_TEXT (pg_why_not_proved (judge (good)), NULL);
  EXPECT (worst_judgement (good)->verdict == PG_PROVED);
  EXPECT (good->regions.length && !good->was_broken_before);

  const struct pg_judgement *bad
    = judge (lower (twins->before, twins->after, twins->bad));
  EXPECT_TEXT (pg_why_not_proved (bad), twins->reason);
  EXPECT (bad->verdict == twins->verdict);
  EXPECT (bad->verdict != PG_REFUTED || bad->witness);
}

static void
no_change_makes_no_region (void)
{
  const char *text = DIAMOND ("if lt u1 u2", "call", "store p3 0", "return");
  struct pg_change *change = lower (text, text, "");
  EXPECT (judge (change)->verdict == PG_PROVED && !change->regions.length);
}

static void
a_witness_has_the_least_input (void)
{
  struct pg_change *change
    = lower (TRIANGLE ("if le u1 63", "", RETURNS ("u", "2:63 3:u1")),
	     FLAT ("", RETURNS ("u", "2:u1")), "");
  EXPECT_TEXT (judge (change)->witness,
	       "with u = 64, u was 63 and would be 64");
}

static enum pg_verdict
resolve_diamond (const char *way_to_arm, bool folds_diamonds)
{
#define PRELUDE "if eq u3 0; goto 6 %s; bb 7; return; bb 6;"
  struct pg_change *change = lower (
    DIAMOND (PRELUDE "if eq u1 u2", "", "", RETURNS ("u", "3:u1 5:u2")),
    "bb 2;" PRELUDE "if ne 0 0; goto 3:dead 5; bb 3; goto 4; bb 5; goto 4;"
    "bb 4;" RETURNS ("u", "3:u1 5:u2"),
    way_to_arm);
#undef PRELUDE
  change->folds_diamonds = folds_diamonds;
  return judge (change)->verdict;
}

static void
only_newer_compilers_may_resolve_a_closed_diamond (void)
{
  EXPECT (resolve_diamond ("7", true) == PG_PROVED);
  EXPECT (resolve_diamond ("7", false) == PG_FORBIDDEN);
  EXPECT (resolve_diamond ("5", true) == PG_FORBIDDEN);
}

static void
conditionals_in_a_row_are_judged_apart (void)
{
  struct pg_change *change = lower (
    TRIANGLE ("if lt u1 u2", "",
	      "u10 = phi 2:u2 3:u1; if lt u10 u3; "
	      "goto 5 6;") "bb 5; goto 6; bb "
			   "6;" RETURNS ("u", "4:u3 "
					      "5:u10"),
    FLAT ("u11 = min u1 u2", "u10 = phi 2:u11; u12 = max u10 u3; "
			     "goto 6;") "bb 6;" RETURNS ("u", "4:u12"),
    "");
  pg_check_change (change, &pg_phiopt);
  EXPECT (change->regions.length == 2);
  PG_FOR_EACH (region, change->regions)
    {
      EXPECT (region->rewrites.length == 1);
      const struct pg_rewrite *rewrite = region->rewrites.at;
      EXPECT (rewrite->kind == PG_MIN_MAX_REWRITE
	      && rewrite->shape.kind == PG_TRIANGLE);
      EXPECT (region->judgement.verdict
	      == (rewrite->block == 2 ? PG_PROVED : PG_REFUTED));
    }
}

static void
earlier_damage_is_not_blamed_on_the_pass (void)
{
  struct pg_change *change = lower (
    TRIANGLE ("call u30; if lt u1 u2", "", RETURNS ("u", "2:u2 3:u1")),
    FLAT ("call u30; u10 = min u1 u2", RETURNS ("u", "2:u10")), "");
  EXPECT (judge (change)->verdict == PG_PROVED && change->was_broken_before);
}

/* Block 3 heads a loop with the latch 4.  The way back through block 5, which
   started the loop afresh, is removed.  */

static const char *
merge_loops (struct pg_loop old, struct pg_loop new)
{
  struct pg_change *change
    = lower ("bb 2; goto 3; bb 3; u10 = call; if ne u10 0; goto 4 5; bb 4; "
	     "goto 3; bb 5; goto 3",
	     "bb 2; goto 3; bb 3; u10 = call; goto 4; bb 4; goto 3", "");
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      struct pg_function *fn = (struct pg_function *) change->functions[side];
      fn->n_loops = 2;
      fn->loops = PG_NEW (arena, struct pg_loop, fn->n_loops);
      fn->loops[1] = side == PG_BEFORE ? old : new;
      fn->blocks[3].loop = fn->blocks[4].loop = 1;
    }
  return pg_why_not_proved (judge (change));
}

static void
a_loop_that_runs_longer_must_lose_its_bound (void)
{
  const struct pg_loop unbounded = { .header = 3 };
  const struct pg_loop bounded = { 3, .has_bound = true, .bound = 7 };
  const struct pg_loop finite = { 3, .is_finite = true };
  EXPECT_TEXT (merge_loops (bounded, unbounded), NULL);
  EXPECT_TEXT (merge_loops (bounded, bounded),
	       "it leaves a loop bound that no longer holds");
  EXPECT_TEXT (merge_loops (unbounded, finite),
	       "it records a new fact about a loop or a parameter");
}

/* The boolean is as uninitialised after many PHIs as after one.  */

static void
an_uninitialized_value_is_followed_through_PHIs (void)
{
  const char *phis = "bb 2; goto 10; bb 10; b10 = phi 2:b9;";
  for (unsigned b = 11; b <= 16; b++)
    phis = pg_format (arena, "%s goto %u; bb %u; b%u = phi %u:b%u;", phis, b,
		      b, b, b - 1, b - 1);
  struct pg_change *change = lower (
    "%s if ne b1 0; goto 3 4; bb 3; goto 4; bb 4;" RETURNS ("b", "16:0 3:b16"),
    "%s b17 = and b1 b16; goto 4; bb 4;" RETURNS ("b", "16:b17"), phis);
  EXPECT (judge (change)->verdict != PG_PROVED);
}

/* However many conditions lie between, the first still rules out a divisor of
   0, so there is no witness.  */

static void
a_distant_condition_prevents_a_refutation (void)
{
  const char *tests = "bb 2; if ne u1 0; goto 6 5; bb 5; return;";
  unsigned b = 6;
  for (; b < MAX_BLOCKS - 1; b++)
    tests = pg_format (arena, "%s bb %u; if ne u1 %u; goto %u 5;", tests, b, b,
		       b + 1);
  tests = pg_format (arena, "%s bb %u", tests, b);
  struct pg_change *change = lower ("%s; if lt u2 9; goto 3 4; bb 3; u10 = "
				    "div u2 u1; call u10; goto 4; bb 4",
				    "%s; u10 = div u2 u1; if lt u2 9; goto 3 "
				    "4; bb 3; call u10; goto 4; bb 4",
				    tests);
  EXPECT (!pg_is_finding (judge (change)->verdict));
}

int
main (void)
{
  RUN_CASES (check_twins, cases);
  RUN (no_change_makes_no_region);
  RUN (a_witness_has_the_least_input);
  RUN (only_newer_compilers_may_resolve_a_closed_diamond);
  RUN (conditionals_in_a_row_are_judged_apart);
  RUN (earlier_damage_is_not_blamed_on_the_pass);
  RUN (a_loop_that_runs_longer_must_lose_its_bound);
  RUN (an_uninitialized_value_is_followed_through_PHIs);
  RUN (a_distant_condition_prevents_a_refutation);
}
