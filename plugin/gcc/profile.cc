/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A profile is taken after the early passes, and fits only the control flow
   that they left.  So a function "departs" from a profile of plain GCC's if it
   had a veto, or if the early passes looked into a callee that departs.  GCC
   drops the counts that do not fit; this keeps it from complaining of those
   functions, and of no others.  */

#include "gcc/run/compat.h"
#include "coverage.h"

#include "gcc/lower/doubtful-ranges.h"
#include "gcc/profile.h"
#include "gcc/run/crash.h"

namespace phiguard
{

namespace
{

/* The functions that depart, and those of them whose callers may too.  */
function_set *departed, *visible;

/* The user's options, while GCC reads the profile.  */
struct
{
  int warns_of_mismatch, warns_if_missing, corrects;
} user;
void (*target_set_function) (tree);

void
inherit_departure ()
{
  inherit_from_callees (visible);
  if (visible->contains (id_of_function (cfun->decl)))
    note_departure ();
}

/* GCC warns of an absent file when it first looks for any counts, and by the
   option that is about to go off.  So look for some that may well be absent.
 */

void
check_for_file ()
{
  static bool is_done;
  if (is_done || !coverage_node_map_initialized_p ())
    return;
  is_done = true;
  warn_coverage_mismatch = false;
  const unsigned interval_counter = 1;
  get_coverage_counts (interval_counter, 0, 0, 0);
}

void
restore_options ()
{
  warn_coverage_mismatch = user.warns_of_mismatch;
  warn_missing_profile = user.warns_if_missing;
  flag_profile_correction = user.corrects;
}

void
choose_options ()
{
  if (cfun)
    {
      check_for_file ();
      inherit_departure ();
    }
  restore_options ();
  bool departs = cfun && departed->contains (id_of_function (cfun->decl));
  if (departs)
    warn_coverage_mismatch = false;
  /* Outside any function, GCC warns of those that are called but have no
     counts, unless it may correct the profile.  */
  if (departs || !cfun)
    flag_profile_correction = true;
  /* Plain GCC may have inlined or removed every call of this function.  */
  if (departs
      || (cfun
	  && cgraph_node::get (cfun->decl)
	       ->can_remove_if_no_direct_calls_and_refs_p ()))
    warn_missing_profile = false;
}

/* One pass reads the counts of all functions.  This hook of the target is the
   only sign that it turns to another.  */

void
set_function (tree decl)
{
  target_set_function (decl);
  nonfatally (choose_options);
}

void
before_pass (void *data, void *)
{
  const opt_pass *pass = static_cast<opt_pass *> (data);
  if (targetm.set_current_function == set_function)
    {
      targetm.set_current_function = target_set_function;
      restore_options ();
    }
  if (pass->tv_id == TV_EARLY_INLINING && cfun)
    nonfatally (inherit_departure);
  else if (pass->type == SIMPLE_IPA_PASS && pass->tv_id == TV_IPA_PROFILE)
    {
      user = { warn_coverage_mismatch, warn_missing_profile,
	       flag_profile_correction };
      target_set_function = targetm.set_current_function;
      targetm.set_current_function = set_function;
    }
}

} // namespace

void
note_departure ()
{
  if (!flag_branch_probabilities || !cfun || symtab->state > IPA_SSA)
    return;
  if (!departed)
    {
      departed = new function_set;
      visible = new function_set;
      register_callback ("phiguard", PLUGIN_PASS_EXECUTION, before_pass, NULL);
    }
  departed->add (id_of_function (cfun->decl));
  if (cgraph_node::get (cfun->decl)->get_availability () > AVAIL_INTERPOSABLE)
    visible->add (id_of_function (cfun->decl));
  else
    visible->remove (id_of_function (cfun->decl));
}

} // namespace phiguard
