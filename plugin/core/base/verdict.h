/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What phiguard can say about a rewrite.  */

#ifndef PHIGUARD_VERDICT_H
#define PHIGUARD_VERDICT_H

#include <assert.h>
#include <stdbool.h>

#include "core/base/arena.h"

enum pg_verdict
{
#define DEF_VERDICT(ENUMERATOR, NAME, IS_FINDING) ENUMERATOR,
#include "core/base/verdicts.def"
#undef DEF_VERDICT
  PG_VERDICTS
};

enum pg_reason
{
#define DEF_REASON(ENUMERATOR, PHRASE) ENUMERATOR,
#include "core/base/reasons.def"
#undef DEF_REASON
  PG_REASONS
};

static_assert (PG_UNKNOWN == 0 && PG_NOT_CHECKED == 0,
	       "a zeroed judgement must prove nothing");

struct pg_judgement
{
  enum pg_verdict verdict;
  /* Means nothing if proved.  */
  enum pg_reason reason;
  /* Input values, a path or a broken invariant; may be null.  */
  const char *witness;
  /* The blocks that the witness runs through, on each side.  */
  pg_numbers paths[2];
  /* HAS_CANDIDATE: there was a witness, but it may not stand.  */
  bool used_solver, has_candidate;
};

/* Whether VERDICT accuses the compiler.  */
bool pg_is_finding (enum pg_verdict verdict);

/* JUDGEMENT with all that it points to in ARENA.  */
struct pg_judgement pg_copy_judgement (struct pg_arena *arena,
				       const struct pg_judgement *judgement);

#endif
