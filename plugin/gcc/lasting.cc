/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Later passes have no shield, so one that could repeat a vetoed rewrite does
   not run on that function, nor on another that gets a copy of the conditional
   by inlining or cloning.  */

#include "gcc/lasting.h"

#include "gcc/diagnostics.h"

namespace phiguard
{

namespace
{

/* The sets keep the values 0 and 1 for themselves.  */
typedef hash_set<int_hash<uint64_t, 0, 1>> id_set;

struct ban
{
  const pg_similar_pass *similar;
  id_set functions, sites;
};

vec<ban *> bans;

uint64_t
id_of_function ()
{
  return DECL_UID (cfun->decl) + UINT64_C (2);
}

uint64_t
id_of_site (const pg_record &record)
{
  return MAX (record.site.id, 2);
}

bool
applies (ban *rule)
{
  bool had_finding = rule->functions.contains (id_of_function ());
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    {
      gimple *last = gsi_stmt (gsi_last_bb (bb));
      if (!last || gimple_code (last) != GIMPLE_COND
	  || (rule->similar->needs_loop && !bb_loop_depth (bb)))
	continue;
      if (had_finding
	  || rule->sites.contains (
	    id_of_site (start_record ("", gimple_location (last)))))
	return true;
    }
  return false;
}

void
override_gate (void *gate_status, void *)
{
  bool &is_open = *static_cast<bool *> (gate_status);
  for (unsigned i = 0; is_open && cfun && i < bans.length (); i++)
    if (current_pass->type == GIMPLE_PASS && current_pass->name
	&& !strcmp (current_pass->name, bans[i]->similar->name))
      is_open = !applies (bans[i]);
}

ban *
find_ban (const pg_similar_pass *similar)
{
  for (unsigned i = 0; i < bans.length (); i++)
    if (bans[i]->similar == similar)
      return bans[i];
  return NULL;
}

ban *
ban_on (const pg_similar_pass *similar)
{
  if (ban *rule = find_ban (similar))
    return rule;
  /* Only now, since GCC calls this for every pass on every function.  */
  if (bans.is_empty ())
    register_callback ("phiguard", PLUGIN_OVERRIDE_GATE, override_gate, NULL);
  ban *rule = new ban;
  rule->similar = similar;
  return *bans.safe_push (rule);
}

bool
has_abnormal_edge (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (bb_has_abnormal_pred (bb))
      return true;
  return false;
}

bool
is_banned (const pg_similar_pass *similar, function *fun)
{
  ban *rule = find_ban (similar);
  if (!rule)
    return false;
  push_cfun (fun);
  bool result = applies (rule);
  pop_cfun ();
  return result;
}

} // namespace

bool
is_unsafe_unguarded (const pg_similar_pass *similar, function *fun)
{
  return (similar->ignores_abnormal_edges && has_abnormal_edge (fun))
	 || is_banned (similar, fun);
}

void
make_veto_last (const pg_pass &row, const pg_record &record)
{
  for (const pg_similar_pass *similar = row.similar_passes;
       similar && similar->name; similar++)
    if (pg_may_relapse (similar, &record))
      {
	ban *rule = ban_on (similar);
	rule->functions.add (id_of_function ());
	rule->sites.add (id_of_site (record));
      }
}

} // namespace phiguard
