/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checker against an interpreter.  Whatever is done to a function, if the
   checker proves it then no input may show a difference.  */

#include <stdio.h>

#include "support/generate.h"
#include "support/search.h"

static const struct pg_pass *checked_pass;
static unsigned n_proved, n_different, n_caught_by_prover;

/* By the kind of a sole edit.  */
static struct tally
{
  unsigned n_made, n_proved, n_caught[DIFFERENCES];
} tallies[EDIT_KINDS];

static void
print_failure (const struct program *before, const struct program *after,
	       const struct inputs *inputs, enum difference difference)
{
  static const char *const what[DIFFERENCES]
    = { [OTHER_BEHAVIOR] = "behaves differently",
	[LESS_PROVENANCE] = "loses provenance",
	[STRICTER_TYPE] = "has a stricter type" };
  printf ("  proved for %s, but %s with", checked_pass->name,
	  what[difference]);
  for (unsigned i = FIRST_INTEGER; i <= SECOND_POINTER; i++)
    printf (i < POINTER ? " %d," : " %d reaching %#x,",
	    inputs->parameters[i].number, inputs->parameters[i].reach);
  printf (" in world %u:\n", inputs->world);
  print_program (before);
  puts ("  became");
  print_program (after);
}

/* Check the change from BEFORE to AFTER, and count it as one of KIND.  */

static void
check_edit (enum theme theme, enum edit_kind kind,
	    const struct program *before, const struct program *after)
{
  struct pg_change *change = lower_change (before, after);
  change->folds_diamonds = true;
  pg_check_change (change, checked_pass);
  EXPECT (!change->was_broken_before);
  bool is_proved = worst_judgement (change)->verdict == PG_PROVED;

  struct inputs inputs = { 0 };
  enum difference difference = theme == ARITHMETIC
				 ? try_all_integers (before, after, &inputs)
				 : try_some_pointers (before, after, &inputs);
  if (is_proved && difference)
    print_failure (before, after, &inputs, difference);
  EXPECT (!(is_proved && difference));
  n_proved += is_proved && change->regions.length;
  n_different += difference != NO_DIFFERENCE;
  n_caught_by_prover += difference && !change->is_unfinished;
  tallies[kind].n_made++;
  tallies[kind].n_proved += is_proved && change->regions.length;
  tallies[kind].n_caught[difference] += !change->is_unfinished;
}

static struct program *
copy_program (const struct program *program)
{
  struct program *copy = PG_NEW (arena, struct program, 1);
  *copy = *program;
  return copy;
}

static void
check_random_edits (void)
{
  char type = one_in (3) ? 's' : 'u';
  const struct program *before = random_program (ARITHMETIC, type);
  struct program *after = copy_program (before);
  for (unsigned n = one_in (2) ? 1 : 2 + random_below (2); n > 0; n--)
    edit_at_random (after, type);
  check_edit (ARITHMETIC, GENERAL_EDIT, before, after);
}

/* Each pass cuts and groups the changes in its own way.  */
static const struct scene
{
  const char *name;
  const struct pg_pass *pass;
} scenes[] = { { "what is proved for phiopt behaves the same", &pg_phiopt },
	       { "and for ifcombine", &pg_ifcombine },
	       { "and for phiprop", &pg_phiprop },
	       { "and for reassoc", &pg_reassoc },
	       { "and for sink", &pg_sink },
	       { "and for forwprop", &pg_forwprop },
	       { "and for tail merging", &pg_tail_merging } };

static void
what_is_proved_behaves_the_same (const void *data)
{
  checked_pass = ((const struct scene *) data)->pass;
  unsigned n = for_each_seed (3000, check_random_edits);
  expect_share ("changed and proved", n_proved, n,
		checked_pass->is_by_statement ? 10 : 15);
  expect_share ("behaves differently", n_different, n, 15);
  expect_share ("of those, in valid SSA form", n_caught_by_prover, n_different,
		50);
}

/* An edit that must often be proved, and often be rejected where the
   interpreter finds DIFFERENCE; both in percent of such edits.  */
struct quota
{
  const char *name;
  enum edit_kind kind;
  enum difference difference;
  unsigned proved, caught;
};

static const struct memory_scene
{
  const char *name;
  enum theme theme;
  char type;
  unsigned n_seeds;
  struct quota quotas[EDIT_KINDS];
} memory_scenes[]
  = { { "what is proved keeps the provenance of pointers",
	POINTERS,
	'p',
	6000,
	{ { "an equal pointer", EQUAL_OPERAND, LESS_PROVENANCE, 20, 8 },
	  { "a respelt address", RESPELT_ADDRESS, LESS_PROVENANCE, 25, 6 },
	  { "exchanged accesses", EXCHANGED_ACCESSES, LESS_PROVENANCE, 5, 2 },
	  { "other edits", GENERAL_EDIT, LESS_PROVENANCE, 10, 3 } } },
      { "and of integers made from them",
	CAST_POINTERS,
	'p',
	3000,
	{ { "an equal address", EQUAL_OPERAND, LESS_PROVENANCE, 20, 8 },
	  { "other edits", GENERAL_EDIT, LESS_PROVENANCE, 10, 3 } } },
      { "and the types in memory",
	ALIAS_TYPES,
	'u',
	6000,
	{ { "another type or path", RETYPED_ACCESS, STRICTER_TYPE, 10, 15 },
	  { "exchanged accesses", EXCHANGED_ACCESSES, STRICTER_TYPE, 15, 6 },
	  { "a value stored back", STORE_BACK, STRICTER_TYPE, 25, 8 },
	  { "a dropped store", DROPPED_STORE, STRICTER_TYPE, 3, 8 },
	  { "a speculated load", SPECULATED_LOAD, STRICTER_TYPE, 8, 20 },
	  { "other edits", GENERAL_EDIT, STRICTER_TYPE, 5, 4 } } } };

static const struct memory_scene *memory_scene;

static void
check_random_memory_edits (void)
{
  checked_pass = one_in (2) ? &pg_phiopt : ONE_OF (scenes).pass;
  char type = memory_scene->type;
  const struct program *before = random_program (memory_scene->theme, type);
  struct program *after = copy_program (before);
  enum edit_kind kind = GENERAL_EDIT;
  if (!one_in (4))
    kind = edit_memory_at_random (after, type);
  if (kind == GENERAL_EDIT || one_in (6))
    {
      edit_at_random (after, type);
      kind = GENERAL_EDIT;
    }
  check_edit (memory_scene->theme, kind, before, after);
}

static void
what_is_proved_leaves_as_much_usable (const void *data)
{
  memory_scene = data;
  unsigned n
    = for_each_seed (memory_scene->n_seeds, check_random_memory_edits);
  for (const struct quota *quota = memory_scene->quotas; quota->name; quota++)
    {
      const struct tally *tally = &tallies[quota->kind];
      expect_share (quota->name, tally->n_made, n, 3);
      expect_share ("  proved", tally->n_proved, tally->n_made, quota->proved);
      expect_share ("  wrong, and rejected",
		    tally->n_caught[quota->difference], tally->n_made,
		    quota->caught);
    }
}

int
main (void)
{
  RUN_CASES (what_is_proved_behaves_the_same, scenes);
  RUN_CASES (what_is_proved_leaves_as_much_usable, memory_scenes);
}
