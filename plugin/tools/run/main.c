/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard-run: guard every GCC that a command starts.  */

#include <stdio.h>

#include "tools/common/coverage.h"
#include "tools/common/findings.h"
#include "tools/common/message.h"
#include "tools/common/output.h"
#include "tools/common/records.h"
#include "tools/common/workspace.h"
#include "tools/run/command-line.h"
#include "tools/run/foreground.h"

struct outcome
{
  struct coverage coverage;
  GArray *findings;
};

static void
take_record (void *data, json_t *record)
{
  struct outcome *outcome = data;
  coverage_add (&outcome->coverage, record);
  if (record_is_finding (record))
    findings_add (outcome->findings, record);
}

static void
report (const struct workspace *workspace)
{
  g_autoptr (GArray) findings = findings_new ();
  struct outcome outcome = { .findings = findings };
  struct log_reader reader = { .take = take_record, .data = &outcome };
  records_read_folder (&reader, workspace->logs);

  bool has_unguarded = workspace_report_unguarded (workspace, "error");
  g_autofree char *units = coverage_spell (&outcome.coverage);
  if (findings->len > 0)
    message ("guarded %s; %u finding%s:", units ? units : "no whole unit",
	     findings->len, plural (findings->len));
  else if (units)
    message ("guarded %s; no findings", units);
  else if (has_unguarded || reader.logs > 0)
    message ("no unit was guarded");
  else
    message ("nothing was compiled; if the build was up to date, clean it "
	     "first");
  findings_print (findings, stderr);
}

int
main (int argc G_GNUC_UNUSED, char **argv)
{
  g_set_prgname ("phiguard-run");
  struct settings settings;
  char **command = command_line_parse (argv, &settings);

  foreground_block_signals ();
  struct workspace *workspace = workspace_create ();
  if (!workspace)
    return STATUS_TROUBLE;
  if (!workspace_prepare (workspace, &settings))
    {
      workspace_remove (workspace);
      return STATUS_TROUBLE;
    }

  int status;
  g_auto (GStrv) environment = workspace_environment (workspace);
  if (foreground_run (command, environment, &status))
    report (workspace);
  workspace_remove (workspace);
  foreground_exit (status);
}
