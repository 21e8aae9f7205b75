/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps lines for the phiguard pass's dump, and writes them.  */

#include "gcc/dump.h"

#include "gcc/diagnostics.h"

namespace phiguard
{

struct dump_line
{
  dump_flags_t kind;
  location_t location;
  const char *text;
  /* Further lines, which are too many for -fopt-info.  */
  const char *evidence;
};

static bool is_collecting;
static vec<dump_line> lines;
static pg_arena arena;

void
start_dump (bool is_wanted)
{
  is_collecting = options.dumps_vetoes = is_wanted;
  lines.truncate (0);
  pg_arena_clear (&arena);
}

bool
wants_dump ()
{
  return is_collecting;
}

/* The witness in RECORD and the code that it is about, as far as it has them.
 */

static const char *
spell_evidence (const pg_record &record)
{
  const char *text = "";
  if (record.judgement.witness)
    text = pg_format (&arena, "witness: %s\n", record.judgement.witness);
  if (const char *code
      = pg_spell_listing (&arena, &record.listings[PG_BEFORE]))
    text = pg_format (&arena, "%sbefore:\n%s", text, code);
  if (const char *code = pg_spell_listing (&arena, &record.listings[PG_AFTER]))
    text = pg_format (&arena, "%s%s:\n%s", text,
		      record.is_vetoed ? "rejected" : "after", code);
  return *text ? pg_format (&arena, "%s\n", text) : text;
}

void
add_to_dump (const pg_record &record)
{
  if (!is_collecting)
    return;
  /* The location's block may be collected before the line is written.  */
  location_t location = LOCATION_LOCUS (record.location);
  dump_line line = { MSG_NOTE, location, pg_summarise (&arena, &record, false),
		     spell_evidence (record) };
  if (record.kind != PG_SHAPE_RECORD)
    {
      line.kind
	= record.is_vetoed ? MSG_MISSED_OPTIMIZATION : MSG_OPTIMIZED_LOCATIONS;
      line.text = pg_format (&arena, "%s (%s, %s)", line.text,
			     pg_rewrite_name (record.rewrite),
			     pg_verdict_name (record.judgement.verdict));
    }
  lines.safe_push (line);
}

void
flush_dump ()
{
  for (unsigned i = 0; dump_enabled_p () && i < lines.length (); i++)
    {
      const dump_line &line = lines[i];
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
      if (dump_file)
	fputs (line.evidence, dump_file);
    }
  start_dump (false);
}

} // namespace phiguard
