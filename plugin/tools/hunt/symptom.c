/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts the two oracles together.  */

#include "core/text/verdicts.h"
#include "tools/hunt/symptom.h"

#include <string.h>

#include "tools/common/records.h"
#include "tools/hunt/compile.h"
#include "tools/hunt/execute.h"

json_t *
first_unproved (const struct observation *seen)
{
  size_t index;
  json_t *record;
  json_array_foreach (seen->records, index,
		      record) if (record_verdict (record)
				  != PG_PROVED) return record;
  return NULL;
}

bool
has_value_witness (const json_t *record)
{
  static const enum pg_reason reasons[]
    = { PG_CHANGES_RESULT, PG_CHANGES_MEMORY, PG_CHANGES_EXIT,
	PG_CHANGES_EFFECTS };
  for (unsigned i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (record_has (record, "reason", pg_reason_phrase (reasons[i])))
      return true;
  return false;
}

static bool
has_like_finding (const struct observation *seen, const json_t *finding)
{
  g_autofree char *pass = record_pass (finding);
  size_t index;
  json_t *record;
  json_array_foreach (
    seen->records, index,
    record) if (record_is_finding (record)
		&& g_str_has_prefix (record_text (record, "pass"), pass)
		&& (record_has (record, "reason",
				record_text (finding, "reason"))
		    || (has_value_witness (record)
			&& has_value_witness (finding)))) return true;
  return false;
}

static const struct mishap *
mishap_of (const struct observation *seen, enum build build)
{
  const struct mishap *mishap = &seen->mishaps[build];
  return mishap->failure || mishap->difference ? mishap : NULL;
}

struct symptom
symptom_of (const struct specimen *specimen)
{
  const struct observation *seen = &specimen->by[TESTED],
			   *known = &specimen->by[BASELINE];
  const struct mishap *guarded = mishap_of (seen, GUARDED),
		      *plain = mishap_of (seen, PLAIN);
  if (guarded && !mishap_of (known, GUARDED) && !mishap_of (known, PLAIN))
    return (struct symptom){ guarded->has_hung	? HANG
			     : guarded->failure ? FAILURE
						: WRONG_CODE,
			     NULL, guarded };
  bool has_finding = false;
  size_t index;
  json_t *record;
  json_array_foreach (seen->records, index,
		      record) if (record_is_finding (record))
  {
    if (!has_like_finding (known, record))
      return (struct symptom){ FINDING, record, plain };
    has_finding = true;
  }
  record = first_unproved (seen);
  bool is_new = !has_finding && !guarded && !mishap_of (known, PLAIN);
  return record && plain && is_new
	   ? (struct symptom){ UNPROVED, record, plain }
	   : (struct symptom){ .kind = HEALTHY };
}

/* The line of FAILURE that says what went wrong.  */

static char *
error_line (const char *failure)
{
  const char *start = strstr (failure, "error: ");
  if (!start)
    return g_strdup ("it dies, or runs out of memory");
  start += strlen ("error: ");
  return g_strndup (start, strcspn (start, "\n"));
}

const char *
symptom_reason (struct symptom symptom)
{
  return !symptom.record || symptom.kind == UNPROVED
	     || has_value_witness (symptom.record)
	   ? "it changes what the code does"
	   : record_text (symptom.record, "reason");
}

char *
symptom_name (struct symptom symptom)
{
  if (symptom.record)
    {
      g_autofree char *pass = record_pass (symptom.record);
      return g_strdup_printf ("%s, %s: %s", pass,
			      record_text (symptom.record, "rewrite"),
			      symptom_reason (symptom));
    }
  if (symptom.kind != FAILURE)
    return g_strdup (symptom.kind == HANG ? "the compiler hangs"
					  : "wrong code");
  g_autofree char *line = error_line (symptom.mishap->failure);
  return g_strconcat ("the compiler fails: ", line, NULL);
}

static bool
is_about_traps (const json_t *record)
{
  return record_has (record, "reason", pg_reason_phrase (PG_ADDS_FLOAT_TRAP));
}

/* The front end can fold away what UBSan should have caught.  So with no other
   baseline, wrong code must at least be right at -O0.  */

static void
consult_unoptimised (const struct lab *lab, const GPtrArray *specimens,
		     unsigned n_trials)
{
  const struct compiler compilers[]
    = { lab->compilers[TESTED], lab->compilers[TESTED] };
  struct lab own = *lab;
  own.compilers = compilers;
  g_autoptr (GPtrArray) wrong = g_ptr_array_new ();
  FOR_EACH_SPECIMEN (specimen, specimens)
  {
    enum symptom_kind kind = symptom_of (specimen).kind;
    if (kind == WRONG_CODE || kind == UNPROVED)
      g_ptr_array_add (wrong, specimen);
  }
  if (execute_prepare (&own, wrong))
    execute (
      &own, wrong,
      (struct experiment){ BASELINE, PLAIN, n_trials, false, WORDS ("-O0") });
}

void
consult_baseline (const struct lab *lab, const GPtrArray *specimens,
		  unsigned n_trials)
{
  if (!lab_has_baseline (lab))
    {
      consult_unoptimised (lab, specimens, n_trials);
      return;
    }
  g_autoptr (GPtrArray) found = g_ptr_array_new (),
			others = g_ptr_array_new ();
  FOR_EACH_SPECIMEN (specimen, specimens)
  {
    enum symptom_kind kind = symptom_of (specimen).kind;
    if (kind != HEALTHY
	&& !(kind == FINDING && specimen->by[BASELINE].records))
      g_ptr_array_add (kind == FINDING ? found : others, specimen);
  }
  compile_for_verdicts (lab, BASELINE, found);
  struct experiment plain = { BASELINE, PLAIN, n_trials, false, NULL };
  if (execute_prepare (lab, others))
    execute (lab, others, plain);
  else
    compile_for_verdicts (lab, BASELINE, others);
}

void
examine (const struct lab *lab, const GPtrArray *specimens,
	 struct symptom like, unsigned n_trials)
{
  compile_for_verdicts (lab, TESTED, specimens);
  g_autoptr (GPtrArray) likely = g_ptr_array_new ();
  FOR_EACH_SPECIMEN (specimen, specimens)
  {
    const struct observation *seen = &specimen->by[TESTED];
    if (seen->records && (!like.record || first_unproved (seen)))
      g_ptr_array_add (likely, specimen);
  }
  struct experiment experiment
    = { TESTED, like.record ? PLAIN : GUARDED, n_trials,
	like.record && is_about_traps (like.record), NULL };
  if (like.mishap && execute_prepare (lab, likely))
    execute (lab, likely, experiment);
  consult_baseline (lab, specimens, n_trials);
}
