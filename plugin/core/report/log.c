/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes records as JSON Lines.  */

#include "core/report/log.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text/text.h"

static void
set_text (struct pg_arena *arena, json_t *object, const char *key,
	  const char *text)
{
  if (text)
    json_object_set_new (object, key,
			 json_string (pg_valid_text (arena, text)));
}

static json_t *
make_object (struct pg_arena *arena, const struct pg_record *record)
{
  static const char *const kinds[] = { [PG_REWRITE_RECORD] = "rewrite",
				       [PG_SKIP_RECORD] = "skip",
				       [PG_SHAPE_RECORD] = "shape" };
  json_t *object
    = json_pack ("{si ss ss ss si si ss ss ss}", "format", PG_LOG_FORMAT,
		 "record", kinds[record->kind], "site",
		 pg_format (arena, "0x%016" PRIx64, record->site.id), "file",
		 pg_valid_text (arena, record->site.file), "line",
		 (int) record->site.line, "column", (int) record->site.column,
		 "function", pg_valid_text (arena, record->function), "pass",
		 record->pass, "shape", pg_shape_name (record->shape.kind));
  if (record->kind == PG_SHAPE_RECORD)
    {
      json_object_update_new (
	object, json_pack ("{ss sb sb}", "when",
			   record->when == PG_BEFORE ? "before" : "after",
			   "empty_arm", record->shape.has_empty_arm,
			   "open_arm", record->shape.has_open_arm));
      return object;
    }

  const struct pg_judgement *judgement = &record->judgement;
  set_text (arena, object, "rewrite", pg_rewrite_name (record->rewrite));
  set_text (arena, object, "verdict", pg_verdict_name (judgement->verdict));
  set_text (arena, object, "action", record->is_vetoed ? "vetoed" : "kept");
  set_text (arena, object, "reason", pg_why_not_proved (judgement));
  set_text (arena, object, "witness", judgement->witness);
  json_object_set_new (object, "solver",
		       json_boolean (judgement->used_solver));
  set_text (arena, object, "before",
	    pg_spell_listing (arena, &record->listings[PG_BEFORE]));
  set_text (arena, object, "after",
	    pg_spell_listing (arena, &record->listings[PG_AFTER]));
  return object;
}

static json_t *
make_totals (const struct pg_totals *totals)
{
  json_t *object = json_pack ("{si}", "rewrites", totals->rewrites);
  for (enum pg_verdict verdict = 0; verdict < PG_VERDICTS; verdict++)
    json_object_set_new (object, pg_verdict_name (verdict),
			 json_integer (totals->by_verdict[verdict]));
  json_object_update_new (
    object, json_pack ("{si si si}", "vetoed", totals->vetoed, "solver",
		       totals->solved, "skipped", totals->skipped));
  return object;
}

static json_t *
make_unit (struct pg_arena *arena, const struct pg_unit *unit)
{
  static const char *const roles[] = { [PG_NO_LTO] = "none",
				       [PG_LTO_BYTECODE] = "bytecode",
				       [PG_LTO_PARTITION] = "partition" };
  json_t *passes = json_array ();
  for (unsigned i = 0; i < unit->n_passes; i++)
    json_array_append_new (passes, json_string (unit->passes[i]));
  json_t *object = json_pack (
    "{si ss ss ss ss ss ss so so}", "format", PG_LOG_FORMAT, "record", "unit",
    "file", pg_valid_text (arena, unit->file), "lto", roles[unit->lto],
    "compiler", unit->compiler, "target", unit->target, "phiguard",
    unit->version, "passes", passes, "totals", make_totals (&unit->totals));
  set_text (arena, object, "path", unit->path);
  if (unit->has_errors)
    json_object_set_new (object, "errors", json_true ());
  return object;
}

static json_t *
make_step (struct pg_arena *arena, const struct pg_step *step)
{
  json_t *object = json_pack (
    "{si ss si ss ss ss*}", "format", PG_LOG_FORMAT, "record",
    step->symbol ? "step" : "pass", "position", (int) step->position, "pass",
    step->pass, "instance", step->instance, "flag", step->flag);
  if (!step->symbol)
    return object;
  json_object_update_new (
    object,
    json_pack ("{ss ss si sb}", "when",
	       step->when == PG_BEFORE ? "before" : "after", "site",
	       pg_format (arena, "0x%016" PRIx64, step->site.id), "line",
	       (int) step->site.line, "changed", step->has_changed));
  set_text (arena, object, "file", step->site.file);
  set_text (arena, object, "function", step->function);
  set_text (arena, object, "symbol", step->symbol);
  set_text (arena, object, "before", step->code[PG_BEFORE]);
  set_text (arena, object, "after", step->code[PG_AFTER]);
  return object;
}

/* Append OBJECT, and free both it and ARENA.  */

static bool
append_line (int descriptor, json_t *object, struct pg_arena *arena)
{
  char *text = json_dumps (object, JSON_COMPACT);
  const char *line = pg_format (arena, "%s\n", text);
  free (text);
  json_decref (object);

  /* A short write sets no error of its own.  */
  errno = ENOSPC;
  bool is_written
    = write (descriptor, line, strlen (line)) == (ssize_t) strlen (line);
  pg_arena_clear (arena);
  return is_written;
}

bool
pg_log_record (int descriptor, const struct pg_record *record)
{
  struct pg_arena arena = { 0 };
  return append_line (descriptor, make_object (&arena, record), &arena);
}

bool
pg_log_unit (int descriptor, const struct pg_unit *unit)
{
  struct pg_arena arena = { 0 };
  return append_line (descriptor, make_unit (&arena, unit), &arena);
}

bool
pg_log_step (int descriptor, const struct pg_step *step)
{
  struct pg_arena arena = { 0 };
  return append_line (descriptor, make_step (&arena, step), &arena);
}
