/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each cure is tried on the unchanged build.  */

#include "tools/bisect/cures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/passes/optional.h"
#include "tools/bisect/pass-search.h"
#include "tools/common/records.h"

/* The commonest first.  */
static const struct leniency leniencies[] = {
  { "-fwrapv", "overflows a signed integer", CHECKER_UBSAN,
    "-fsanitize=signed-integer-overflow", 0 },
  { "-fno-strict-aliasing", "reads memory as a type that was not stored there",
    NO_CHECKER, NULL, 0 },
  { "-fno-delete-null-pointer-checks",
    "uses a null pointer before it tests for one", CHECKER_UBSAN,
    "-fsanitize=null,nonnull-attribute,returns-nonnull-attribute", 0 },
  { "-fno-aggressive-loop-optimizations",
    "overruns an array or a counter in a loop", CHECKER_UBSAN,
    "-fsanitize=bounds,signed-integer-overflow", 0 },
  { "-fwrapv-pointer", "lets pointer arithmetic wrap round", CHECKER_UBSAN,
    "-fsanitize=pointer-overflow", 0 },
  { "-fstack-reuse=none", "uses a variable after the end of its scope",
    CHECKER_ASAN, "-fsanitize=address", 0 },
  { "-fno-lifetime-dse",
    "relies on an object's memory before its constructor or after its "
    "destructor",
    NO_CHECKER, NULL, 0 },
  /* With any optimisation, GCC clears a register that is read unset.  */
  { "-ftrivial-auto-var-init=zero", "reads a variable that it has not set",
    CHECKER_VALGRIND, "-O0\n-gdwarf-4", 12 },
};

static bool
cures (struct trials *trials, const char *flags, const char *purpose)
{
  return trials_outcome (trials, (struct trial){ "bisect=qy", .flags = flags },
			 (struct stage){ purpose, 0 })
	 == OUTCOME_GOOD;
}

static int
oldest_series (const struct trials *trials)
{
  const json_t *records = trials_records (trials, unchanged_build);
  int oldest = 0;
  for (size_t i = 0; i < json_array_size (records); i++)
    {
      int series = (int) strtol (
	record_text (json_array_get (records, i), "compiler"), NULL, 10);
      if (series && (!oldest || series < oldest))
	oldest = series;
    }
  return oldest;
}

/* What the checker of LENIENCY reports, or null.  No optional pass runs, so
   that it does not report what a miscompile has led to.  */

static char *
check_program (struct trials *trials, const struct leniency *leniency)
{
  if (leniency->checker == NO_CHECKER)
    return NULL;
  g_autofree char *flags = g_strconcat ("-w\n", leniency->checker_flag, NULL);
  const struct trial trial = { NO_OPTIONAL_PASS, flags, leniency->checker };
  trials_outcome (trials, trial, (struct stage){ checker_of (leniency), 0 });
  FOR_EACH_ELEMENT (record, trials_records (trials, trial))
    if (record_has (record, "record", "report"))
      return g_strdup (record_text (record, "text"));
  return NULL;
}

static bool
cure_together (struct trials *trials, const struct leniency *first,
	       const struct leniency *end)
{
  g_autoptr (GString) all = g_string_new (NULL);
  for (; first < end; first++)
    g_string_append_printf (all, all->len ? "\n%s" : "%s", first->flag);
  return all->len && cures (trials, all->str, "-fwrapv and the like");
}

const struct leniency *
find_leniency (struct trials *trials, char **report)
{
  const struct leniency *end = leniencies + G_N_ELEMENTS (leniencies),
			*first_cure = NULL;
  while (end[-1].series > oldest_series (trials))
    end--;
  for (const struct leniency *next = leniencies;
       cure_together (trials, next, end); next++)
    {
      while (next < end && !cures (trials, next->flag, next->flag))
	next++;
      if (next == end)
	break;
      *report = check_program (trials, next);
      if (*report)
	return next;
      first_cure = first_cure ? first_cure : next;
    }
  return first_cure;
}

enum breadth
{
  IN_ONE_FUNCTION,
  BY_FLAG,
  IN_ALL_FUNCTIONS,
  BREADTHS
};

/* The option of that BREADTH against STEP, or null if there is none.  */

static char *
option_against (const json_t *step, enum breadth breadth)
{
  const char *symbols = record_text (step, "symbol"),
	     *instance = record_text (step, "instance"),
	     *flag = record_text (step, "flag");
  if (breadth != BY_FLAG && strstr (instance, PG_SWITCH_LOWERING))
    return NULL;
  if (breadth == IN_ONE_FUNCTION)
    return *symbols ? g_strdup_printf ("-fdisable-%s=%s", instance, symbols)
		    : NULL;
  if (breadth == BY_FLAG)
    return *flag ? g_strconcat ("-fno-", flag, NULL) : NULL;
  return g_strconcat ("-fdisable-", instance, NULL);
}

/* Many passes share their simplifications, so others may repeat the mistake of
   STEP.  Only the plugin can keep them all from one function.  */

static char *
gate_against (struct trials *trials, const json_t *step)
{
  g_autofree char *gate = g_strdup_printf ("gate=%lld-%u:-x%016" PRIx64,
					   record_number (step, "position"),
					   LAST_POSITION, record_site (step));
  return trials_outcome (trials, (struct trial){ .arguments = gate },
			 (struct stage){ "a workaround", 0 })
	     == OUTCOME_GOOD
	   ? g_strconcat (GATE_OPTION, strchr (gate, '=') + 1, NULL)
	   : NULL;
}

char *
find_workaround (struct trials *trials, const json_t *steps)
{
  for (size_t i = 0; i < MIN (json_array_size (steps), MAX_SUSPECT_PASSES);
       i++)
    for (unsigned breadth = 0; breadth < BREADTHS; breadth++)
      {
	const json_t *step = json_array_get (steps, i);
	g_autofree char *option = option_against (step, breadth);
	/* A flag has already switched it off everywhere.  */
	bool is_hopeless
	  = breadth == IN_ALL_FUNCTIONS && *record_text (step, "flag");
	if (option && !is_hopeless && cures (trials, option, "a workaround"))
	  return g_steal_pointer (&option);
      }
  return json_array_size (steps)
	   ? gate_against (trials, json_array_get (steps, 0))
	   : NULL;
}
