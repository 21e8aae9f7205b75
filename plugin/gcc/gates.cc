/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For phiguard-bisect: keeps optional passes from functions, and logs what
   they do.  GCC has no event for the end of a pass, but the next gate comes
   before anything else changes the function.  */

#include "gcc/run/compat.h"
#include "rtl.h"
#include "memmodel.h"
#include "emit-rtl.h"
#include "print-rtl.h"

#include "gcc/files.h"
#include "gcc/gates.h"
#include "gcc/profile.h"
#include "gcc/run/crash.h"

namespace phiguard
{

namespace
{

struct optional_instance
{
  pg_step step;
  bool is_logged;
};

/* By the number of its pass.  One that is not optional has no position.  */
vec<optional_instance> instances;

/* The run that is being watched, if BEFORE is not null.  */
struct
{
  pg_step step;
  function *fn;
  char *before;
  bool logs_code;
} watched;

/* PASS as -fdisable- names it.  Its dump is named by its last word alone.  */

pg_step
describe_pass (const opt_pass *pass)
{
  const char *dump
    = g->get_dumps ()->get_dump_file_info (pass->static_pass_number)->swtch;
  const char *space = strchr (pass->name, ' ');
  pg_step step = {};
  step.pass = strchr (dump, '-') + 1;
  step.instance
    = xasprintf ("%.*s%.*s%s", static_cast<int> (step.pass - dump), dump,
		 space ? static_cast<int> (space + 1 - pass->name) : 0,
		 pass->name, step.pass);
  return step;
}

/* What bbpart prepares does not compile unless bbro runs, so it goes on and
   off with that, and is not logged.  */

bool
is_partitioning (const pg_step &step)
{
  return step.instance && !strcmp (step.instance, "rtl-bbpart");
}

void
share_position (const pg_step &reordering)
{
  for (unsigned i = 0; i < instances.length (); i++)
    if (is_partitioning (instances[i].step))
      instances[i].step.position = reordering.position;
}

void
number_passes (const opt_pass *pass, unsigned *count)
{
  for (; pass; pass = pass->next)
    {
      if (pass->name && *pass->name != '*' && pass->static_pass_number > 0)
	{
	  pg_step step = describe_pass (pass);
	  if (const pg_optional_pass *row
	      = pg_find_optional_pass (step.instance))
	    {
	      step.position = ++*count;
	      step.flag = row->flag;
	    }
	  if (!strcmp (step.instance, "rtl-bbro"))
	    share_position (step);
	  unsigned number = pass->static_pass_number;
	  if (instances.length () <= number)
	    instances.safe_grow_cleared (number + 1);
	  instances[number].step = step;
	}
      number_passes (pass->sub, count);
    }
}

void
number_all_passes ()
{
  const gcc::pass_manager *passes = g->get_passes ();
  unsigned count = 0;
  number_passes (passes->all_small_ipa_passes, &count);
  number_passes (passes->all_regular_ipa_passes, &count);
  number_passes (passes->all_late_ipa_passes, &count);
  number_passes (passes->all_passes, &count);
}

/* Say in STEP what it is about to run on.  A function's id does not depend on
   the unit or partition that it is compiled in.  */

void
identify_subject (pg_step *step)
{
  if (!cfun)
    {
      step->symbol = "";
      step->function = "(all)";
      step->site
	= pg_site_of_function (in_lto_p ? "(link)" : main_input_filename, "");
      return;
    }
  step->symbol = IDENTIFIER_POINTER (DECL_ASSEMBLER_NAME (cfun->decl));
  expanded_location where
    = expand_location (DECL_SOURCE_LOCATION (cfun->decl));
  step->site
    = pg_site_of_function (where.file ? where.file : "", step->symbol);
  step->site.line = where.line;
}

/* The current function as a dump has it; the caller frees that.  */

char *
spell_function ()
{
  char *text;
  size_t length;
  FILE *out = open_memstream (&text, &length);
  if (cfun && (cfun->curr_properties & PROP_rtl))
    dump_rtl_slim (out, get_insns (), NULL, -1, 0);
  else if (cfun)
    dump_function_to_file (cfun->decl, out, TDF_ALIAS);
  fclose (out);
  return text;
}

void
finish_watching ()
{
  char *after = watched.fn == cfun ? spell_function () : NULL;
  pg_step &step = watched.step;
  step.when = PG_AFTER;
  step.has_changed = !cfun || !after || strcmp (watched.before, after) != 0;
  if (watched.logs_code && step.has_changed)
    {
      step.code[PG_BEFORE] = watched.before;
      step.code[PG_AFTER] = after;
    }
  write_log (step);
  free (after);
  free (watched.before);
  free (const_cast<char *> (step.function));
  watched = {};
}

/* The run is logged at its start too, in case it crashes.  */

void
start_watching (pg_step step, const pg_span_of_passes *span)
{
  step.function = xstrdup (cfun ? function_name (cfun) : step.function);
  write_log (step);
  watched
    = { step, cfun, spell_function (), pg_pattern_is_verbose (span->pattern) };
}

/* If-conversion keeps both versions of a loop, for the vectoriser to choose
   from.  In its place, take the converted ones, so that a fault in them shows
   without it; unless they have operations that only vectors have.  */

void
choose_converted_loops ()
{
  auto_vec<gimple *> choices;
  bool needs_vectors = false;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
      if (gimple_call_internal_p (stmt, IFN_LOOP_VECTORIZED))
	choices.safe_push (stmt);
      else if (is_gimple_call (stmt) && gimple_call_internal_p (stmt))
	{
	  const char *name = internal_fn_name (gimple_call_internal_fn (stmt));
	  needs_vectors |= strstr (name, "MASK_") || strstr (name, "COND_");
	}
  for (unsigned i = 0; i < choices.length (); i++)
    fold_loop_internal_call (choices[i], needs_vectors ? boolean_false_node
						       : boolean_true_node);
}

/* Options that are off until the next gate.  */
vec<int *> suspended_flags;

void
suspend_flag (const char *name)
{
  size_t option = find_opt (name, CL_COMMON);
  int *flag
    = option < cl_options_count
	? static_cast<int *> (option_flag_var (option, &global_options))
	: NULL;
  if (!flag || !*flag)
    return;
  *flag = 0;
  suspended_flags.safe_push (flag);
}

/* Do without the pass of STEP, and return whether it must run even so.  */

bool
do_without (const pg_step &step)
{
  note_departure ();
  if (!strcmp (step.instance, PG_VECTORIZER))
    choose_converted_loops ();
  if (!strstr (step.instance, PG_SWITCH_LOWERING))
    return false;
  suspend_flag ("fjump-tables");
  suspend_flag ("fbit-tests");
  return true;
}

void
decide_gate (bool &is_open)
{
  while (!suspended_flags.is_empty ())
    *suspended_flags.pop () = 1;
  if (instances.is_empty ())
    number_all_passes ();
  if (watched.before)
    finish_watching ();
  unsigned number = current_pass->static_pass_number;
  if (!is_open || number >= instances.length ()
      || !instances[number].step.position)
    return;

  pg_step step = instances[number].step;
  bool is_helper = is_partitioning (step);
  if (!instances[number].is_logged && !is_helper)
    write_log (step);
  instances[number].is_logged = true;
  identify_subject (&step);
  if (pg_find_span (&options.gates, step.position, step.site.id, false))
    {
      is_open = do_without (step);
      return;
    }
  const pg_span_of_passes *span
    = pg_find_span (&options.watches, step.position, step.site.id, true);
  if (span && !is_helper)
    start_watching (step, span);
}

void
override_gate (void *status, void *)
{
  nonfatally ([=] { decide_gate (*static_cast<bool *> (status)); });
}

} // namespace

void
take_over_gates (const char *plugin_name)
{
  register_callback (plugin_name, PLUGIN_OVERRIDE_GATE, override_gate, NULL);
}

} // namespace phiguard
