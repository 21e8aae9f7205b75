/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every function gets a verdict.  To run one costs several times as much, so
   only those are run that are likeliest to show something: with a baseline,
   all that it compiles to other code.  */

#include "tools/hunt/batch.h"

#include "tools/common/directives.h"
#include <string.h>
#include <sys/resource.h>

#include "tools/hunt/compile.h"
#include "tools/hunt/execute.h"
#include "tools/hunt/files.h"
#include "tools/hunt/source.h"

enum
{
  /* The first batches are small, for a quick answer and for many dialects.  */
  FIRST_SIZE = 500,
  FULL_SIZE = 2000,
  /* The same for variants.  */
  FIRST_VARIANTS = 80,
  FULL_VARIANTS = 160,
  /* One in so many functions is run, guarded; and at most one in so many
     without the plugin, of those that had a veto.  */
  GUARDED_SHARE = 20,
  PLAIN_SHARE = 20,
  TRIALS = 400,
  /* Of a batch, so many with wrong code are looked into.  */
  MAX_INQUIRIES = 2
};

unsigned
batch_size (const struct hunt *hunt, unsigned number)
{
  if (hunt->n_origins)
    return number < hunt->n_origins ? FIRST_VARIANTS : FULL_VARIANTS;
  return number < 4 ? FIRST_SIZE : number < 48 ? FULL_SIZE / 2 : FULL_SIZE;
}

double
cpu_seconds (void)
{
  double seconds = 0;
  for (const int *who = (const int[]){ RUSAGE_SELF, RUSAGE_CHILDREN },
		 *end = who + 2;
       who < end; who++)
    {
      struct rusage usage;
      getrusage (*who, &usage);
      seconds += (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec)
		 + (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec)
		     / G_USEC_PER_SEC;
    }
  return seconds;
}

/* Whether SPECIMEN had a veto, and should be run without it.  */

static bool
is_worth_running_plain (struct hunt *hunt, const struct specimen *specimen)
{
  struct symptom symptom = symptom_of (specimen);
  if (symptom.kind == FINDING)
    return faults_want (hunt->faults, symptom, specimen->family);
  json_t *record = first_unproved (&specimen->by[TESTED]);
  return symptom.kind == HEALTHY && record
	 && (!specimen->by[BASELINE].records || specimen_differs (specimen))
	 && faults_want (hunt->faults,
			 (struct symptom){ UNPROVED, record, NULL },
			 specimen->family);
}

static void
run_plain (struct hunt *hunt, const struct lab *lab,
	   const GPtrArray *specimens)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  /* Findings go first.  */
  for (unsigned round = 0; round < 2; round++)
    FOR_EACH_SPECIMEN (specimen, specimens)
  if ((chosen->len <= specimens->len / PLAIN_SHARE
       || specimen_differs (specimen))
      && (symptom_of (specimen).kind == FINDING) == !round
      && is_worth_running_plain (hunt, specimen))
    g_ptr_array_add (chosen, specimen);
  if (execute_prepare (lab, chosen))
    execute (lab, chosen,
	     (struct experiment){ TESTED, PLAIN, TRIALS, false, NULL });
}

/* Add to CHOSEN a sample of SPECIMENS.  One that no guarded pass touched is
   run now and then too, since another may have done their work.  */

static void
take_sample (const GPtrArray *specimens, GHashTable *novel, GPtrArray *chosen)
{
  enum
  {
    NOVEL,
    UNTOUCHED,
    REWRITTEN,
    RANKS
  };
  unsigned limit = specimens->len / GUARDED_SHARE + 1;
  const unsigned limits[RANKS] = { limit * 5 / 8, limit * 6 / 8, limit };
  for (unsigned rank = 0; rank < RANKS; rank++)
    FOR_EACH_SPECIMEN (specimen, specimens)
    {
      const json_t *records = specimen->by[TESTED].records;
      unsigned own = g_hash_table_contains (novel, specimen) ? NOVEL
		     : json_array_size (records)	     ? REWRITTEN
							     : UNTOUCHED;
      if (records && own == rank && chosen->len < limits[rank])
	g_ptr_array_add (chosen, specimen);
    }
}

static void
run_guarded (struct hunt *hunt, const struct lab *lab,
	     const GPtrArray *specimens, GHashTable *novel)
{
  g_autoptr (GPtrArray) chosen = g_ptr_array_new ();
  if (!lab->compares_code)
    take_sample (specimens, novel, chosen);
  FOR_EACH_SPECIMEN (specimen, specimens)
  if (lab->compares_code && specimen_differs (specimen))
    g_ptr_array_add (chosen, specimen);
  if (execute_prepare (lab, chosen))
    execute (lab, chosen,
	     (struct experiment){ TESTED, GUARDED, TRIALS, false, NULL });
  FOR_EACH_SPECIMEN (specimen, chosen)
  hunt->n_run += specimen->by[TESTED].was_run[GUARDED];
}

/* Ask the baseline about those SPECIMENS with a symptom that is of interest,
   and that is a finding if ARE_FINDINGS.  Return them.  */

static GPtrArray *
sift (struct hunt *hunt, const struct lab *lab, const GPtrArray *specimens,
      bool are_findings)
{
  GPtrArray *suspects = g_ptr_array_new ();
  FOR_EACH_SPECIMEN (specimen, specimens)
  {
    struct symptom symptom = symptom_of (specimen);
    if (symptom.kind != HEALTHY && (symptom.kind == FINDING) == are_findings
	&& faults_want (hunt->faults, symptom, specimen->family))
      g_ptr_array_add (suspects, specimen);
  }
  consult_baseline (lab, suspects, TRIALS);
  return suspects;
}

/* Those that go wrong come first, and then the short ones.  */

static int
compare_suspects (const void *first, const void *second)
{
  const struct specimen *a = *(struct specimen *const *) first,
			*b = *(struct specimen *const *) second;
  int order = !symptom_of (a).mishap - !symptom_of (b).mishap;
  return order ? order : (int) strlen (a->body) - (int) strlen (b->body);
}

static void
investigate (struct hunt *hunt, const struct lab *lab, GPtrArray *suspects,
	     struct case_file seen)
{
  unsigned n_done = 0, n_inquiries = 0;
  g_ptr_array_sort (suspects, compare_suspects);
  FOR_EACH_SPECIMEN (specimen, suspects)
  {
    enum symptom_kind kind = symptom_of (specimen).kind;
    seen.specimen = specimen;
    if (kind == HEALTHY || (kind == WRONG_CODE && n_inquiries == MAX_INQUIRIES)
	|| faults_count (hunt->faults) >= hunt->max_faults
	|| !faults_investigate (hunt->faults, lab, seen, !n_done))
      continue;
    n_done++;
    n_inquiries += kind == WRONG_CODE;
  }
}

static void
archive (const struct hunt *hunt, const struct lab *lab, unsigned number,
	 const GPtrArray *specimens)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  dialect_add_options (&lab->dialect, builder);
  g_auto (GStrv) words = g_strv_builder_end (builder);
  g_autofree char *options = g_strjoinv (" ", words);
  g_autofree char *functions = source_for_compile (specimens, &lab->dialect);
  g_autofree char *text = g_strdup_printf ("/* %s */\n%s", options, functions);
  g_autofree char *name = g_strdup_printf (
    "%05u%s", number, test_suffix (lab->dialect.offers & NEED_CXX));
  g_free (write_file (hunt->archive, name, text));
}

/* Each function must keep its number, which is in its code.  */

static void
compile_by_baseline (const struct lab *lab, const GPtrArray *specimens)
{
  g_autoptr (GPtrArray) valid = g_ptr_array_new ();
  FOR_EACH_SPECIMEN (specimen, specimens)
  g_ptr_array_add (valid, specimen->by[TESTED].records ? specimen : NULL);
  compile_for_verdicts (lab, BASELINE, valid);
}

void
batch_run (struct hunt *hunt, struct lab *lab, unsigned number, unsigned count)
{
  lab->dialect = stock_pick_dialect (hunt->stock, number, hunt->abilities);
  lab->compares_code = lab_has_baseline (lab);
  lab->is_hasty = (hunt->abilities & CAN_STOP_EARLY) && !lab->compares_code
		  && mix (hunt->seed, ~number) % hunt->thorough_share;
  g_autoptr (GPtrArray) specimens
    = stock_breed (hunt->stock, number, count, &lab->dialect);
  if (hunt->archive)
    archive (hunt, lab, number, specimens);
  compile_for_verdicts (lab, TESTED, specimens);
  if (lab->compares_code)
    compile_by_baseline (lab, specimens);
  g_autoptr (GHashTable) novel = stock_add (hunt->stock, number, specimens);
  FOR_EACH_SPECIMEN (specimen, specimens)
  {
    hunt->n_checked += specimen->by[TESTED].records != NULL;
    hunt->n_differing += specimen_differs (specimen);
  }

  g_autoptr (GPtrArray) suspects = sift (hunt, lab, specimens, true);
  /* A stop leaves it unknown whether the baseline has the same faults.  */
  if (process_is_interrupted () && lab_has_baseline (lab))
    return;
  run_plain (hunt, lab, specimens);
  run_guarded (hunt, lab, specimens, novel);
  g_autoptr (GPtrArray) others = sift (hunt, lab, specimens, false);
  FOR_EACH_SPECIMEN (specimen, others)
  if (!process_is_interrupted ()
      && !g_ptr_array_find (suspects, specimen, NULL))
    g_ptr_array_add (suspects, specimen);
  investigate (hunt, lab, suspects,
	       (struct case_file){ .n_functions = hunt->n_checked,
				   .cpu_seconds = cpu_seconds (),
				   .seed = hunt->seed });
}
