/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The vocabulary of verdicts, as the log spells it.  */

#include "core/text/verdicts.h"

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
  static const char *const names[PG_VERDICTS] = {
#define DEF_VERDICT(ENUMERATOR, NAME, IS_FINDING) NAME,
#include "core/base/verdicts.def"
#undef DEF_VERDICT
  };
  return names[verdict];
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
