/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The distinct findings among records.  */

#include "tools/common/findings.h"

#include <string.h>

#include "core/report/site.h"
#include "core/text/verdicts.h"
#include "tools/common/output.h"
#include "tools/common/records.h"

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
  return compare_records (*(json_t *const *) left, *(json_t *const *) right);
}

/* Files with the same base name can share an id, so each has an array.  */

void
findings_add (json_t *findings, json_t *record)
{
  const char *site = record_text (record, "site");
  if (!json_object_get (findings, site))
    json_object_set_new (findings, site, json_array ());
  json_t *twins = json_object_get (findings, site), *worst = NULL;
  FOR_EACH_ELEMENT (twin, twins)
    if (pg_same_file (record_text (twin, "file"),
		      record_text (record, "file")))
      worst = twin;
  json_int_t times = record_number (worst, "times") + 1;
  if (!worst)
    json_array_append_new (twins, worst = json_copy (record));
  else if (compare_records (record, worst) < 0)
    {
      json_object_clear (worst);
      json_object_update (worst, record);
    }
  json_object_set_new (worst, "times", json_integer (times));
}

json_t *
findings_list (json_t *findings)
{
  g_autoptr (GPtrArray) all = g_ptr_array_new ();
  FOR_EACH_KEY (site, findings)
    FOR_EACH_ELEMENT (finding, json_object_get (findings, site))
      g_ptr_array_add (all, finding);
  g_ptr_array_sort (all, compare_findings);
  json_t *list = json_array ();
  for (unsigned i = 0; i < all->len; i++)
    json_array_append (list, all->pdata[i]);
  return list;
}

void
finding_print (const json_t *finding, FILE *out)
{
  print_line (
    out, "%s:%lld:%lld: %s %s %s %s, %s: %s", record_text (finding, "file"),
    record_number (finding, "line"), record_number (finding, "column"),
    record_text (finding, "verdict"), record_text (finding, "pass"),
    record_has (finding, "record", "skip") ? "run on all of" : "rewrite in",
    record_text (finding, "function"), record_text (finding, "action"),
    record_text (finding, "reason"));
  if (*record_text (finding, "witness"))
    print_line (out, "  witness: %s", record_text (finding, "witness"));
  if (record_number (finding, "times") > 1)
    print_line (out, "  met %lld times", record_number (finding, "times"));
}
