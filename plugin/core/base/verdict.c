/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The vocabulary of verdicts, as the log spells it.  */

#include "core/base/verdict.h"

#include <assert.h>

static_assert (PG_UNKNOWN == 0 && PG_NOT_CHECKED == 0,
	       "a zeroed judgement must prove nothing");

static const struct
{
  const char *name;
  bool is_finding;
} verdicts[PG_VERDICTS] = {
#define DEF_VERDICT(ENUMERATOR, NAME, IS_FINDING) { NAME, IS_FINDING },
#include "core/base/verdicts.def"
#undef DEF_VERDICT
};

bool
pg_is_finding (enum pg_verdict verdict)
{
  return verdicts[verdict].is_finding;
}

unsigned
pg_verdict_rank (enum pg_verdict verdict)
{
  static const unsigned ranks[PG_VERDICTS] = { [PG_PROVED] = 0,
					       [PG_UNKNOWN] = 1,
					       [PG_REFUTED] = 2,
					       [PG_FORBIDDEN] = 3,
					       [PG_CRASHED] = 4 };
  return ranks[verdict];
}

const char *
pg_verdict_name (enum pg_verdict verdict)
{
  return verdicts[verdict].name;
}

const char *
pg_reason_phrase (enum pg_reason reason)
{
  static const char *const phrases[PG_REASONS] = {
#define DEF_REASON(ENUMERATOR, PHRASE) PHRASE,
#include "core/base/reasons.def"
#undef DEF_REASON
  };
  return phrases[reason];
}

const char *
pg_why_not_proved (const struct pg_judgement *judgement)
{
  return judgement->verdict == PG_PROVED
	   ? NULL
	   : pg_reason_phrase (judgement->reason);
}

struct pg_judgement
pg_copy_judgement (struct pg_arena *arena,
		   const struct pg_judgement *judgement)
{
  struct pg_judgement copy = { judgement->verdict, judgement->reason,
			       .used_solver = judgement->used_solver };
  if (judgement->witness)
    copy.witness = pg_format (arena, "%s", judgement->witness);
  for (unsigned side = 0; side < 2; side++)
    PG_FOR_EACH (block, judgement->paths[side])
      PG_PUSH (arena, copy.paths[side], *block);
  return copy;
}
