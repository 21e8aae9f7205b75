/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the log and the graphs, which the compiles of a parallel build may
   share.  */

#include "gcc/files.h"

namespace phiguard
{

struct log_file
{
  const char *name;
  int descriptor;
};

static vec<log_file> logs;
static const char *graph_directory;

static bool
open_log (const char *name)
{
  if (!name)
    return true;
  for (unsigned i = 0; i < logs.length (); i++)
    if (!strcmp (logs[i].name, name))
      return true;
  int descriptor
    = open (name, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (descriptor < 0)
    error ("phiguard: cannot open the log %qs: %m", name);
  else
    logs.safe_push ({ name, descriptor });
  return descriptor >= 0;
}

static bool
can_write_into (const char *directory)
{
  if (mkdir (directory, 0777) != 0 && errno != EEXIST)
    return false;
  /* The dot makes this fail for what is no directory.  */
  return access (concat (directory, "/.", NULL), W_OK) == 0;
}

bool
open_files (const pg_options &wanted)
{
  graph_directory = wanted.graph;
  if (!open_log (wanted.log))
    return false;
  PG_FOR_EACH (name, wanted.tool_logs)
    if (!open_log (*name))
      return false;
  if (!graph_directory || can_write_into (graph_directory))
    return true;
  error ("phiguard: cannot write graphs to the directory %qs: %m",
	 graph_directory);
  return false;
}

bool
has_log ()
{
  return !logs.is_empty ();
}

template <typename Entry>
static void
append_to_logs (bool (*append) (int, const Entry *), const Entry &entry)
{
  for (unsigned i = 0; i < logs.length (); i++)
    if (logs[i].descriptor >= 0 && !append (logs[i].descriptor, &entry))
      {
	error ("phiguard: cannot write to the log %qs: %m", logs[i].name);
	logs[i].descriptor = -1;
      }
}

void
write_log (const pg_record &record)
{
  append_to_logs (pg_log_record, record);
}

void
write_log (const pg_unit &unit)
{
  append_to_logs (pg_log_unit, unit);
}

void
write_log (const pg_lto_link &link)
{
  append_to_logs (pg_log_link, link);
}

void
write_log (const pg_step &step)
{
  append_to_logs (pg_log_step, step);
}

/* How much of the source's BASE_NAME goes into the name of a graph.  NAME_MAX
   must leave room for the line, the site, and what "dot -O" appends.  */

static int
graph_stem_length (const char *base_name)
{
  const size_t longest = 200;
  size_t length = strnlen (base_name, longest);
  /* Do not cut a UTF-8 character in two.  */
  while (length && (base_name[length] & 0xc0) == 0x80)
    length--;
  return length;
}

void
write_graph (const pg_record &record)
{
  if (!graph_directory)
    return;
  pg_arena arena = {};
  const char *base_name = lbasename (record.site.file);
  const char *name = pg_format (&arena, "%s/%.*s-%u-%016" PRIx64 ".dot",
				graph_directory, graph_stem_length (base_name),
				base_name, record.site.line, record.site.id);
  /* Another unit may be drawing the same site.  */
  const char *draft = pg_format (&arena, "%s.%d", name, getpid ());
  FILE *out = fopen (draft, "w");
  if (out)
    pg_draw_record (out, &record);
  if (!out || fclose (out) != 0 || rename (draft, name) != 0)
    error ("phiguard: cannot write the graph %qs: %m", name);
  pg_arena_clear (&arena);
}

} // namespace phiguard
