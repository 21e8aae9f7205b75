/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Switches passes off, one at a time, to see which a symptom needs.  Each
   experiment is on its own copy of the function, so all are one compile.  */

#include "tools/hunt/blame.h"

#include <string.h>

#include "core/passes/optional.h"
#include "core/passes/pass.h"
#include "tools/common/records.h"
#include "tools/hunt/compile.h"
#include "tools/hunt/execute.h"
#include "tools/hunt/files.h"
#include "tools/hunt/names.h"
#include "tools/hunt/source.h"

enum
{
  TRIALS = 4000
};

/* A line of -fdump-passes for an instance that runs.  */
static const char running_instance[] = "^ *((?:tree|rtl)-\\S+) *: +ON$";

struct instance
{
  /* As "tree-phiopt1" and "phiopt".  */
  char *name, *pass;
};

struct inquiry
{
  const struct lab *lab;
  const struct specimen *specimen;
  /* In the order in which they run.  */
  GArray *instances;
  /* The copies, and for each the pass that it is named for.  */
  GPtrArray *copies, *passes;
  GStrvBuilder *options;
};

static struct blame G_GNUC_PRINTF (3, 4)
  make_blame (enum culprit culprit, const char *pass, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  struct blame blame
    = { culprit, g_strdup (pass), g_strdup_vprintf (format, arguments) };
  va_end (arguments);
  return blame;
}

void
blame_clear (struct blame *blame)
{
  g_free (blame->pass);
  g_free (blame->grounds);
}

/* Compile SPECIMEN without the plugin, and have GCC list its passes.  */

static struct process_result
compile_alone (const struct lab *lab, const struct specimen *specimen)
{
  g_autofree char *text = source_for_test (specimen, &lab->dialect, false);
  g_autofree char *source = write_file (lab->folder, "alone", text);
  g_autofree char *assembly = g_build_filename (lab->folder, "alone.s", NULL);
  return compiler_run (&lab->compilers[TESTED], &lab->dialect,
		       compile_seconds (1),
		       LISTS (WORDS ("-fdump-passes", "-fno-lto", "-S", "-o",
				     assembly, lab_language (lab), source)));
}

static void
clear_instance (void *instance)
{
  g_free (((struct instance *) instance)->name);
  g_free (((struct instance *) instance)->pass);
}

static GArray *
parse_instances (const char *listing)
{
  GArray *instances = g_array_new (false, false, sizeof (struct instance));
  g_array_set_clear_func (instances, clear_instance);
  g_autoptr (GRegex) regex
    = g_regex_new (running_instance, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  for (g_regex_match (regex, listing, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *name = g_match_info_fetch (match, 1);
      /* A compile may not get through without these.  */
      if (!pg_find_optional_pass (name) || strstr (name, PG_SWITCH_LOWERING)
	  || g_strv_contains (WORDS (PG_VECTORIZER, "rtl-bbro"), name))
	continue;
      const char *pass = strchr (name, '-') + 1;
      struct instance instance
	= { g_steal_pointer (&name),
	    g_strndup (pass, strcspn (pass, G_CSET_DIGITS)) };
      g_array_append_val (instances, instance);
    }
  return instances;
}

/* Start a copy that is named for PASS.  */

static void
add_copy (const struct inquiry *inquiry, const char *pass)
{
  struct specimen *copy
    = specimen_new (&inquiry->specimen->genome, &inquiry->lab->dialect);
  copy->by[TESTED].records
    = json_incref (inquiry->specimen->by[TESTED].records);
  g_ptr_array_add (inquiry->copies, copy);
  g_ptr_array_add (inquiry->passes, g_strdup (pass));
}

/* Switch off, for the latest copy, the instances of PASS from FIRST on.  */

static void
switch_off (const struct inquiry *inquiry, const char *pass, unsigned first)
{
  for (unsigned i = first; i < inquiry->instances->len; i++)
    {
      const struct instance *instance
	= &g_array_index (inquiry->instances, struct instance, i);
      g_autofree char *option = g_strdup_printf (
	"-fdisable-%s=f%u", instance->name, inquiry->copies->len - 1);
      if (!strcmp (instance->pass, pass))
	g_strv_builder_add (inquiry->options, option);
    }
}

/* Whether copy NUMBER was run, and went as GOES_WRONG says.  */

static bool
behaves (const struct inquiry *inquiry, unsigned number, bool goes_wrong)
{
  const struct observation *seen
    = ((struct specimen *) inquiry->copies->pdata[number])->by;
  return seen->was_run[PLAIN]
	 && !seen->mishaps[PLAIN].difference == !goes_wrong;
}

/* Forget the copies, but for a number 0 that has nothing switched off.  */

static void
start_afresh (const struct inquiry *inquiry)
{
  g_ptr_array_set_size (inquiry->copies, 0);
  g_ptr_array_set_size (inquiry->passes, 0);
  add_copy (inquiry, "");
}

/* Run the copies.  Return the pass of the first after number 0 that behaves as
   GOES_WRONG says, or null.  */

static char *
run_copies (const struct inquiry *inquiry, bool goes_wrong)
{
  g_auto (GStrv) options = g_strv_builder_end (inquiry->options);
  /* A function that is alone has no number.  */
  add_copy (inquiry, "");
  if (execute_prepare (inquiry->lab, inquiry->copies))
    execute (inquiry->lab, inquiry->copies,
	     (struct experiment){ TESTED, PLAIN, TRIALS, false,
				  (const char *const *) options });
  for (unsigned i = 1; i + 1 < inquiry->copies->len; i++)
    if (behaves (inquiry, i, goes_wrong))
      return g_strdup (inquiry->passes->pdata[i]);
  return NULL;
}

/* The first pass but EXEMPT, from instance FIRST on, without which the
   specimen behaves as GOES_WRONG says; or null.  */

static char *
find_needed_pass (const struct inquiry *inquiry, unsigned first,
		  const char *exempt, bool goes_wrong)
{
  start_afresh (inquiry);
  for (unsigned i = first; i < inquiry->instances->len; i++)
    {
      const char *pass
	= g_array_index (inquiry->instances, struct instance, i).pass;
      if (!g_strcmp0 (pass, exempt)
	  || g_ptr_array_find_with_equal_func (inquiry->passes, pass,
					       g_str_equal, NULL))
	continue;
      add_copy (inquiry, pass);
      switch_off (inquiry, pass, first);
    }
  return run_copies (inquiry, goes_wrong);
}

/* The index of the instance after the first that has a record of PASS.  */

static unsigned
index_after (const struct inquiry *inquiry, const char *pass)
{
  size_t index;
  json_t *record;
  for (unsigned i = 0; i < inquiry->instances->len; i++)
    json_array_foreach (inquiry->specimen->by[TESTED].records, index, record)
    {
      const struct instance *instance
	= &g_array_index (inquiry->instances, struct instance, i);
      if (!strcmp (instance->pass, pass)
	  && record_has (record, "pass", strchr (instance->name, '-') + 1))
	return i + 1;
    }
  return 0;
}

/* The first guarded pass whose rewrite the specimen needs to go wrong, or
   null. Those before it are off too, since one may step in for another.  */

static char *
find_needed_rewrite (const struct inquiry *inquiry)
{
  const json_t *records = inquiry->specimen->by[TESTED].records;
  start_afresh (inquiry);
  for (size_t last = 0; last < json_array_size (records); last++)
    for (size_t i = last + 1; i-- > 0;)
      {
	g_autofree char *pass = record_pass (json_array_get (records, i));
	if (i == last)
	  add_copy (inquiry, pass);
	switch_off (inquiry, pass, 0);
      }
  return run_copies (inquiry, false);
}

static struct blame
blame_wrong_code (const struct inquiry *inquiry)
{
  g_autofree char *guarded = find_needed_rewrite (inquiry);
  if (behaves (inquiry, 0, false))
    return make_blame (PHIGUARD, NULL, "It runs right without the plugin.");
  g_autofree char *pass = find_needed_pass (
    inquiry, guarded ? index_after (inquiry, guarded) : 0, guarded, false);
  if (!behaves (inquiry, 0, true))
    return make_blame (UNDECIDED, NULL,
		       "It could not be built with passes switched off.");
  if (!guarded)
    return make_blame (
      OTHER_PASS, pass, "It needs no rewrite that was checked.  %s",
      pass ? "The pass named is the first without which it runs right."
	   : "No one pass was found without which it runs right.");
  if (!pass && !strcmp (guarded, pg_iftoswitch.name))
    return make_blame (UNDECIDED, guarded,
		       "It runs right without %s, whose rewrite was proved.  "
		       "Either that proof is wrong, or GCC's expansion of the "
		       "new switch is, which cannot be switched off.",
		       guarded);
  if (!pass)
    return make_blame (PHIGUARD, guarded,
		       "It runs right without %s, whose rewrite was proved, "
		       "and needs no later pass to go wrong.",
		       guarded);
  return make_blame (LATER_PASS, pass,
		     "It runs right without %s, whose rewrite was proved, and "
		     "also without the later %s.  "
		     "That pass is wrong, unless it relies on something that "
		     "the rewrite broke and phiguard missed.",
		     guarded, pass);
}

/* Whether what SPECIMEN does depends on nothing that the runner leaves out. */

static bool
needs_only_values (const struct specimen *specimen)
{
  for (unsigned i = 0; specimen->data && i < specimen->data->len; i++)
    if (g_array_index (specimen->data, struct datum, i).role >= AS_POINTER)
      return false;
  name_set used = specimen->data ? 0 : names_of (specimen);
  FOR_EACH_NAME (name, used)
  {
    if (name->role == POINTER || name->role == GLOBAL)
      return false;
  }
  return true;
}

/* The pass GUARDED has a witness of another value, but the function runs
 * right.
 */

static struct blame
blame_idle_witness (const struct inquiry *inquiry, const char *guarded)
{
  g_autofree char *pass
    = find_needed_pass (inquiry, index_after (inquiry, guarded), NULL, true);
  if (pass)
    return make_blame (
      GUARDED_PASS, guarded,
      "The later %s hides the fault: without it, the function goes wrong.",
      pass);
  if (!needs_only_values (inquiry->specimen))
    return make_blame (
      UNDECIDED, guarded,
      "No difference was seen when it was run.  The finding is false, "
      "unless it needs pointers to overlap, or a call to write, in a way that "
      "was not tried.");
  return make_blame (PHIGUARD, guarded,
		     "The witness shows no difference when it is run, with or "
		     "without any one later pass.  "
		     "The finding is false, unless the code after the rewrite "
		     "hides the difference.");
}

/* The blame for a SYMPTOM that its record alone does not settle.  */

static struct blame
inquire (const struct lab *lab, const struct specimen *specimen,
	 struct symptom symptom)
{
  struct process_result plain = compile_alone (lab, specimen);
  g_autofree char *listing = plain.output;
  if (symptom.kind == FAILURE || symptom.kind == HANG)
    return process_succeeded (plain)
	     ? make_blame (PHIGUARD, NULL, "It compiles without the plugin.")
	     : make_blame (OTHER_PASS, NULL,
			   "It does not compile without the plugin either.");
  g_autoptr (GArray) instances = parse_instances (listing);
  g_autoptr (GPtrArray) copies = specimens_new (),
			passes = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GStrvBuilder) options = g_strv_builder_new ();
  const struct inquiry inquiry
    = { lab, specimen, instances, copies, passes, options };
  g_autofree char *guarded
    = symptom.record ? record_pass (symptom.record) : NULL;
  return guarded ? blame_idle_witness (&inquiry, guarded)
		 : blame_wrong_code (&inquiry);
}

struct blame
blame_find (const struct lab *lab, const struct specimen *specimen)
{
  struct symptom symptom = symptom_of (specimen);
  if (symptom.record
      && (symptom.mishap || !specimen->by[TESTED].was_run[PLAIN]
	  || !has_value_witness (symptom.record)))
    return (struct blame){ GUARDED_PASS, record_pass (symptom.record), NULL };
  struct blame blame = inquire (lab, specimen, symptom);
  if (!process_is_interrupted ())
    return blame;
  blame_clear (&blame);
  return make_blame (UNDECIDED, NULL,
		     "The hunt was stopped before it could tell.");
}
