/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard-run: guard every GCC that a command starts.  */

#include <string.h>

#include "tools/common/audit.h"
#include "tools/common/findings.h"
#include "tools/common/message.h"
#include "tools/common/output.h"
#include "tools/common/process.h"
#include "tools/common/workspace.h"
#include "tools/hook/protocol.h"
#include "tools/run/command-line.h"

enum
{
  /* A configure script alone can compile hundreds of files at -O0.  */
  MAX_SHOWN_GAPS = 10
};

static char **
join_lists (char **first, char **second)
{
  g_autoptr (GStrvBuilder) both = g_strv_builder_new ();
  g_strv_builder_addv (both, (const char **) first);
  g_strv_builder_addv (both, (const char **) second);
  return g_strv_builder_end (both);
}

/* Add to SETTINGS those of the OUTER phiguard-run, which runs this one and has
   that LOG.  Its options override ours, as they do a build's own; but each log
   gets all records.  */

static void
nest (struct settings *settings, const struct settings *outer, const char *log)
{
  for (char **argument = outer->arguments; *argument; argument++)
    if (g_str_has_prefix (*argument, "log="))
      *argument = g_strconcat ("tool-", *argument, NULL);
  char *own[] = { g_strconcat ("tool-log=", log, NULL), NULL };
  settings->arguments
    = join_lists (settings->arguments, join_lists (outer->arguments, own));
  settings->plugins = join_lists (settings->plugins, outer->plugins);
}

struct reading
{
  struct audit *audit;
  char **arguments;
  bool has_refusal;
};

/* The plugin writes to each log itself, and the hook only to ours.  */

static void
take_record (void *data, json_t *record)
{
  struct reading *reading = data;
  audit_add (reading->audit, record);
  reading->has_refusal |= record_has (record, "record", "refusal");
  if (!record_has (record, "record", "unguarded"))
    return;
  g_autoptr (GHashTable) written = g_hash_table_new (g_str_hash, g_str_equal);
  for (char **argument = reading->arguments; *argument; argument++)
    if ((g_str_has_prefix (*argument, "log=")
	 || g_str_has_prefix (*argument, "tool-log="))
	&& g_hash_table_add (written, strchr (*argument, '=')))
      record_write (strchr (*argument, '=') + 1, json_incref (record));
}

static void
print_report (const struct workspace *workspace, char **arguments)
{
  struct reading reading = { audit_new (), arguments, false };
  struct log_reader reader = { take_record, .data = &reading };
  workspace_read_log (workspace, &reader);
  json_t *report = audit_finish (reading.audit);
  const json_t *findings = json_object_get (report, "findings");
  unsigned n_findings = (unsigned) json_array_size (findings),
	   n_gaps = (unsigned) json_array_size (
	     json_object_get (report, "unchecked"));

  /* Reading for these takes as long again.  */
  if (reading.has_refusal)
    workspace_report_refusals (workspace, "error");
  g_autofree char *units = audit_spell_units (report);
  if (n_findings)
    message ("guarded %s; %u finding%s:", units, n_findings,
	     plural (n_findings));
  else if (record_number (report, "units"))
    message ("guarded %s; no findings%s", units,
	     n_gaps ? " in what was checked" : "");
  else if (reader.records)
    message ("no unit was guarded");
  else
    message ("nothing was compiled; if the build was up to date, clean it "
	     "first");
  FOR_EACH_ELEMENT (finding, findings)
    finding_print (finding, stderr);
  if (n_gaps)
    message ("this went unchecked:");
  audit_print_unchecked (report, MAX_SHOWN_GAPS, stderr);
  json_decref (report);
}

int
main (int argc G_GNUC_UNUSED, char **argv)
{
  g_set_prgname ("phiguard-run");
  struct settings settings, outer = { .is_search = false };
  struct process_job job
    = { (const char *const *) command_line_parse (argv, &settings),
	.manner = PROCESS_FOREGROUND };
  struct workspace_address address;
  if (find_workspace (&address))
    {
      if (!settings_read (&outer, address.log))
	return STATUS_TROUBLE;
      nest (&settings, &outer, address.log);
    }

  process_catch_signals ();
  /* A search has the say over each compile of its command.  */
  struct workspace *workspace = outer.is_search ? NULL : workspace_create ();
  bool is_ready
    = workspace ? workspace_prepare (workspace, &settings) : outer.is_search;
  struct process_result result = { PROCESS_EXITED, .code = STATUS_TROUBLE };
  if (is_ready)
    {
      job.environment = workspace ? workspace_environment (workspace) : NULL;
      result = process_run (job);
      if (result.end == PROCESS_NOT_STARTED)
	message ("error: %s", result.output);
      else if (workspace)
	print_report (workspace, settings.arguments);
    }
  if (workspace)
    workspace_remove (workspace);
  process_exit_like (result);
}
