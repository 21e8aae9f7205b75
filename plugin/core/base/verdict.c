/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What reports need of verdicts and judgements.  */

#include "core/base/verdict.h"

bool
pg_is_finding (enum pg_verdict verdict)
{
  static const bool is_finding[PG_VERDICTS] = {
#define DEF_VERDICT(ENUMERATOR, NAME, IS_FINDING) IS_FINDING,
#include "core/base/verdicts.def"
#undef DEF_VERDICT
  };
  return is_finding[verdict];
}

struct pg_judgement
pg_copy_judgement (struct pg_arena *arena,
		   const struct pg_judgement *judgement)
{
  struct pg_judgement copy = { judgement->verdict, judgement->reason,
			       .used_solver = judgement->used_solver,
			       .has_candidate = judgement->has_candidate };
  if (judgement->witness)
    copy.witness = pg_format (arena, "%s", judgement->witness);
  for (unsigned side = 0; side < 2; side++)
    PG_FOR_EACH (block, judgement->paths[side])
      PG_PUSH (arena, copy.paths[side], *block);
  return copy;
}
