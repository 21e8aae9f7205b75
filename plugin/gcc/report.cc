/* Sends reports to GCC's diagnostics, the log, the dumps and the graphs.  A
   finding is a note, since a warning with no option of its own would stop a
   build under -Werror.  */

#include "report.h"
#include "skeleton.h"

namespace phiguard
{

pg_options options;

static int log_descriptor = -1;

/* Sites that have been printed, and marked for a bisection.  */
typedef hash_set<int_hash<uint64_t, 0, 1>> site_set;

static struct
{
  unsigned by_verdict[PG_VERDICTS], by_shape[PG_SHAPE_KINDS];
  unsigned rewrites, vetoed, skipped, solved;
} totals;

struct dump_line
{
  dump_flags_t kind;
  location_t location;
  const char *text;
};

static bool is_collecting;
static vec<dump_line> dump_lines;
static pg_arena text_arena;

/* -fcompare-debug compiles everything a second time.  */

static bool
is_repeat_compile ()
{
  return flag_compare_debug;
}

static bool
is_new_to (site_set **sites, uint64_t id)
{
  if (!*sites)
    *sites = new site_set;
  return !(*sites)->add (MAX (id, 2));
}

report
start_report (const char *pass, location_t location)
{
  report result = {};
  result.record.pass = pass;
  /* The names of templates are dear to spell.  */
  if (options.log || options.graph || options.bisect)
    result.record.function
	= pg_format (&text_arena, "%s", function_name (cfun));
  expanded_location place = expand_location (location);
  if (LOCATION_LOCUS (location) > BUILTINS_LOCATION && place.file)
    {
      result.location = location;
      result.record.site = pg_site_at (place.file, place.line, place.column);
      return result;
    }
  tree decl = DECL_ORIGIN (cfun->decl);
  result.location = DECL_SOURCE_LOCATION (decl);
  result.record.site = pg_site_of_function (
      DECL_SOURCE_FILE (decl) ? DECL_SOURCE_FILE (decl) : "",
      DECL_NAME (decl) ? IDENTIFIER_POINTER (DECL_NAME (decl)) : "");
  return result;
}

bool
open_outputs ()
{
  if (options.log)
    log_descriptor
	= open (options.log, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (options.log && log_descriptor < 0)
    {
      error ("phiguard: cannot open the log %qs: %m", options.log);
      return false;
    }
  if (options.graph
      && ((mkdir (options.graph, 0777) != 0 && errno != EEXIST)
	  || access (pg_format (&text_arena, "%s/.", options.graph), W_OK)
		 != 0))
    {
      error ("phiguard: cannot write graphs to the directory %qs: %m",
	     options.graph);
      return false;
    }
  return true;
}

static void
write_log (const pg_record &record)
{
  if (log_descriptor < 0 || pg_log_record (log_descriptor, &record))
    return;
  error ("phiguard: cannot write to the log %qs: %m", options.log);
  log_descriptor = -1;
}

static void
write_graph (const pg_record &record)
{
  /* Several units of a parallel build may find the same site.  */
  const char *name = pg_format (&text_arena, "%s/%s-%u-%016" PRIx64 ".dot",
				options.graph, lbasename (record.site.file),
				record.site.line, record.site.id);
  const char *draft = pg_format (&text_arena, "%s.%d", name, getpid ());
  FILE *out = fopen (draft, "w");
  if (out)
    pg_draw_record (out, &record);
  if (!out || fclose (out) != 0 || rename (draft, name) != 0)
    error ("phiguard: cannot write the graph %qs: %m", name);
}

static void
add_to_dump (dump_flags_t kind, location_t location, const char *text)
{
  if (is_collecting)
    dump_lines.safe_push ({ kind, LOCATION_LOCUS (location), text });
}

void
collect_for_dump (bool is_wanted)
{
  is_collecting = is_wanted;
  dump_lines.truncate (0);
  pg_arena_clear (&text_arena);
}

void
flush_dump ()
{
  for (unsigned i = 0; dump_enabled_p () && i < dump_lines.length (); i++)
    {
      const dump_line &line = dump_lines[i];
      dump_printf_loc (line.kind,
		       dump_user_location_t::from_location_t (line.location),
		       "phiguard: %s\n", line.text);
      /* These lines are all that the pass has to say, so a plain dump gets
       * them too.  */
      expanded_location place = expand_location (line.location);
      if (dump_file && !(dump_flags & line.kind))
	fprintf (dump_file, "%s:%d:%d: phiguard: %s\n",
		 place.file ? place.file : "", place.line, place.column,
		 line.text);
    }
  dump_lines.truncate (0);
}

static const char *
noun_for (const pg_shape &shape)
{
  return shape.kind == PG_OTHER_SHAPE ? "conditional"
				      : pg_shape_name (shape.kind);
}

static void
print_finding (const report &what, const char *summary, bool is_error)
{
  static site_set *printed;
  const pg_record &record = what.record;
  /* Damage has the function's site, which a conditional may share.  */
  if (!is_new_to (&printed, record.site.id + record.kind
				+ 2 * (record.rewrite == PG_DOMINATOR_TREE))
      && (!is_error || seen_error ()))
    return;

  auto_diagnostic_group group;
  if (is_error)
    error_at (what.location, "phiguard: %s", summary);
  else
    inform (what.location, "phiguard: %s", summary);
  if (record.judgement.witness)
    inform (what.location, "%s", record.judgement.witness);
  if (options.graph)
    write_graph (record);
}

static const char *
summarise (const pg_record &record)
{
  const char *reason = record.judgement.reason;
  const char *noun = noun_for (record.shape);
  bool is_undone = record.is_vetoed && options.action != PG_ACTION_ERROR;
  if (record.kind == PG_SKIP_RECORD)
    return pg_format (&text_arena,
		      is_undone ? "skipped %s for this function: %s"
				: "%s goes wrong in this function: %s",
		      record.pass, reason);
  if (record.judgement.verdict == PG_CRASHED)
    return pg_format (&text_arena,
		      is_undone ? "kept %s away from this %s: %s"
				: "%s fails on this %s: %s",
		      record.pass, noun, reason);
  return pg_format (&text_arena, "%s %s rewrite of this %s%s%s",
		    is_undone				       ? "vetoed a"
		    : pg_is_finding (record.judgement.verdict) ? "found a bad"
							       : "kept a",
		    record.pass, noun, reason ? ": " : "",
		    reason ? reason : "");
}

void
submit (const report &what)
{
  const pg_record &record = what.record;
  if (is_repeat_compile ())
    return;
  write_log (record);
  if (record.kind == PG_SKIP_RECORD)
    totals.skipped++;
  else
    {
      totals.rewrites++;
      totals.by_verdict[record.judgement.verdict]++;
      totals.by_shape[record.shape.kind]++;
      totals.vetoed += record.is_vetoed;
      totals.solved += record.judgement.used_solver;
      mark_bisect_match (what);
    }
  if (is_collecting)
    add_to_dump (record.is_vetoed ? MSG_MISSED_OPTIMIZATION
				  : MSG_OPTIMIZED_LOCATIONS,
		 what.location,
		 pg_format (&text_arena, "%s (%s, %s)", summarise (record),
			    pg_rewrite_name (record.rewrite),
			    pg_verdict_name (record.judgement.verdict)));
  if (pg_is_finding (record.judgement.verdict))
    print_finding (what, summarise (record),
		   options.action == PG_ACTION_ERROR);
}

void
submit_damage (const report &what, const char *summary, bool is_beyond_repair)
{
  if (is_repeat_compile ())
    return;
  write_log (what.record);
  print_finding (
      what, summary,
      options.action == PG_ACTION_ERROR
	  || (is_beyond_repair && options.action != PG_ACTION_REPORT));
}

void
submit_shapes (const char *pass, pg_side when)
{
  if ((!options.shows_shapes && !is_collecting) || is_repeat_compile ())
    return;
  pg_arena arena = {};
  const pg_function *fn = lower_function (&arena);
  for (unsigned b = 0; b < fn->n_blocks; b++)
    {
      const pg_block &block = fn->blocks[b];
      if (!block.is_conditional)
	continue;
      gimple *cond
	  = static_cast<gimple *> (block.stmts[block.n_stmts - 1].handle);
      report what = start_report (pass, gimple_location (cond));
      const pg_shape &shape = what.record.shape = pg_classify (fn, b, NULL);
      what.record.kind = PG_SHAPE_RECORD;
      what.record.when = when;
      const char *text = pg_format (&text_arena, "%s %s: %s%s%s",
				    when == PG_BEFORE ? "before" : "after",
				    pass, pg_shape_name (shape.kind),
				    shape.has_empty_arm ? ", empty arm" : "",
				    shape.has_open_arm ? ", open arm" : "");
      add_to_dump (MSG_NOTE, what.location, text);
      if (options.shows_shapes)
	{
	  write_log (what.record);
	  inform (what.location, "phiguard: %s", text);
	}
    }
  pg_arena_clear (&arena);
}

void
mark_bisect_match (const report &site)
{
  static site_set *marked;
  const pg_record &record = site.record;
  if (!options.bisect || is_repeat_compile ()
      || !pg_pattern_reports (options.bisect, record.site.id)
      || !is_new_to (&marked, record.site.id))
    return;
  const char *description = "";
  if (pg_pattern_is_verbose (options.bisect))
    description = pg_format (&text_arena, " %s:%u:%u %s %s", record.site.file,
			     record.site.line, record.site.column,
			     record.function, record.pass);
  fprintf (stderr, "[bisect-match 0x%016" PRIx64 "]%s\n", record.site.id,
	   description);
}

void
print_stats ()
{
  if (!options.shows_stats || is_repeat_compile () || flag_wpa)
    return;
  inform (UNKNOWN_LOCATION,
	  "phiguard: %u rewrites (%u triangle, %u diamond, %u other): "
	  "%u proved, %u refuted, %u forbidden, %u crashed, %u unknown; "
	  "%u vetoed, %u needed the solver, %u pass runs skipped",
	  totals.rewrites, totals.by_shape[PG_TRIANGLE],
	  totals.by_shape[PG_DIAMOND], totals.by_shape[PG_OTHER_SHAPE],
	  totals.by_verdict[PG_PROVED], totals.by_verdict[PG_REFUTED],
	  totals.by_verdict[PG_FORBIDDEN], totals.by_verdict[PG_CRASHED],
	  totals.by_verdict[PG_UNKNOWN], totals.vetoed, totals.solved,
	  totals.skipped);
}

} // namespace phiguard
