/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes the log and the graphs, which the compiles of a parallel build may
   share.  */

#include "gcc/files.h"

namespace phiguard
{

static const char *log_name, *graph_directory;
static int log_descriptor = -1;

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
  log_name = wanted.log;
  graph_directory = wanted.graph;
  if (log_name)
    log_descriptor
      = open (log_name, O_WRONLY | O_APPEND | O_CREAT | O_CLOEXEC, 0666);
  if (log_name && log_descriptor < 0)
    error ("phiguard: cannot open the log %qs: %m", log_name);
  else if (graph_directory && !can_write_into (graph_directory))
    error ("phiguard: cannot write graphs to the directory %qs: %m",
	   graph_directory);
  else
    return true;
  return false;
}

void
write_log (const pg_record &record)
{
  if (log_descriptor < 0 || pg_log_record (log_descriptor, &record))
    return;
  error ("phiguard: cannot write to the log %qs: %m", log_name);
  log_descriptor = -1;
}

void
write_graph (const pg_record &record)
{
  if (!graph_directory)
    return;
  pg_arena arena = {};
  const char *name = pg_format (&arena, "%s/%s-%u-%016" PRIx64 ".dot",
				graph_directory, lbasename (record.site.file),
				record.site.line, record.site.id);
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
