/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The converse of soundness.c.  Whatever is done to a function, if the checker
   refutes it then the interpreter, given the witness's inputs, must show the
   very difference that the witness claims.

   A witness is about one region, and is read here from its text.  It leaves
   open what it does not mention, and where a pointer leads, so those are
   searched for.  Broken SSA form has no inputs; ssa-random.c covers that.  */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "support/generate.h"
#include "support/interpret.h"

enum
{
  N_GUESSES = 200000,
  N_GUESSES_TO_REACH = 2000,
  HEAP_CELLS = (1 << GLOBAL_CELL) - (1 << HEAP_CELL)
};

enum claim_kind
{
  OTHER_VALUE,
  OTHER_MEMORY,
  OTHER_EXIT,
  OTHER_CALLS,
  FALSE_RANGE,
  NEW_FAULT,
  NEW_LOAD,
  NEW_STORE,
  OTHER_TYPE,
  CLAIM_KINDS
};

/* How a witness words each kind, with "%" for each of its numbers, "$" for a
   name and "*" for the rest.  */
static const char *const wordings[CLAIM_KINDS] = {
  [OTHER_VALUE] = "$ was % and would be %",
  [OTHER_MEMORY] = "a value in memory was % and would be %",
  [OTHER_EXIT] = "control went on to block % and would go to block %",
  [OTHER_CALLS] = "% calls or volatile accesses would run in place of %",
  [FALSE_RANGE] = "$ would be %, outside the range *",
  [NEW_FAULT] = "the old code is defined and the new code is not",
  [NEW_LOAD]
  = "the old code did not load from that place, and the new code does",
  [NEW_STORE]
  = "the old code did not store to that place, and the new code does",
  [OTHER_TYPE]
  = ("the old code can read what was stored in that place as another "
     "type, and the new code cannot"),
};

struct phrase
{
  char type;
  unsigned name;
  int numbers[2];
};

struct witness
{
  unsigned n_inputs;
  struct phrase inputs[MAX_HINTS], claim;
  enum claim_kind kind;
  enum pg_reason reason;
};

static enum theme theme;
static unsigned n_shown[CLAIM_KINDS], n_dead, n_retyping_stores;

/* If *TEXT starts with WORDING, move it past that and fill in PHRASE.  */

static bool
read_phrase (const char **text, const char *wording, struct phrase *phrase)
{
  char *rest = (char *) *text;
  for (int *number = phrase->numbers; *wording; wording++)
    {
      const char *start = rest;
      if (*wording == '$' && *rest)
	{
	  phrase->type = *rest;
	  phrase->name = strtoul (++start, &rest, 10);
	  /* An ambiguous name has its version again, as in "u10_10".  */
	  rest += strspn (rest, "_0123456789");
	}
      else if (*wording == '%')
	*number++ = (int) strtol (start, &rest, 0);
      else if (*wording == '*')
	rest += strlen (rest);
      else
	rest += *rest == *wording;
      if (rest == start)
	return false;
    }
  *text = rest;
  return true;
}

static bool
read_witness (const char *text, struct witness *witness)
{
  struct phrase input;
  read_phrase (&text, "with ", &input);
  while (read_phrase (&text, "$ = %, ", &input))
    if (input.type != 'p')
      {
	EXPECT (witness->n_inputs < MAX_HINTS - 2);
	witness->inputs[witness->n_inputs++] = input;
      }
  for (witness->kind = 0; witness->kind < CLAIM_KINDS; witness->kind++)
    if (read_phrase (&text, wordings[witness->kind], &witness->claim))
      return !*text;
  return false;
}

/* The part of PROGRAM that the witness of REGION runs through.  */

static struct stretch
find_stretch (const struct pg_change *change, unsigned region,
	      enum pg_side side, const struct program *program)
{
  pg_numbers path = change->regions.at[region].judgement.paths[side];
  EXPECT (path.length);
  const struct pg_cuts *cuts = &change->cuts[path.at[0]];
  struct stretch stretch
    = { program, path.at[0], .from = cuts->from[side], .to = cuts->to[side] };
  if (cuts->body_region == region && cuts->reaches_end)
    stretch.to = WHOLE_BLOCK;
  else if (path.length > 1)
    stretch.target = path.at[1];

  for (unsigned b = 0; b < MAX_BLOCKS; b++)
    {
      cuts = &change->cuts[b];
      if (cuts->top_region == region && cuts->joins_top)
	stretch.lengths[b] = WHOLE_BLOCK;
      else if (cuts->top_region == region && side == PG_AFTER)
	stretch.lengths[b] = cuts->top_length[PG_AFTER];
    }
  return stretch;
}

static bool
holds (const struct state *state, unsigned name, int value)
{
  return state->is_set[name]
	 && (state->values[name].number - value) % (1 << RANDOM_WIDTH) == 0;
}

/* An input is a name's value at the start, or what a load or a call gave.  */

static bool
has_inputs (const struct witness *witness, const struct history *histories)
{
  for (unsigned i = 0; i < witness->n_inputs; i++)
    {
      const struct phrase *input = &witness->inputs[i];
      bool is_held = false;
      for (const struct history *h = histories; h < histories + PG_SIDES; h++)
	is_held |= holds (&h->start, input->name, input->numbers[0])
		   || holds (&h->states[h->n_events], input->name,
			     input->numbers[0]);
      if (!is_held)
	return false;
    }
  return true;
}

static bool
has_stricter_type (const struct state *old, const struct state *new)
{
  for (unsigned cell = 1; cell < N_CELLS; cell++)
    if (compare_cells (old->cells[cell], new->cells[cell]) == STRICTER_TYPE)
      return true;
  return false;
}

/* Whether the states OLD and NEW differ as WITNESS claims.  */

static bool
differ_so (const struct witness *witness, const struct state *old,
	   const struct state *new)
{
  const struct phrase *claim = &witness->claim;
  const int *numbers = claim->numbers;
  /* The result of a bad division may be given as any value.  */
  bool is_open = new->faults &DIVIDED_BADLY;
  switch (witness->kind)
    {
    case OTHER_VALUE:
      return numbers[0] != numbers[1] && holds (old, claim->name, numbers[0])
	     && (is_open || holds (new, claim->name, numbers[1]));
    case OTHER_MEMORY:
      for (unsigned cell = 1; cell < N_CELLS; cell++)
	if (numbers[0] != numbers[1]
	    && old->cells[cell].value.number == numbers[0]
	    && (is_open || new->cells[cell].value.number == numbers[1]))
	  return true;
      return false;
    case FALSE_RANGE:
      return is_open
	     || (new->faults &LEFT_RANGE &&holds (new, claim->name,
						  numbers[0]));
    case NEW_FAULT:
      return new->faults &(witness->reason == PG_ADDS_DIVISION ? DIVIDED_BADLY
							       : OVERFLOWED);
    case NEW_LOAD:
      return new->accessed & ~old->accessed &HEAP_CELLS;
    case NEW_STORE:
      return witness->reason == PG_CHANGES_DYNAMIC_TYPE
	       ? has_stricter_type (old, new)
	       : new->stored & ~old->stored;
    case OTHER_TYPE:
      return new->faults &READ_OTHER_TYPE;
    default:
      return false;
    }
}

/* The old code must be defined up to the difference.  Any call may be the last
   thing that the program does, so what follows one does not matter.  */

static bool
shows_claim (const struct witness *witness, const struct history *old,
	     const struct history *new)
{
  const int *numbers = witness->claim.numbers;
  unsigned n_shared
    = old->n_events < new->n_events ? old->n_events : new->n_events;
  bool is_open = new->states[new->n_events].faults &DIVIDED_BADLY;
  if (witness->kind == OTHER_EXIT)
    return !old->states[n_shared].faults && (int) old->last_block == numbers[0]
	   && (is_open || (int) new->last_block == numbers[1]);
  if (witness->kind == OTHER_CALLS)
    return !old->states[n_shared].faults && numbers[0] != numbers[1]
	   && (int) old->n_events == numbers[1]
	   && (is_open || (int) new->n_events == numbers[0]);
  for (unsigned i = 0; i <= n_shared && !old->states[i].faults; i++)
    if (differ_so (witness, &old->states[i], &new->states[i]))
      return true;
  return false;
}

/* The checker leaves out the dominating conditions that have nothing to do
   with a claim, so it may refute a rewrite of code that can never run.  */

static bool
is_dead (const struct stretch *stretches)
{
  struct history histories[PG_SIDES];
  for (struct guess guess = { 0 }; guess.world < N_GUESSES_TO_REACH;
       guess.world++)
    if (replay (stretches, &guess, histories))
      return false;
  return true;
}

static bool
can_show (const struct witness *witness, const struct stretch *stretches)
{
  struct guess guess = { .is_forced = is_dead (stretches) };
  n_dead += guess.is_forced;
  for (unsigned i = 0; i < witness->n_inputs; i++)
    guess.hints[guess.n_hints++]
      = (struct hint){ witness->inputs[i].name,
		       witness->inputs[i].numbers[0] };
  for (unsigned i = 0; i < 2; i++)
    guess.hints[guess.n_hints++]
      = (struct hint){ .value = witness->claim.numbers[i] };

  struct history histories[PG_SIDES];
  for (; guess.world < N_GUESSES; guess.world++)
    {
      /* The lowest bit of the world decides whether hints are taken.  */
      static const int cells[]
	= { HEAP_CELL, HEAP_CELL + 1, GLOBAL_CELL, GLOBAL_CELL + 1 };
      guess.pointers[0] = pointer_to (cells[guess.world / 2 % 4]);
      guess.pointers[1] = pointer_to (cells[guess.world / 8 % 4]);
      if (replay (stretches, &guess, histories)
	  && has_inputs (witness, histories)
	  && shows_claim (witness, &histories[PG_BEFORE],
			  &histories[PG_AFTER]))
	return true;
    }
  return false;
}

/* The region of CHANGE that is refuted while all others are proved, or
   PG_NONE.  A witness takes for granted that the others are right.  */

static unsigned
sole_refuted_region (const struct pg_change *change)
{
  unsigned refuted = PG_NONE;
  for (unsigned i = 0; i < change->regions.length; i++)
    {
      enum pg_verdict verdict = change->regions.at[i].judgement.verdict;
      if (verdict == PG_REFUTED && refuted == PG_NONE)
	refuted = i;
      else if (verdict != PG_PROVED)
	return PG_NONE;
    }
  return change->is_unfinished ? PG_NONE : refuted;
}

static void
check_random_witness (void)
{
  char type = one_in (3) ? 's' : 'u';
  struct program *before = random_program (theme, type);
  before->has_variable_per_name = true;
  struct program *after = PG_NEW (arena, struct program, 1);
  *after = *before;
  for (unsigned n = 1 + one_in (3); n > 0; n--)
    if (theme == ALIAS_TYPES && !one_in (4))
      edit_memory_at_random (after, type);
    else
      edit_at_random (after, type);

  struct pg_pass pass = pg_phiopt;
  pass.forbids = NULL;
  struct pg_change *change = lower_change (before, after);
  pg_check_change (change, &pass);
  unsigned region = sole_refuted_region (change);
  if (region == PG_NONE)
    return;

  const struct pg_judgement *judgement = &change->regions.at[region].judgement;
  const struct stretch stretches[PG_SIDES]
    = { find_stretch (change, region, PG_BEFORE, before),
	find_stretch (change, region, PG_AFTER, after) };
  struct witness witness = { .reason = judgement->reason };
  bool is_shown = read_witness (judgement->witness, &witness)
		  && can_show (&witness, stretches);
  if (!is_shown)
    {
      printf ("  refuted, but no run from block %u shows that %s: %s\n",
	      stretches[PG_BEFORE].block, pg_why_not_proved (judgement),
	      judgement->witness);
      print_program (before);
      puts ("  became");
      print_program (after);
    }
  EXPECT (is_shown);
  n_shown[witness.kind]++;
  n_retyping_stores += witness.reason == PG_CHANGES_DYNAMIC_TYPE;
}

static void
what_is_refuted_behaves_as_its_witness_says (void)
{
  unsigned n = for_each_seed (3000, check_random_witness), total = 0;
  for (unsigned kind = 0; kind <= NEW_STORE; kind++)
    {
      expect_share (wordings[kind], n_shown[kind], n, 0);
      total += n_shown[kind];
    }
  expect_share ("refuted and shown", total, n, 25);
  expect_share ("of those, in code that can run", total - n_dead, total, 90);
}

static void
so_does_what_is_refuted_for_its_types (void)
{
  theme = ALIAS_TYPES;
  unsigned n = for_each_seed (2000, check_random_witness);
  expect_share (wordings[OTHER_TYPE], n_shown[OTHER_TYPE], n, 2);
  expect_share (wordings[NEW_LOAD], n_shown[NEW_LOAD], n, 2);
  expect_share ("a store changes the type", n_retyping_stores, n, 0);
}

int
main (void)
{
  RUN (what_is_refuted_behaves_as_its_witness_says);
  RUN (so_does_what_is_refuted_for_its_types);
}
