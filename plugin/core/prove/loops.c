/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A loop's recorded bound counts the back edges taken since it was entered.
   It stays true if, on every path, the new code takes a back edge only where
   the old code did, and enters the loop afresh wherever the old code did.  */

#include "core/prove/loops.h"

#include "core/prove/decide.h"

bool
pg_loop_contains (const struct pg_function *fn, unsigned loop, unsigned block)
{
  unsigned inner = fn->blocks[block].loop;
  while (inner && inner != loop)
    inner = fn->loops[inner].parent;
  return inner == loop;
}

static bool
has_crossing (const struct pg_trace *trace, struct pg_crossing wanted)
{
  PG_FOR_EACH (crossing, trace->crossings)
    if (crossing->loop == wanted.loop
	&& crossing->is_from_inside == wanted.is_from_inside)
      return true;
  return false;
}

/* Whether the old path went round a loop that is not known to be finite.  */

static bool
repeats_endless_loop (const struct pg_proof *proof)
{
  const struct pg_function *before = proof->change->functions[PG_BEFORE];
  PG_FOR_EACH (crossing, proof->traces[PG_BEFORE].crossings)
    if (crossing->is_from_inside && !before->loops[crossing->loop].is_finite)
      return true;
  return false;
}

/* The current path makes loop NUMBER run for longer than it did.  */

static void
check_longer_loop (struct pg_proof *proof, unsigned number)
{
  const struct pg_loop *loop
    = &proof->change->functions[PG_AFTER]->loops[number];
  struct pg_obligation impossible
    = { .goal = pg_truth (&proof->terms, false) };
  if (loop->header == PG_NONE || pg_is_finished (proof))
    return;
  if (loop->has_bound)
    {
      impossible.reason = PG_FALSE_LOOP_BOUND;
      impossible.subject = pg_format (
	&proof->arena,
	"loop %u would go on where it used to start afresh, but is still "
	"recorded to repeat at most %llu times",
	number, (unsigned long long) loop->bound);
    }
  else if (loop->is_finite && repeats_endless_loop (proof))
    {
      impossible.reason = PG_FALSE_FINITE_LOOP;
      impossible.subject = pg_format (
	&proof->arena, "loop %u would take over the rounds of an endless loop",
	number);
    }
  else
    return;
  pg_require (proof, &impossible);
}

void
pg_check_loops (struct pg_proof *proof)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  const struct pg_trace *new = &proof->traces[PG_AFTER];
  const struct pg_function *after = proof->change->functions[PG_AFTER];
  PG_FOR_EACH (crossing, new->crossings)
    if (crossing->is_from_inside && !has_crossing (old, *crossing))
      check_longer_loop (proof, crossing->loop);
  PG_FOR_EACH (crossing, old->crossings)
    if (!crossing->is_from_inside && !has_crossing (new, *crossing)
	&& pg_loop_contains (after, crossing->loop, new->state.exit_block))
      check_longer_loop (proof, crossing->loop);
}
