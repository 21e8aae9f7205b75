/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sends each report where it belongs.  A finding is a note, since a warning
   with no option of its own would stop a build under -Werror.  */

#include "gcc/diagnostics.h"

#include "gcc/dump.h"
#include "gcc/files.h"
#include "gcc/profile.h"
#include "gcc/signature.h"
#include "gcc/verify.h"

namespace phiguard
{

pg_options options;

static pg_totals totals;

/* -fcompare-debug compiles everything a second time.  */

static bool
is_repeat_compile ()
{
  return flag_compare_debug;
}

/* The set keeps the values 0 and 1 for itself.  */
typedef hash_set<int_hash<uint64_t, 0, 1>> id_set;

static bool
is_new_to (id_set **ids, uint64_t id)
{
  if (!*ids)
    *ids = new id_set;
  return !(*ids)->add (MAX (id, 2));
}

location_t
location_of (const pg_stmt *stmt)
{
  return stmt ? gimple_location (static_cast<gimple *> (stmt->handle))
	      : UNKNOWN_LOCATION;
}

pg_record
start_record (const char *pass, location_t location)
{
  pg_record result = {};
  result.pass = pass;
  expanded_location place = expand_location (location);
  if (LOCATION_LOCUS (location) > BUILTINS_LOCATION && place.file)
    {
      result.location = location;
      result.site = pg_site_at (place.file, place.line, place.column);
      return result;
    }
  tree decl = DECL_ORIGIN (cfun->decl);
  result.location = DECL_SOURCE_LOCATION (decl);
  result.site = pg_site_of_function (
    DECL_SOURCE_FILE (decl) ? DECL_SOURCE_FILE (decl) : "",
    DECL_NAME (decl) ? IDENTIFIER_POINTER (DECL_NAME (decl)) : "");
  return result;
}

/* The names of templates are dear to spell, so do that only for a reader.  */

static void
log_record (pg_record *what)
{
  if (pg_writes_records (&options))
    {
      what->function = function_name (cfun);
      what->directory = getpwd ();
    }
  if (options.logs_signatures && pg_is_finding (what->judgement.verdict))
    what->signature = describe_signature (&options.arena);
  write_log (*what);
}

static void
print_finding (const pg_record &record, const char *summary, bool is_error)
{
  static id_set *printed;
  /* Findings about a whole function share its site.  */
  uint64_t id = record.site.id + (record.kind == PG_SKIP_RECORD)
		+ 2 * (record.rewrite == PG_DOMINATOR_TREE);
  if (!is_new_to (&printed, id) && (!is_error || seen_error ()))
    return;

  /* Printing may overwrite the function's name.  */
  write_graph (record);
  auto_diagnostic_group group;
  if (is_error)
    error_at (record.location, "phiguard: %s", summary);
  else
    inform (record.location, "phiguard: %s", summary);
  if (record.judgement.witness)
    inform (record.location, "%s", record.judgement.witness);
}

/* Without Z3, rewrites are lost and findings missed, so silence would mislead.
 */

static void
report_missing_solver (const pg_record &record)
{
  static bool has_reported;
  if (has_reported || record.judgement.verdict != PG_UNKNOWN
      || record.judgement.reason != PG_NO_Z3)
    return;
  has_reported = true;
  if (options.action == PG_ACTION_ERROR)
    error_at (record.location,
	      "phiguard: cannot check this rewrite, because Z3 could not be "
	      "loaded: %s",
	      record.judgement.witness);
  else
    inform (record.location,
	    "phiguard: cannot check this rewrite or others like it, because "
	    "Z3 could not be loaded: %s",
	    record.judgement.witness);
}

void
submit (pg_record what)
{
  if (what.is_vetoed)
    note_departure ();
  if (is_repeat_compile ())
    return;
  if (what.kind == PG_REWRITE_RECORD)
    mark_bisect_match (what);
  log_record (&what);
  pg_add_to_totals (&totals, &what);
  add_to_dump (what);
  report_missing_solver (what);
  if (!pg_is_finding (what.judgement.verdict))
    return;
  pg_arena arena = {};
  bool is_error = options.action == PG_ACTION_ERROR;
  print_finding (what, pg_summarise (&arena, &what, is_error), is_error);
  pg_arena_clear (&arena);
}

void
submit_damage (pg_record what, const char *summary, bool is_beyond_repair)
{
  if (is_repeat_compile ())
    return;
  log_record (&what);
  print_finding (
    what, summary,
    options.action == PG_ACTION_ERROR
      || (is_beyond_repair && options.action != PG_ACTION_REPORT));
}

void
submit_shapes (const char *pass, pg_side when)
{
  if ((!options.shows_shapes && !wants_dump ()) || is_repeat_compile ())
    return;
  pg_arena arena = {};
  const pg_function *fn = lower_function (&arena);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      if (!fn->blocks[b].is_conditional)
	continue;
      pg_record what
	= start_record (pass, location_of (pg_last_stmt (&fn->blocks[b])));
      what.kind = PG_SHAPE_RECORD;
      what.shape = pg_classify (fn, b, NULL);
      what.when = when;
      add_to_dump (what);
      if (!options.shows_shapes)
	continue;
      log_record (&what);
      inform (what.location, "phiguard: %s",
	      pg_summarise (&arena, &what, false));
    }
  pg_arena_clear (&arena);
}

void
mark_bisect_match (const pg_record &site)
{
  static id_set *marked;
  const pg_site &place = site.site;
  if (!options.bisect || is_repeat_compile ()
      || !pg_pattern_reports (options.bisect, place.id)
      || !is_new_to (&marked, place.id))
    return;
  /* One write keeps the line whole in a parallel build.  */
  if (pg_pattern_is_verbose (options.bisect))
    fprintf (stderr, "[bisect-match 0x%016" PRIx64 "] %s:%u:%u %s %s\n",
	     place.id, place.file, place.line, place.column,
	     function_name (cfun), site.pass);
  else
    fprintf (stderr, "[bisect-match 0x%016" PRIx64 "]\n", place.id);
}

void
submit_unit (pg_unit unit)
{
  /* A compile that failed counts only if it got as far as the passes.  */
  if (is_repeat_compile ()
      || (seen_error () && !totals.rewrites && !totals.skipped))
    return;
  unit.totals = totals;
  write_log (unit);
}

void
print_stats ()
{
  if (options.shows_stats && !is_repeat_compile () && !flag_wpa)
    inform (UNKNOWN_LOCATION, "phiguard: %s",
	    pg_spell_totals (&options.arena, &totals));
}

} // namespace phiguard
