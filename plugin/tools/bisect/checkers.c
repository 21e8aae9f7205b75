/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The checkers write to files of ours, since a test may hide its output, or
   print what looks like a report.  hook/intercept.c adds their libraries to
   links, and starts Valgrind.  */

#include "tools/bisect/checkers.h"

#include <errno.h>
#include <unistd.h>

#include "tools/common/message.h"
#include "tools/hook/protocol.h"

static const struct
{
  const char *library, *variable;
  /* The part of a report to show.  Other reports, as of a crash, are no
     evidence against the program.  */
  const char *pattern;
} checkers[] = {
  [CHECKER_UBSAN] = { "ubsan", "UBSAN_OPTIONS", "^.*runtime error: .*$" },
  [CHECKER_ASAN]
  = { "asan", "ASAN_OPTIONS",
      "ERROR: AddressSanitizer: stack-use-after-.*(\n.+){0,8}" },
  [CHECKER_VALGRIND]
  = { NULL, NULL, "^==\\d+== .*uninitialised.*(\n==\\d+== +\\S.*){0,8}" },
};

static bool
start_valgrind (const struct workspace *workspace)
{
  g_autofree char *valgrind = g_find_program_in_path ("valgrind");
  g_autofree char *link = workspace_path (workspace, VALGRIND_NAME);
  if (!valgrind)
    message ("warning: Valgrind is not installed, so it can show nothing");
  if (!valgrind || symlink (valgrind, link) == 0)
    return true;
  message ("error: cannot create %s: %s", link, g_strerror (errno));
  return false;
}

bool
checker_start (const struct workspace *workspace, enum checker checker,
	       char ***environment)
{
  if (checker == NO_CHECKER)
    return true;
  if (!workspace_ensure (workspace, REPORTS_NAME))
    return false;
  if (checker == CHECKER_VALGRIND)
    return start_valgrind (workspace);

  /* The hook comes before ASan's library, and a leak is no failure.  */
  g_autofree char *settings = g_strdup_printf (
    "verify_asan_link_order=0:detect_leaks=0:log_path=\"%s/" REPORTS_NAME
    "/log\"",
    workspace->root);
  *environment = g_environ_setenv (*environment, checkers[checker].variable,
				   settings, TRUE);
  g_autofree char *options = g_strdup_printf (
    "--push-state --no-as-needed -l%s --pop-state", checkers[checker].library);
  return workspace_write (workspace, LINK_OPTIONS_NAME, options);
}

static char *
find_report (const char *folder, const char *pattern)
{
  g_autoptr (GRegex) regex
    = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GDir) reports = g_dir_open (folder, 0, NULL);
  const char *name;
  while (reports && (name = g_dir_read_name (reports)))
    {
      g_autofree char *path = g_build_filename (folder, name, NULL),
		      *text = NULL;
      g_autoptr (GMatchInfo) match = NULL;
      if (g_file_get_contents (path, &text, NULL, NULL)
	  && g_regex_match (regex, text, 0, &match))
	return g_match_info_fetch (match, 0);
    }
  return NULL;
}

char *
checker_finish (const struct workspace *workspace, enum checker checker)
{
  if (checker == NO_CHECKER)
    return NULL;
  g_autofree char *folder = workspace_path (workspace, REPORTS_NAME);
  char *report = find_report (folder, checkers[checker].pattern);
  workspace_drop (workspace, REPORTS_NAME);
  workspace_drop (workspace, LINK_OPTIONS_NAME);
  workspace_drop (workspace, VALGRIND_NAME);
  return report;
}
