/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard-launch PROGRAM ARGV...: start GCC's compiler proper PROGRAM again,
   with the plugin.  Only the hook runs this.  */

#include <errno.h>
#include <stdlib.h>

#include "tools/common/message.h"
#include "tools/common/records.h"
#include "tools/launch/choice.h"
#include "tools/launch/search.h"

int
main (int argc, char **argv)
{
  g_set_prgname ("phiguard");
  struct compile compile = { .program = argv[1], .argv = argv + 2 };
  const char *driver = g_getenv ("COLLECT_GCC");
  if (argc < 3 || !driver || !find_workspace (&compile.workspace))
    {
      message ("error: this program is a part of phiguard-run; run that");
      return EXIT_FAILURE;
    }
  if (!settings_read (&compile.settings, compile.workspace.log))
    fail_for_own_reason (&compile);

  /* The hook must not catch the compiler again.  */
  g_setenv (WORKSPACE_VARIABLE, "", TRUE);

  char *refusal = NULL;
  compile.plugin = choose_plugin (&compile, driver, &refusal);
  if (!compile.plugin
      && !record_write (compile.workspace.log,
			json_pack ("{ss so}", "record", "refusal", "message",
				   record_string (refusal))))
    fail_for_own_reason (&compile);
  if (!compile.plugin && !compile.settings.is_search)
    {
      message ("error: %s", refusal);
      return EXIT_FAILURE;
    }

  if (compile.plugin && compile.settings.is_search)
    compile_for_search (&compile);
  exec_unseen (compile.program,
	       compile.plugin ? guarded_argv (&compile, compile.settings.trial,
					      compile.workspace.log)
			      : compile.argv);
  message ("error: cannot run %s: %s", compile.program, g_strerror (errno));
  fail_for_own_reason (&compile);
}
