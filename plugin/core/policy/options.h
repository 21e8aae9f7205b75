/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The plugin's arguments.  */

#ifndef PHIGUARD_OPTIONS_H
#define PHIGUARD_OPTIONS_H

#include "core/base/arena.h"
#include "core/policy/pattern.h"
#include "core/policy/spans.h"
#include "core/passes/pass.h"
#include "core/report/site.h"

enum pg_action
{
  PG_ACTION_VETO,
  PG_ACTION_REPORT,
  PG_ACTION_ERROR
};

enum pg_self_test
{
  PG_NO_SELF_TEST,
  PG_SELF_TEST_UNDO,
  PG_SELF_TEST_SHIELD
};

/* The value of an off=, and whether a pass has met a site on that line.  */
struct pg_off_line
{
  const char *file;
  unsigned line;
  bool has_matched;
};

/* All zeros are the defaults.  */
struct pg_options
{
  struct pg_arena arena;
  /* Read this by pg_guarded_passes.  */
  pg_pass_set passes;
  enum pg_action action;
  bool keeps_unproved, shows_shapes, shows_stats, logs_signatures;
  const char *log, *graph;
  /* More logs, so that a tool can have one without taking the user's.  */
  PG_VECTOR (const char *) tool_logs;
  PG_VECTOR (struct pg_off_line) off;
  struct pg_pattern *bisect;
  /* A pass runs on a function unless one of GATES disables that, and is logged
     if one of WATCHES enables it.  */
  pg_spans gates, watches;
  /* Where no code is wanted, the instance after which nothing need run.  */
  const char *last_instance;
  /* What would follow "-fdump-", or null.  */
  const char *dump;
  enum pg_self_test self_test;
  /* Not an argument: a dump is open that shows the code of what is vetoed.  */
  bool dumps_vetoes;
  /* Nor is this, which unless null is told each site put to BISECT.  */
  void (*note_site) (uint64_t id);
};

/* Apply ARGUMENT, "KEY" or "KEY=VALUE", to OPTIONS.  Return null, or what is
   wrong with it.  */
const char *pg_parse_option (struct pg_options *options, const char *argument);
void pg_free_options (struct pg_options *options);

pg_pass_set pg_guarded_passes (const struct pg_options *options);

/* As action= spells it.  */
const char *pg_action_name (enum pg_action action);

static inline bool
pg_vetoes_unknown (const struct pg_options *options)
{
  return !options->keeps_unproved && options->action != PG_ACTION_REPORT;
}

/* Whether OPTIONS ask for a file that records go to.  */
bool pg_writes_records (const struct pg_options *options);

/* Whether OPTIONS may keep the passes away from some site.  */
bool pg_switches_off_any (const struct pg_options *options);

/* Whether they keep a pass away from SITES, which stand or fall together.  */
bool pg_is_switched_off (const struct pg_options *options,
			 const struct pg_site *sites, unsigned n_sites);

extern const char pg_options_help[];

#endif
