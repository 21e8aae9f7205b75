/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is rerun, kept, vetoed, skipped and recorded, against a fake compiler
   that writes a trace of the hooks called.  In the trace, a run is followed by
   the conditionals shielded in it; conditional N stands on line N.  */

#include "core/guard/check.h"
#include "support/fake-pass.h"

static const char *trace;
static const struct pg_function *fn;
static struct pg_change current;

static void
note (const char *entry)
{
  trace = pg_format (arena, "%s%s%s", trace, *trace ? "; " : "", entry);
}

static void
note_run (const char *entry, const bool *is_shielded)
{
  for (unsigned b = 1; b <= pass.n_conditionals; b++)
    if (is_shielded[b])
      entry = pg_format (arena, "%s %u", entry, b);
  note (entry);
}

static const struct pg_change *
try_run (void *data, const bool *is_shielded, bool is_loud)
{
  (void) data;
  note_run (is_loud ? "loud run" : "run", is_shielded);
  current = run_fake_pass (is_shielded);
  current.functions[PG_BEFORE] = fn;
  PG_FOR_EACH (region, current.regions)
    PG_FOR_EACH (rewrite, region->rewrites)
      rewrite->stmt = fn->blocks[rewrite->block].stmts;
  return &current;
}

static void
keep (void *data)
{
  (void) data;
  note ("keep");
}

static void
undo (void *data)
{
  (void) data;
  note ("undo");
}

static void
run_unguarded (void *data, const bool *is_shielded)
{
  (void) data;
  note_run ("unguarded run", is_shielded);
}

static void
list (void *data, struct pg_arena *where, const pg_listing_requests *requests)
{
  (void) data;
  (void) where;
  PG_FOR_EACH (request, *requests)
    note (pg_format (arena, "list region %u", request->region));
}

static const struct pg_function *
skeleton (void *data, struct pg_arena *where)
{
  (void) data;
  (void) where;
  return fn;
}

static struct pg_record
start_record (void *data, const struct pg_stmt *stmt)
{
  (void) data;
  return (struct pg_record){ .site
			     = pg_site_at ("f.c", stmt ? stmt->id : 0, 1) };
}

static void
submit (void *data, const struct pg_record *record)
{
  (void) data;
  note (pg_format (arena, "%s %s %s",
		   record->kind == PG_SKIP_RECORD
		     ? "skip"
		     : pg_format (arena, "line %u", record->site.line),
		   pg_verdict_name (record->judgement.verdict),
		   record->is_vetoed ? "vetoed" : "kept"));
}

static void
note_switched_off (void *data, const struct pg_record *record)
{
  (void) data;
  note (pg_format (arena, "line %u off", record->site.line));
}

static void
hide (void *data, void *stmt)
{
  (void) data;
  (void) stmt;
  note ("hide");
}

/* The pass treats the first of two conditionals well, and the second as HABIT
   says.  OPTION may be null.  */
struct scene
{
  const char *name;
  enum habit habit;
  const char *option, *trace;
  bool has_dumps, lacks_shield;
  /* If not null, this takes the place of the real policy.  */
  void (*policy) (const struct pg_job *job);
};

static const bool no_shields[3];

static void
keep_blindly (const struct pg_job *job)
{
  PG_ASK (job, try_run, no_shields, false);
  PG_ASK (job, keep);
}

static void
forget_to_undo (const struct pg_job *job)
{
  PG_ASK (job, try_run, no_shields, false);
  PG_ASK (job, try_run, no_shields, true);
}

static void
skip_the_check (const struct pg_job *job)
{
  PG_ASK (job, run_unguarded, no_shields);
}

static const struct scene scenes[] = {
  { "a good run is kept at once", REWRITES_WELL,
    .trace = "run; line 1 proved kept; line 2 proved kept; keep" },
  { "a bad rewrite is shielded, and the good one recorded once",
    REWRITES_BADLY,
    .trace = "run; undo; hide; run 2; line 2 refuted vetoed; line 1 proved "
	     "kept; keep" },
  { "an unknown is vetoed", REWRITES_OBSCURELY,
    .trace
    = "run; undo; run 2; line 2 unknown vetoed; line 1 proved kept; keep" },
  { "unproved=keep keeps it", REWRITES_OBSCURELY, "unproved=keep",
    .trace = "run; line 1 proved kept; line 2 unknown kept; keep" },
  { "unproved=keep keeps no finding", REWRITES_BADLY, "unproved=keep",
    .trace = "run; undo; hide; run 2; line 2 refuted vetoed; line 1 proved "
	     "kept; keep" },
  { "a finding is listed for the log before it is undone", REWRITES_BADLY,
    "log=x",
    .trace
    = "run; list region 1; undo; hide; run 2; line 2 refuted vetoed; line 1 "
      "proved kept; keep" },
  { "only the last run shows in the dumps", REWRITES_BADLY, .has_dumps = true,
    .trace
    = "run; undo; hide; run 2; undo; loud run 2; line 2 refuted vetoed; line "
      "1 proved kept; keep" },
  { "a crash is tracked down", CRASHES,
    .trace
    = "run; undo; run 1 2; undo; run 1; undo; hide; run 2; line 2 crashed "
      "vetoed; line 1 proved kept; keep" },
  { "a crash that no shield stops skips the pass", ALWAYS_CRASHES,
    .trace = "run; undo; run 1 2; undo; skip crashed vetoed" },
  { "action=report ends with the pass unguarded", REWRITES_BADLY,
    "action=report",
    .trace = "run; undo; run 2; undo; line 2 refuted kept; line 1 proved "
	     "kept; run; undo; unguarded run" },
  { "off= shields from the start", REWRITES_BADLY, "off=f.c:2",
    .trace = "line 2 off; run 2; line 1 proved kept; keep" },
  { "self-test=undo keeps nothing", REWRITES_WELL, "self-test=undo",
    .trace = "run; undo" },
  { "a pass with no shield is undone whole", REWRITES_BADLY,
    .lacks_shield = true, .trace = "loud run; undo; line 2 refuted vetoed" },
  { "and the log says what else was lost", REWRITES_BADLY, "stats",
    .lacks_shield = true,
    .trace = "loud run; undo; line 1 proved vetoed; line 2 refuted vetoed" },
  { "it is kept whole if all is proved", REWRITES_WELL, .lacks_shield = true,
    .trace = "loud run; keep" },
  { "it is undone where it rewrote a site that is off", REWRITES_WELL,
    "off=f.c:2", .lacks_shield = true,
    .trace = "loud run; undo; line 1 off; line 2 off" },
  { "but not for another site", REWRITES_WELL, "off=f.c:3",
    .lacks_shield = true,
    .trace = "loud run; line 1 proved kept; line 2 proved kept; keep" },
  { "its crash skips it", CRASHES, .lacks_shield = true,
    .trace = "loud run; undo; skip crashed vetoed" },
  { "only a run of it that is kept shows in the dumps", REWRITES_WELL,
    .has_dumps = true, .lacks_shield = true,
    .trace = "run; undo; loud run; keep" },
  { "a wrong policy cannot keep a finding", REWRITES_BADLY, "unproved=keep",
    .policy = keep_blindly, .trace = "run; undo" },
  { "nor an unknown", REWRITES_OBSCURELY, .policy = keep_blindly,
    .trace = "run; undo" },
  { "nor a crash", CRASHES, .policy = keep_blindly, .trace = "run; undo" },
  { "nor leave a run in place", REWRITES_WELL, .policy = forget_to_undo,
    .trace = "run; undo; loud run; undo" },
  { "nor run the pass unchecked", REWRITES_WELL, .policy = skip_the_check,
    .trace = "" },
};

static void
play (const void *data)
{
  static const struct pg_compiler compiler
    = { NULL, try_run,	keep,	      undo,   run_unguarded,
	list, skeleton, start_record, submit, note_switched_off,
	NULL, hide };
  const struct scene *scene = data;
  const struct pg_pass row
    = { .shield
	= scene->lacks_shield ? PG_NO_SHIELD : PG_ABNORMAL_EDGE_SHIELD };
  struct pg_options options = { 0 };
  EXPECT (!scene->option || !pg_parse_option (&options, scene->option));
  pass = (struct fake_pass){ 2, 1, .habits[2] = scene->habit };
  fn = fake_function ();
  trace = "";
  pg_guard (&(struct pg_job){ &options, &row, &compiler, fn->n_blocks,
			      scene->has_dumps },
	    scene->policy ? scene->policy : pg_follow_policy);
  pg_free_options (&options);
  EXPECT_TEXT (trace, scene->trace);
}

static void
a_zeroed_judgement_proves_nothing (void)
{
  struct pg_judgement blank = { 0 };
  EXPECT (blank.verdict != PG_PROVED);
  EXPECT_TEXT (pg_why_not_proved (&blank), "it was not checked");
}

int
main (void)
{
  RUN_CASES (play, scenes);
  RUN (a_zeroed_judgement_proves_nothing);
}
