/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compares the two traces of one path.  The new code must leave by the same
   exit, have the same effects in the same order, hand on the same values and
   memory, and be defined wherever the old code is.

   The traces are counted out in parts, and the path is proved only if a rule
   has ticked off each.  So a part that no rule is for gives `unknown'.  */

#include "core/refinement/rules.h"

enum part
{
  EVENT,
  PHI_AT_EXIT,
  EXPORT,
  MEMORY_AT_EXIT,
  HAZARD,
  NEW_ACCESS,
  OLD_ACCESS,
  CROSSING,
  PARTS
};

static bool
is_same_event (const struct pg_event *old, const struct pg_event *new)
{
  return old->extent == new->extent && !old->contents == !new->contents
	 && (old->extent || old->key == new->key)
	 && old->values.length == new->values.length;
}

unsigned
pg_count_same_events (const struct pg_run *run)
{
  const struct pg_trace *old = &run->traces[PG_BEFORE],
			*new = &run->traces[PG_AFTER];
  unsigned n_same = 0;
  while (n_same < old->events.length
	 && n_same < new->events.length &&is_same_event (
	      &old->events.at[n_same], &new->events.at[n_same]))
    n_same++;
  return n_same;
}

static bool
compare_event (struct pg_proof *proof, unsigned index)
{
  struct pg_run *run = proof->run;
  const struct pg_event *old = &run->traces[PG_BEFORE].events.at[index],
			*new = &run->traces[PG_AFTER].events.at[index];
  bool are_same = true;
  for (unsigned i = 0; i < old->values.length; i++)
    are_same &= pg_compare_values (
      proof, &old->values.at[i], &new->values.at[i],
      (struct pg_obligation){ .phase = old->phase, .event = old, .index = i });
  return pg_compare_memories (proof, old->contents, new->contents, old)
	 && are_same;
}

/* NAME was defined on this path on SIDE alone.  Return whether the other side
   must pass its own definition before the name is read again.  */

static bool
is_compared_later (const struct pg_run *run, unsigned name, enum pg_side side)
{
  const struct pg_change *change = run->change;
  struct pg_position old
    = change->functions[PG_BEFORE]->names[name].definition;
  if (side == PG_AFTER && old.block != PG_NONE
      && !pg_precedes_entry (run, PG_BEFORE, old)
      && pg_region_at (change, PG_BEFORE, old) == run->region)
    return true;
  return pg_moves_along_dominators (change, side, name);
}

static bool
compare_name (struct pg_proof *proof, unsigned name)
{
  const struct pg_run *run = proof->run;
  const struct pg_value *old = run->traces[PG_BEFORE].values[name],
			*new = run->traces[PG_AFTER].values[name];
  if (old && new)
    return pg_compare_values (
      proof, old, new,
      (struct pg_obligation){ .phase = PG_LAST_PHASE, .name = name });
  return (!old && !new)
	 || is_compared_later (run, name, old ? PG_BEFORE : PG_AFTER)
	 || pg_require_impossible (proof, PG_DEFINES_ELSEWHERE);
}

static const struct pg_block *
exit_of (const struct pg_run *run)
{
  return &run->change->functions[PG_AFTER]
	    ->blocks[run->traces[PG_BEFORE].state.exit_block];
}

static bool
tick_off (struct pg_proof *proof, enum part part, unsigned index)
{
  const struct pg_run *run = proof->run;
  switch (part)
    {
    case EVENT:
      return compare_event (proof, index);
    case PHI_AT_EXIT:
      return compare_name (proof, exit_of (run)->phis[index].result);
    case EXPORT:
      return compare_name (
	proof, run->change->regions.at[run->region].exports.at[index]);
    case MEMORY_AT_EXIT:
      return pg_compare_memories (proof, run->traces[PG_BEFORE].state.contents,
				  run->traces[PG_AFTER].state.contents, NULL);
    case HAZARD:
      return pg_check_hazard (proof, index);
    case NEW_ACCESS:
      return pg_check_access (proof, index);
    case OLD_ACCESS:
      return pg_check_old_access (proof,
				  &run->traces[PG_BEFORE].accesses.at[index]);
    case CROSSING:
      return pg_check_crossing (proof, index);
    default:
      return false;
    }
}

/* Tick off the parts that COUNTS has, and return whether all were.  The rest
   are tried after one fails, since that may give a better witness.  */

static bool
tick_off_all (struct pg_proof *proof, const unsigned counts[PARTS])
{
  unsigned n_left = 0;
  for (unsigned part = 0; part < PARTS; part++)
    {
      n_left += counts[part];
      for (unsigned i = 0;
	   i < counts[part] && !pg_is_finished (&proof->run->budget); i++)
	n_left -= tick_off (proof, part, i);
    }
  return !n_left;
}

bool
pg_compare_traces (struct pg_proof *proof)
{
  struct pg_run *run = proof->run;
  const struct pg_trace *old = &run->traces[PG_BEFORE],
			*new = &run->traces[PG_AFTER];
  unsigned n_same = pg_count_same_events (run);
  bool has_same_exit = old->state.exit_kind == new->state.exit_kind
		       && (old->state.exit_block == new->state.exit_block
			   || old->state.exit_kind == PG_NOWHERE);
  if (has_same_exit && n_same == old->events.length
      && n_same == new->events.length)
    {
      const unsigned counts[PARTS]
	= { [EVENT] = n_same,
	    [PHI_AT_EXIT] = old->state.exit_kind == PG_BEFORE_TOP
			      ? exit_of (run)->n_phis
			      : 0,
	    [EXPORT] = run->change->regions.at[run->region].exports.length,
	    [MEMORY_AT_EXIT] = 1,
	    [HAZARD] = new->hazards.length,
	    [NEW_ACCESS] = new->accesses.length,
	    [OLD_ACCESS] = old->accesses.length,
	    [CROSSING] = new->crossings.length + old->crossings.length };
      PG_FOR_EACH (access, old->accesses)
	access->n_paired_bits = 0;
      PG_FOR_EACH (access, new->accesses)
	access->partner = NULL;
      proof->strategy->propose_partners (proof);
      return tick_off_all (proof, counts);
    }

  /* The path must never be taken.  Only the old code's first phase is sure to
     run before the sides part.  */
  struct pg_obligation impossible
    = { pg_truth (&run->terms, false),
	.reason = has_same_exit ? PG_CHANGES_EFFECTS : PG_CHANGES_EXIT };
  if (pg_holds_quickly (proof, &impossible))
    return true;
  /* Where the new code is undefined, so is the way that it goes: say that.  */
  const unsigned causes[PARTS]
    = { [EVENT] = n_same, [HAZARD] = has_same_exit ? 0 : new->hazards.length };
  return tick_off_all (proof, causes) & pg_require (proof, &impossible);
}
