/* checkpoint -> run GCC's pass -> check each rewrite -> all good: keep
       ^                                  |
       +-- shield the bad sites <- restore+

   The core's search says what to shield; this file does as it says, and makes
   one report for each rewrite, however often the pass is run.  */

#include "gcc/guard.h"

#include "gcc/diagnostics.h"
#include "gcc/shield.h"
#include "gcc/lower/skeleton.h"
#include "gcc/trial.h"
#include "gcc/verify.h"

namespace phiguard
{

namespace
{

location_t
location_of_branch (unsigned block)
{
  return gimple_location (
    gsi_stmt (gsi_last_bb (BASIC_BLOCK_FOR_FN (cfun, block))));
}

class guard
{
public:
  guard (opt_pass *pass, const char *name, bool always_check);
  ~guard ()
  {
    pg_arena_clear (&m_arena);
  }
  guard (const guard &) = delete;
  guard &operator= (const guard &) = delete;

  guard_result run ();

private:
  void shield_switched_off_sites ();
  report *add_report (location_t location, const pg_rewrite &rewrite,
		      const pg_judgement &judgement);
  void note_culprits (trial *run);
  void note_kept_rewrites (trial *run, bool is_aftermath);
  void plan_next_run ();
  void submit_reports (bool has_skipped);
  guard_result keep (trial *run);
  guard_result let_gcc_have_its_way (bool has_skipped);

  opt_pass *m_pass;
  const char *m_name;
  bool m_always_check;
  pg_arena m_arena;
  pg_search m_search;
  /* One for each of the search's culprits, and one for each other rewrite.  */
  auto_vec<report *> m_culprits, m_kept;
  /* The blocks whose rewrites have reports.  */
  auto_bitmap m_reported;
};

guard::guard (opt_pass *pass, const char *name, bool always_check)
  : m_pass (pass), m_name (name), m_always_check (always_check), m_arena (),
    m_search ()
{
  m_search.arena = &m_arena;
  m_search.vetoes_unknown
    = !options.keeps_unproved && options.action != PG_ACTION_REPORT;
  pg_start_search (&m_search, last_basic_block_for_fn (cfun));
}

void
guard::shield_switched_off_sites ()
{
  if (!options.off.length && !options.bisect
      && options.self_test != PG_SELF_TEST_SHIELD)
    return;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    {
      gimple *last = gsi_stmt (gsi_last_bb (bb));
      if (!last || gimple_code (last) != GIMPLE_COND)
	continue;
      report site = start_report (m_name, gimple_location (last));
      if (!pg_is_switched_off (&options, &site.record.site))
	continue;
      pg_switch_off (&m_search, bb->index);
      mark_bisect_match (site);
    }
}

report *
guard::add_report (location_t location, const pg_rewrite &rewrite,
		   const pg_judgement &judgement)
{
  report *result = allocate<report> (&m_arena);
  *result = start_report (m_name, location);
  result->record.shape = rewrite.shape;
  result->record.rewrite = rewrite.kind;
  result->record.judgement = pg_copy_judgement (&m_arena, &judgement);
  return result;
}

bool
wants_listing (const pg_judgement &judgement)
{
  return (options.log || options.graph)
	 && (pg_is_finding (judgement.verdict)
	     || (options.bisect && pg_pattern_is_verbose (options.bisect)));
}

/* Make reports for the culprits that RUN revealed, and undo it.  */

void
guard::note_culprits (trial *run)
{
  unsigned first = m_culprits.length ();
  auto_vec<unsigned> regions;
  auto_vec<pg_record *> records;
  for (unsigned i = first; i < m_search.culprits.length; i++)
    {
      const pg_culprit &culprit = m_search.culprits.at[i];
      m_culprits.safe_push (
	add_report (UNKNOWN_LOCATION, culprit.rewrite, culprit.judgement));
      if (culprit.region == PG_NONE || !wants_listing (culprit.judgement))
	continue;
      regions.safe_push (culprit.region);
      records.safe_push (&m_culprits[i]->record);
    }
  run->list (&m_arena, regions, records);
  run->undo ();

  for (unsigned i = first; i < m_culprits.length (); i++)
    {
      report site = start_report (
	m_name, location_of_branch (m_search.culprits.at[i].rewrite.block));
      m_culprits[i]->location = site.location;
      m_culprits[i]->record.site = site.record.site;
    }
}

/* Make reports for the rewrites of RUN.  If it IS_AFTERMATH, it repeats an
   earlier run with the culprits let loose, and only what is new counts.  */

void
guard::note_kept_rewrites (trial *run, bool is_aftermath)
{
  const pg_change &change = run->change ();
  pg_judgement dependent = {};
  dependent.verdict = PG_UNKNOWN;
  dependent.reason = "it builds on a rewrite that was not proved";
  auto_vec<unsigned> regions;
  auto_vec<pg_record *> records;

  for (unsigned i = 0; i < change.regions.length; i++)
    {
      const pg_region &region = change.regions.at[i];
      const pg_block *old_blocks = change.functions[PG_BEFORE]->blocks;
      const pg_judgement &judgement
	= is_aftermath ? dependent : region.judgement;
      unsigned first = m_kept.length ();
      for (unsigned r = 0; r < region.rewrites.length; r++)
	{
	  const pg_rewrite &rewrite = region.rewrites.at[r];
	  if (!bitmap_set_bit (m_reported, rewrite.block))
	    continue;
	  m_kept.safe_push (add_report (
	    location_of_end (old_blocks[rewrite.block]), rewrite, judgement));
	}
      if (!region.rewrites.length && !is_aftermath)
	m_kept.safe_push (
	  add_report (location_of_end (old_blocks[region.blocks.at[0]]),
		      pg_rewrite (), judgement));
      for (; first < m_kept.length () && wants_listing (judgement); first++)
	{
	  regions.safe_push (i);
	  records.safe_push (&m_kept[first]->record);
	}
    }
  if (change.stray.verdict != PG_PROVED && !is_aftermath)
    m_kept.safe_push (
      add_report (UNKNOWN_LOCATION, pg_rewrite (), change.stray));
  run->list (&m_arena, regions, records);
}

void
guard::submit_reports (bool has_skipped)
{
  bool is_vetoed = options.action != PG_ACTION_REPORT;
  for (unsigned i = 0; i < m_culprits.length (); i++)
    {
      unsigned block = m_search.culprits.at[i].rewrite.block;
      m_culprits[i]->record.is_vetoed = is_vetoed;
      if ((has_skipped || m_search.standings[block] == PG_VETOED)
	  && bitmap_set_bit (m_reported, block))
	submit (*m_culprits[i]);
    }
  for (unsigned i = 0; i < m_kept.length (); i++)
    submit (*m_kept[i]);
  if (has_skipped)
    {
      report *skip
	= add_report (UNKNOWN_LOCATION, pg_rewrite (), m_search.failure);
      skip->record.kind = PG_SKIP_RECORD;
      skip->record.is_vetoed = is_vetoed;
      submit (*skip);
    }
  m_culprits.truncate (0);
  m_kept.truncate (0);
}

guard_result
guard::keep (trial *run)
{
  note_kept_rewrites (run, false);
  submit_reports (false);
  if (!run->was_checked ())
    return { run->todo (), false };
  /* GCC's cleanup trusts the cached dominators, so this cannot wait.  */
  bool was_stale = false;
  pg_judgement tree = run->judge_dominator_tree (&was_stale);
  repair_dominator_tree (m_name, tree, was_stale);
  return { run->todo (), !run->change ().was_broken_before };
}

/* Under action=report, once the culprits are known: run the pass with only the
   user's shields, and let any crash be GCC's.  */

guard_result
guard::let_gcc_have_its_way (bool has_skipped)
{
  submit_reports (has_skipped);
  for (unsigned b = 0; b < m_search.n_blocks; b++)
    m_search.is_shielded[b] = m_search.standings[b] == PG_OFF;
  {
    trial run (m_pass, m_search, false, false);
    note_kept_rewrites (&run, true);
    submit_reports (false);
    run.undo ();
  }
  return { run_shielded (m_pass, m_search), false };
}

guard_result
guard::run ()
{
  shield_switched_off_sites ();
  bool has_dumps = dump_file || dump_enabled_p ();
  for (bool is_loud = false;;)
    {
      trial run (m_pass, m_search, is_loud, m_always_check);
      if (options.self_test == PG_SELF_TEST_UNDO)
	{
	  run.undo ();
	  return { 0, true };
	}

      pg_step step = pg_judge_run (&m_search, &run.change ());
      bool keeps_culprits
	= options.action == PG_ACTION_REPORT
	  && (m_search.culprits.length || step == PG_SKIP_PASS);
      if (step == PG_KEEP_RUN && keeps_culprits)
	note_kept_rewrites (&run, false);
      else if (step == PG_KEEP_RUN && (is_loud || !has_dumps))
	return keep (&run);

      note_culprits (&run);
      if (step != PG_RUN_AGAIN && keeps_culprits)
	return let_gcc_have_its_way (step == PG_SKIP_PASS);
      if (step == PG_SKIP_PASS)
	{
	  submit_reports (true);
	  return { 0, false };
	}
      /* Only the run that survives may show in the dumps, so a good one is
	 made again, aloud.  */
      is_loud = step == PG_KEEP_RUN;
      if (!is_loud)
	plan_next_run ();
    }
}

void
guard::plan_next_run ()
{
  pg_arena arena = {};
  pg_plan_run (&m_search, lower_function (&arena));
  pg_arena_clear (&arena);
}

} // namespace

guard_result
run_guarded (opt_pass *pass, const char *name, bool always_check)
{
  return guard (pass, name, always_check).run ();
}

} // namespace phiguard
