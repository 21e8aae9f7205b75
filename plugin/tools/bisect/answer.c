/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The answer, which goes to stdout.  */

#include "tools/bisect/answer.h"

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>

#include "tools/common/output.h"
#include "tools/common/records.h"
#include "tools/bisect/pass-search.h"
#include "tools/bisect/selection.h"
#include "tools/bisect/step-answer.h"

enum
{
  /* A site in an inline function can have thousands of rewrites.  */
  MAX_SHOWN_REWRITES = 3
};

/* Order records by blame, and not by the chance order of the logs.  */

static int
compare_records (const void *left_element, const void *right_element)
{
  static const char *const members[] = { "file", "function", "pass" };
  const json_t *left = *(const json_t *const *) left_element;
  const json_t *right = *(const json_t *const *) right_element;

  int order = (int) blame_of (left) - (int) blame_of (right);
  for (unsigned i = 0; order == 0 && i < G_N_ELEMENTS (members); i++)
    order = strcmp (record_text (left, members[i]),
		    record_text (right, members[i]));
  return order;
}

static GPtrArray *
rewrites_of (uint64_t site, const json_t *records)
{
  GPtrArray *rewrites = g_ptr_array_new ();
  for (size_t i = 0; i < json_array_size (records); i++)
    if (record_site (json_array_get (records, i)) == site
	&& *record_text (json_array_get (records, i), "function"))
      g_ptr_array_add (rewrites, json_array_get (records, i));
  g_ptr_array_sort (rewrites, compare_records);
  return rewrites;
}

static void
print_rewrite (const json_t *record)
{
  static const char *const members[]
    = { "function", "pass",    "shape",	 "rewrite", "verdict",
	"reason",   "witness", "before", "after" };

  print_line (stdout, "%s:%lld: site %s", record_text (record, "file"),
	      record_number (record, "line"), record_text (record, "site"));
  for (unsigned i = 0; i < G_N_ELEMENTS (members); i++)
    print_field (members[i], record_text (record, members[i]));
}

/* FILE:LINE of RECORD, fit to be pasted into a shell.  */

static char *
quoted_place (const json_t *record)
{
  g_autofree char *place = g_strdup_printf (
    "%s:%lld", record_text (record, "file"), record_number (record, "line"));
  return quote_for_shell (place);
}

/* Print the options that keep SITE off.  Files with the same base name can
   share a site, so its REWRITES may need more than one.  */

static void
print_remedy (uint64_t site, const GPtrArray *rewrites, const char *pass_list)
{
  g_autofree char *wider = NULL;
  if (!pass_list && rewrites->len
      && !record_is_by (rewrites->pdata[0], pg_passes_on_with_any_flags ()))
    {
      g_autofree char *pass = record_pass (rewrites->pdata[0]);
      wider = g_strconcat ("default,", pass, NULL);
      pass_list = wider;
    }
  g_autofree char *lead = g_strconcat (
    "  keep it off with:", pass_list ? " -fplugin-arg-phiguard-passes=" : NULL,
    pass_list, NULL);
  if (rewrites->len == 0 || record_number (rewrites->pdata[0], "line") == 0)
    {
      printf ("%s -fplugin-arg-phiguard-bisect=q-x%016" PRIx64 "\n", lead,
	      site);
      return;
    }

  g_autoptr (GString) remedy = g_string_new (lead);
  g_autoptr (GHashTable) printed
    = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (unsigned i = 0; i < rewrites->len; i++)
    {
      char *place = quoted_place (rewrites->pdata[i]);
      if (g_hash_table_add (printed, place))
	g_string_append_printf (remedy, " -fplugin-arg-phiguard-off=%s",
				place);
    }
  print_line (stdout, "%s", remedy->str);
}

static void
print_site (uint64_t site, const json_t *records, const char *pass_list)
{
  g_autoptr (GPtrArray) rewrites = rewrites_of (site, records);
  if (rewrites->len == 0)
    printf ("site 0x%016" PRIx64 " logged no rewrite in the last build\n",
	    site);
  for (unsigned i = 0; i < MIN (rewrites->len, MAX_SHOWN_REWRITES); i++)
    print_rewrite (rewrites->pdata[i]);
  if (rewrites->len > MAX_SHOWN_REWRITES)
    printf ("  further rewrites of this site: %u\n",
	    rewrites->len - MAX_SHOWN_REWRITES);
  print_remedy (site, rewrites, pass_list);
}

static enum blame
blame_of_culprit (const struct culprit *culprit)
{
  enum blame blame = BLAME_PROVED;
  for (unsigned i = 0; i < culprit->sites->len; i++)
    {
      g_autoptr (GPtrArray) rewrites
	= rewrites_of (site_at (culprit->sites, i), culprit->records);
      blame = MIN (blame, rewrites->len ? blame_of (rewrites->pdata[0])
					: BLAME_UNKNOWN);
    }
  return blame;
}

/* Print CULPRIT under that NUMBER, or if that is 0, as no more than needed. */

static void
print_culprit (unsigned number, const struct culprit *culprit,
	       const char *pass_list)
{
  const GArray *sites = culprit->sites;
  static const char *const conclusions[] = {
    [BLAME_FINDING] = "GCC is at fault here.  phiguard-reduce makes a test "
		      "case for a bug report.",
    [BLAME_UNKNOWN] = "phiguard could neither prove nor refute this.  The "
		      "fault may lie here, in\nanother pass, or in the "
		      "program's own undefined behaviour.",
    [BLAME_PROVED] = "This is proved correct, so the fault lies in another "
		     "pass or in the program's\nown undefined behaviour.  Try "
		     "-fsanitize=undefined,address.",
  };

  if (number)
    printf ("Culprit %u: the command fails", number);
  else
    printf ("Not to blame, but the command fails");
  if (sites->len == 1)
    printf (" when this site is rewritten.\n");
  else
    printf (" when these %u sites are all rewritten.\n", sites->len);

  for (unsigned i = 0; i < sites->len; i++)
    print_site (site_at (sites, i), culprit->records, pass_list);
  printf ("%s\n", conclusions[blame_of_culprit (culprit)]);
}

static void
print_report (const struct leniency *leniency, const char *report)
{
  printf ("The program has undefined behaviour: it %s.\n", leniency->sin);
  print_field ("shown by", checker_of (leniency));
  print_field ("report", report);
  print_field ("work round it with", leniency->flag);
}

static void
print_unexplained_cure (const struct leniency *leniency)
{
  printf ("\n%s makes the command good too.  That is a workaround, and no "
	  "cause:\nit hides faults of GCC's as well as a program's.\n",
	  leniency->flag);
  if (leniency->checker == NO_CHECKER)
    printf ("No checker here could show a program that %s.\n", leniency->sin);
  else
    printf ("No report came from %s.\n", checker_of (leniency));
}

void
answer_print (const struct conclusion *conclusion, const char *pass_list)
{
  const GArray *culprits = conclusion->culprits;
  if (conclusion->report)
    {
      print_report (conclusion->leniency, conclusion->report);
      return;
    }

  /* A site says more than the proved run that it is part of.  */
  const json_t *likeliest = json_array_get (conclusion->steps, 0);
  bool blames_pass
    = likeliest
      && (!culprits->len || standing_of (likeliest) != STANDING_PROVED);
  if (blames_pass)
    steps_print (conclusion->steps, MAX_SUSPECT_PASSES - (culprits->len > 0),
		 conclusion->workaround);
  if (blames_pass)
    other_steps_print (conclusion->other_steps);
  for (unsigned i = 0, n_blamed = 0; i < culprits->len; i++)
    {
      const struct culprit *culprit
	= &g_array_index (culprits, struct culprit, i);
      fputs (blames_pass || i ? "\n" : "", stdout);
      print_culprit (blame_of_culprit (culprit) == BLAME_PROVED ? 0
								: ++n_blamed,
		     culprit, pass_list);
    }
  if (conclusion->leniency)
    print_unexplained_cure (conclusion->leniency);
}
