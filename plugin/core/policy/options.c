/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Parses the plugin's arguments.  A later one overrides an earlier.  */

#include "core/policy/options.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

#include "core/text/text.h"

const char pg_options_help[]
  = "Checks each rewrite by phiopt and its siblings, and undoes bad ones.\n"
    "    Options, each given as -fplugin-arg-phiguard-OPTION:\n"
    "    passes=LIST    guard these; -NAME takes one out of the list\n"
    "                   default: phiopt, cselim, ifcombine, phiprop,\n"
    "                            iftoswitch, switchconv, sink, pre\n"
    "                   (not sink where unused exceptions must be kept)\n"
    "                   all: also reassoc, forwprop\n"
    "    action=veto    undo a bad rewrite and print a note (the default)\n"
    "    action=report  print a note, but keep whatever GCC did\n"
    "    action=error   make a finding an error\n"
    "    unproved=veto  undo what is neither proved nor refuted (the "
    "default)\n"
    "    unproved=keep  keep it\n"
    "    log=FILE       append a JSON record of each rewrite to FILE\n"
    "    tool-log=FILE  and to FILE; for phiguard-run and phiguard-bisect\n"
    "    shapes         report the shape of every conditional\n"
    "    stats          print totals for the translation unit\n"
    "    graph=DIR      draw each finding into DIR, for Graphviz\n"
    "    dump[=TAIL]    as -fdump-tree-phiguardTAIL, which needs GCC 14\n"
    "    off=FILE:LINE  keep the passes away from that line; may be "
    "repeated\n"
    "    bisect=PATTERN allow only the sites that PATTERN selects\n"
    "    gate=FIRST-LAST:PATTERN, watch=FIRST-LAST:PATTERN\n"
    "                   run, or log, those passes on those functions only\n"
    "    signatures     log how to call each function that has a finding\n"
    "    stop-after=PASS  under -dx, drop each function after that instance\n"
    "    self-test=undo, self-test=shield\n"
    "                   undo every run, or shield every conditional";

const char *
pg_action_name (enum pg_action action)
{
  static const char *const names[] = { [PG_ACTION_VETO] = "veto",
				       [PG_ACTION_REPORT] = "report",
				       [PG_ACTION_ERROR] = "error" };
  return names[action];
}

static const char *
parse_action (struct pg_options *options, const char *value)
{
  for (enum pg_action action = 0; action <= PG_ACTION_ERROR; action++)
    if (!strcmp (value, pg_action_name (action)))
      {
	options->action = action;
	return NULL;
      }
  return "the action must be veto, report or error";
}

static const char *
parse_passes (struct pg_options *options, const char *value)
{
  return pg_parse_passes (&options->arena, value, &options->passes);
}

static const char *
parse_unproved (struct pg_options *options, const char *value)
{
  if (!strcmp (value, "veto"))
    options->keeps_unproved = false;
  else if (!strcmp (value, "keep"))
    options->keeps_unproved = true;
  else
    return "the value must be veto or keep";
  return NULL;
}

static const char *
parse_self_test (struct pg_options *options, const char *value)
{
  if (!strcmp (value, "undo"))
    options->self_test = PG_SELF_TEST_UNDO;
  else if (!strcmp (value, "shield"))
    options->self_test = PG_SELF_TEST_SHIELD;
  else
    return "the self-test must be undo or shield";
  return NULL;
}

static const char *
parse_stop_after (struct pg_options *options, const char *value)
{
  options->last_instance = pg_format (&options->arena, "%s", value);
  return *value ? NULL : "it needs an instance of a pass, such as phiopt2";
}

static const char *
parse_log (struct pg_options *options, const char *value)
{
  options->log = pg_format (&options->arena, "%s", value);
  return *value ? NULL : "it needs the name of a file";
}

static const char *
parse_tool_log (struct pg_options *options, const char *value)
{
  PG_PUSH (&options->arena, options->tool_logs,
	   pg_format (&options->arena, "%s", value));
  return *value ? NULL : "it needs the name of a file";
}

static const char *
parse_graph (struct pg_options *options, const char *value)
{
  options->graph = pg_format (&options->arena, "%s", value);
  return *value ? NULL : "it needs the name of a directory";
}

static const char *
parse_dump (struct pg_options *options, const char *value)
{
  options->dump = pg_format (&options->arena, "tree-phiguard%s", value);
  return NULL;
}

static const char *
parse_off (struct pg_options *options, const char *value)
{
  const char *colon = strrchr (value, ':');
  if (!colon || colon == value || !colon[1]
      || colon[1 + strspn (colon + 1, "0123456789")])
    return "the value must be FILE:LINE";
  unsigned long line = strtoul (colon + 1, NULL, 10);
  if (line > INT_MAX)
    return "the line number is too large";
  const char *file
    = pg_format (&options->arena, "%.*s", (int) (colon - value), value);
  /* As pasted from a diagnostic, this would silently match nothing.  */
  const char *earlier = strrchr (file, ':');
  if (earlier && earlier[1]
      && !earlier[1 + strspn (earlier + 1, "0123456789")])
    return "the value must be FILE:LINE, with no column";
  PG_PUSH (&options->arena, options->off,
	   (struct pg_off_line){ .file = file, .line = (unsigned) line });
  return NULL;
}

static const char *
parse_bisect (struct pg_options *options, const char *value)
{
  const char *error = NULL;
  if (options->bisect)
    pg_pattern_free (options->bisect);
  options->bisect = pg_pattern_parse (value, &error);
  return options->bisect ? NULL : error;
}

static const char *
parse_gate (struct pg_options *options, const char *value)
{
  return pg_parse_span (&options->arena, value, &options->gates);
}

static const char *
parse_watch (struct pg_options *options, const char *value)
{
  return pg_parse_span (&options->arena, value, &options->watches);
}

const char *
pg_parse_option (struct pg_options *options, const char *argument)
{
  const struct
  {
    const char *key;
    const char *(*parse) (struct pg_options *, const char *value);
    bool *flag;
  } known[] = { { "passes", parse_passes, NULL },
		{ "action", parse_action, NULL },
		{ "unproved", parse_unproved, NULL },
		{ "log", parse_log, NULL },
		{ "tool-log", parse_tool_log, NULL },
		{ "graph", parse_graph, NULL },
		{ "dump", parse_dump, NULL },
		{ "off", parse_off, NULL },
		{ "bisect", parse_bisect, NULL },
		{ "gate", parse_gate, NULL },
		{ "watch", parse_watch, NULL },
		{ "stop-after", parse_stop_after, NULL },
		{ "self-test", parse_self_test, NULL },
		{ "shapes", NULL, &options->shows_shapes },
		{ "signatures", NULL, &options->logs_signatures },
		{ "stats", NULL, &options->shows_stats } };

  size_t length = strcspn (argument, "=");
  const char *rest = argument + length;
  for (unsigned i = 0; i < sizeof known / sizeof *known; i++)
    {
      if (strlen (known[i].key) != length
	  || strncmp (argument, known[i].key, length) != 0)
	continue;
      if (known[i].parse)
	return known[i].parse (options, *rest ? rest + 1 : rest);
      *known[i].flag = true;
      return *rest ? "it takes no value" : NULL;
    }
  return "unknown option; the options are passes, action, unproved, log, "
	 "shapes, stats, graph, dump, off, bisect, gate, watch, tool-log, "
	 "signatures, stop-after and self-test";
}

void
pg_free_options (struct pg_options *options)
{
  if (options->bisect)
    pg_pattern_free (options->bisect);
  pg_free_spans (&options->gates);
  pg_free_spans (&options->watches);
  pg_arena_clear (&options->arena);
  *options = (struct pg_options){ 0 };
}

pg_pass_set
pg_guarded_passes (const struct pg_options *options)
{
  return options->passes ? options->passes : pg_default_passes ();
}

bool
pg_writes_records (const struct pg_options *options)
{
  return options->log || options->tool_logs.length || options->graph;
}

/* Whether NAME stands for FILE.  It may have been pasted from a log or from a
   tool's output, which spell some bytes as \xNN.  */

static bool
names_file (const char *name, const char *file)
{
  struct pg_arena arena = { 0 };
  bool is_same = pg_same_file (pg_printable_text (&arena, name),
			       pg_printable_text (&arena, file));
  pg_arena_clear (&arena);
  return is_same;
}

bool
pg_switches_off_any (const struct pg_options *options)
{
  return options->off.length || options->bisect
	 || options->self_test == PG_SELF_TEST_SHIELD;
}

bool
pg_is_switched_off (const struct pg_options *options,
		    const struct pg_site *sites, unsigned n_sites)
{
  struct pg_selection selection = { 0 };
  bool is_off = options->self_test == PG_SELF_TEST_SHIELD;
  for (const struct pg_site *site = sites; site < sites + n_sites; site++)
    {
      PG_FOR_EACH (off, options->off)
	if (off->line == site->line && names_file (off->file, site->file))
	  is_off = off->has_matched = true;
      if (options->bisect)
	pg_pattern_select (options->bisect, site->id, &selection);
      if (options->note_site)
	options->note_site (site->id);
    }
  return is_off
	 || (options->bisect
	     && !pg_pattern_enables (options->bisect, selection));
}
