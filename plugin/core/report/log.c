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
make_id (uint64_t id)
{
  return json_sprintf ("0x%016" PRIx64, id);
}

static json_t *
make_strings (struct pg_arena *arena, pg_strings strings)
{
  json_t *array = json_array ();
  PG_FOR_EACH (string, strings)
    json_array_append_new (array,
			   json_string (pg_valid_text (arena, *string)));
  return array;
}

static json_t *
make_datum (struct pg_arena *arena, const struct pg_datum *datum)
{
  json_t *object
    = json_pack ("{si si sb}", "count", (int) datum->count, "precision",
		 (int) datum->precision, "in_memory", datum->is_in_memory);
  set_text (arena, object, "name", datum->name);
  set_text (arena, object, "cell", datum->cell);
  set_text (arena, object, "whole", datum->whole);
  set_text (arena, object, "prefix", datum->prefix);
  return object;
}

static json_t *
make_data (struct pg_arena *arena, pg_data data)
{
  json_t *array = json_array ();
  PG_FOR_EACH (datum, data)
    json_array_append_new (array, make_datum (arena, datum));
  return array;
}

static json_t *
make_signature (struct pg_arena *arena, const struct pg_signature *signature)
{
  return json_pack ("{ss sb so so so}", "name",
		    pg_valid_text (arena, signature->name), "method",
		    signature->is_method, "result",
		    make_datum (arena, &signature->result), "parameters",
		    make_data (arena, signature->parameters), "globals",
		    make_data (arena, signature->globals));
}

static json_t *
make_object (struct pg_arena *arena, const struct pg_record *record)
{
  static const char *const kinds[] = { [PG_REWRITE_RECORD] = "rewrite",
				       [PG_SKIP_RECORD] = "skip",
				       [PG_SHAPE_RECORD] = "shape" };
  json_t *object = json_pack (
    "{si ss so ss si si ss ss ss}", "format", PG_LOG_FORMAT, "record",
    kinds[record->kind], "site", make_id (record->site.id), "file",
    pg_valid_text (arena, record->site.file), "line", (int) record->site.line,
    "column", (int) record->site.column, "function",
    pg_valid_text (arena, record->function), "pass", record->pass, "shape",
    pg_shape_name (record->shape.kind));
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
  if (judgement->verdict != PG_PROVED)
    set_text (arena, object, "directory", record->directory);
  if (record->signature)
    json_object_set_new (object, "signature",
			 make_signature (arena, record->signature));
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
  json_t *object = json_pack (
    "{si ss ss ss ss ss ss ss? so ss ss so so si so}", "format", PG_LOG_FORMAT,
    "record", "unit", "file", pg_valid_text (arena, unit->file), "lto",
    roles[unit->lto], "compiler", unit->compiler, "target", unit->target,
    "phiguard", unit->version, "z3", unit->z3, "options",
    make_strings (arena, unit->options), "action", unit->action, "unproved",
    unit->unproved, "passes", make_strings (arena, unit->passes), "ran",
    make_strings (arena, unit->passes_run), "functions",
    (int) unit->n_functions, "totals", make_totals (&unit->totals));
  set_text (arena, object, "directory", unit->directory);
  set_text (arena, object, "output", unit->output);
  if (unit->lto == PG_LTO_BYTECODE)
    json_object_set_new (object, "bytecode", make_id (unit->bytecode_id));
  if (unit->matched_off.length || unit->unmatched_off.length)
    json_object_set_new (
      object, "off",
      json_pack ("{so so}", "matched", make_strings (arena, unit->matched_off),
		 "unmatched", make_strings (arena, unit->unmatched_off)));
  if (unit->sites.length)
    json_object_set_new (object, "sites", json_array ());
  PG_FOR_EACH (site, unit->sites)
    json_array_append_new (json_object_get (object, "sites"), make_id (*site));
  if (unit->has_errors)
    json_object_set_new (object, "errors", json_true ());
  return object;
}

static json_t *
make_link (struct pg_arena *arena, const struct pg_lto_link *link)
{
  json_t *inputs = json_array ();
  PG_FOR_EACH (input, link->inputs)
    json_array_append_new (
      inputs, json_pack ("{ss so}", "file", pg_valid_text (arena, input->file),
			 "bytecode", make_id (input->bytecode_id)));
  json_t *object = json_pack ("{si ss so}", "format", PG_LOG_FORMAT, "record",
			      "link", "inputs", inputs);
  set_text (arena, object, "directory", link->directory);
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
    object, json_pack ("{ss so si sb}", "when",
		       step->when == PG_BEFORE ? "before" : "after", "site",
		       make_id (step->site.id), "line", (int) step->site.line,
		       "changed", step->has_changed));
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
pg_log_link (int descriptor, const struct pg_lto_link *link)
{
  struct pg_arena arena = { 0 };
  return append_line (descriptor, make_link (&arena, link), &arena);
}

bool
pg_log_step (int descriptor, const struct pg_step *step)
{
  struct pg_arena arena = { 0 };
  return append_line (descriptor, make_step (&arena, step), &arena);
}
