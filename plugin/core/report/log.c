/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes records as JSON Lines.  */

#include "core/report/log.h"

#include <errno.h>
#include <inttypes.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/base/text.h"

enum
{
  FORMAT_VERSION = 1
};

static void
set_text (struct pg_arena *arena, json_t *object, const char *key,
	  const char *text)
{
  if (text)
    json_object_set_new (object, key,
			 json_string (pg_valid_text (arena, text)));
}

static void
print_block (FILE *out, const struct pg_listed_block *block)
{
  static const char *const kinds[] = { [PG_EDGE_PLAIN] = "",
				       [PG_EDGE_TRUE] = "true: ",
				       [PG_EDGE_FALSE] = "false: ",
				       [PG_EDGE_EH] = "exception: ",
				       [PG_EDGE_ABNORMAL] = "abnormal: " };
  fprintf (out, "<bb %u>:\n", block->number);
  PG_FOR_EACH (line, block->lines)
    fprintf (out, "  %s\n", line->text);
  PG_FOR_EACH (edge, block->succs)
    fprintf (out, "  %sgoto <bb %u>;\n", kinds[edge->kind], edge->target);
}

static void
set_listing (struct pg_arena *arena, json_t *object, const char *key,
	     const pg_listing *listing)
{
  if (!listing->length)
    return;
  char *text;
  size_t length;
  FILE *out = open_memstream (&text, &length);
  if (!out)
    abort ();
  PG_FOR_EACH (block, *listing)
    print_block (out, block);
  fclose (out);
  set_text (arena, object, key, text);
  free (text);
}

static json_t *
make_object (struct pg_arena *arena, const struct pg_record *record)
{
  static const char *const kinds[] = { [PG_REWRITE_RECORD] = "rewrite",
				       [PG_SKIP_RECORD] = "skip",
				       [PG_SHAPE_RECORD] = "shape" };
  json_t *object
    = json_pack ("{si ss ss ss si si ss ss ss}", "format", FORMAT_VERSION,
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
  set_listing (arena, object, "before", &record->listings[PG_BEFORE]);
  set_listing (arena, object, "after", &record->listings[PG_AFTER]);
  return object;
}

bool
pg_log_record (int descriptor, const struct pg_record *record)
{
  struct pg_arena arena = { 0 };
  json_t *object = make_object (&arena, record);
  char *text = json_dumps (object, JSON_COMPACT);
  const char *line = pg_format (&arena, "%s\n", text);
  free (text);
  json_decref (object);

  /* A short write sets no error of its own.  */
  errno = ENOSPC;
  bool is_written
    = write (descriptor, line, strlen (line)) == (ssize_t) strlen (line);
  pg_arena_clear (&arena);
  return is_written;
}
