/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The distinct findings among records.  */

#include "tools/common/findings.h"

#include <string.h>

#include "core/report/site.h"
#include "core/text/verdicts.h"
#include "tools/common/output.h"
#include "tools/common/records.h"

struct finding
{
  uint64_t site;
  json_t *worst;
  unsigned times;
};

static int
compare_numbers (long long left, long long right)
{
  return (left > right) - (left < right);
}

/* Negative if the record LEFT is worse than RIGHT.  What was kept is in the
   object file, so it is worse than anything vetoed.  Places and names settle
   the rest, since the order of a parallel build's log is chance.  */

static int
compare_records (const json_t *left, const json_t *right)
{
  const int orders[] = {
    record_has (right, "action", "kept") - record_has (left, "action", "kept"),
    compare_numbers (pg_verdict_rank (record_verdict (right)),
		     pg_verdict_rank (record_verdict (left))),
    strcmp (record_text (left, "file"), record_text (right, "file")),
    compare_numbers (record_number (left, "line"),
		     record_number (right, "line")),
    compare_numbers (record_number (left, "column"),
		     record_number (right, "column")),
    strcmp (record_text (left, "pass"), record_text (right, "pass")),
    strcmp (record_text (left, "function"), record_text (right, "function")),
  };
  for (unsigned i = 0; i < G_N_ELEMENTS (orders); i++)
    if (orders[i] != 0)
      return orders[i];
  return 0;
}

static int
compare_findings (const void *left, const void *right)
{
  return compare_records (((const struct finding *) left)->worst,
			  ((const struct finding *) right)->worst);
}

static void
clear_finding (void *finding)
{
  json_decref (((struct finding *) finding)->worst);
}

GArray *
findings_new (void)
{
  GArray *findings = g_array_new (FALSE, FALSE, sizeof (struct finding));
  g_array_set_clear_func (findings, clear_finding);
  return findings;
}

void
findings_add (GArray *findings, json_t *record)
{
  uint64_t site = record_site (record);
  for (unsigned i = 0; i < findings->len; i++)
    {
      struct finding *known = &g_array_index (findings, struct finding, i);
      /* Files with the same base name can share an id.  */
      if (known->site != site
	  || !pg_same_file (record_text (known->worst, "file"),
			    record_text (record, "file")))
	continue;
      known->times++;
      if (compare_records (record, known->worst) < 0)
	{
	  json_decref (known->worst);
	  known->worst = json_incref (record);
	}
      return;
    }
  struct finding finding = { site, json_incref (record), 1 };
  g_array_append_val (findings, finding);
}

static void
print_finding (const struct finding *finding, FILE *out)
{
  const json_t *record = finding->worst;
  print_line (
    out, "%s:%lld:%lld: %s %s %s %s, %s: %s", record_text (record, "file"),
    record_number (record, "line"), record_number (record, "column"),
    record_text (record, "verdict"), record_text (record, "pass"),
    record_has (record, "record", "skip") ? "run on all of" : "rewrite in",
    record_text (record, "function"), record_text (record, "action"),
    record_text (record, "reason"));
  if (*record_text (record, "witness"))
    print_line (out, "  witness: %s", record_text (record, "witness"));
  if (finding->times > 1)
    print_line (out, "  met %u times", finding->times);
}

void
findings_print (GArray *findings, FILE *out)
{
  g_array_sort (findings, compare_findings);
  for (unsigned i = 0; i < findings->len; i++)
    print_finding (&g_array_index (findings, struct finding, i), out);
}
