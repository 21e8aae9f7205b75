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

/* The pass that prepares for SEQUEL goes on and off with it.  */

void
share_position (const pg_step &sequel)
{
  for (unsigned i = 0; i < instances.length (); i++)
    {
      pg_step &step = instances[i].step;
      const char *own = step.instance ? pg_sequel_of (step.instance) : NULL;
      if (own && !strcmp (own, sequel.instance))
	step.position = sequel.position;
    }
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
	  if (pg_is_sequel (step.instance))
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

void
decide_gate (bool &is_open)
{
  if (instances.is_empty ())
    number_all_passes ();
  if (watched.before)
    finish_watching ();
  unsigned number = current_pass->static_pass_number;
  if (!is_open || number >= instances.length ()
      || !instances[number].step.position)
    return;

  pg_step step = instances[number].step;
  bool is_helper = pg_sequel_of (step.instance);
  if (!instances[number].is_logged && !is_helper)
    write_log (step);
  instances[number].is_logged = true;
  identify_subject (&step);
  is_open = !pg_find_span (&options.gates, step.position, step.site.id, false);
  if (!is_open)
    note_departure ();
  const pg_span_of_passes *span
    = pg_find_span (&options.watches, step.position, step.site.id, true);
  if (is_open && span && !is_helper)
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
