/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard-bisect: find the rewrite or the pass that makes a command fail.  */

#include <errno.h>
#include <locale.h>
#include <stdio.h>

#include "tools/bisect/answer.h"
#include "tools/bisect/command.h"
#include "tools/common/compilers.h"
#include "tools/common/message.h"
#include "tools/bisect/command-line.h"
#include "tools/common/process.h"
#include "tools/common/records.h"
#include "tools/common/workspace.h"

/* The command fails with no optional pass.  That acquits them only if every
   build was all of our making.  */

static enum exit_status
explain_other_cause (const struct command *command)
{
  command_show_output (command);
  long long n_first = record_number (command->first, "compiles");
  if (command->has_unguarded_compiler)
    message ("error: the command fails with every optional pass off, but some "
	     "of it was compiled without the plugin; the fault may be there");
  else if (command->fewest_compiles < n_first)
    message ("error: the command fails with every optional pass off, but its "
	     "compiles fell from %lld in the first build to %lld; have it "
	     "rebuild everything on every run",
	     n_first, command->fewest_compiles);
  else
    {
      printf (
	"No optional pass is the cause: the command also fails with all of "
	"them off.\nTry -fno-inline, and -fsanitize=undefined,address.\n");
      return STATUS_NOT_FOUND;
    }
  return STATUS_TROUBLE;
}

/* Say why the search of COMMAND ended as TRIALS did.  */

static enum exit_status
explain_ending (const struct command *command, const struct trials *trials,
		const struct conclusion *conclusion)
{
  switch (trials->ending)
    {
    case ENDING_SOLVED:
      if (!conclusion->culprits->len)
	message ("done in %u builds", trials->builds);
      else
	message (
	  "done in %u builds; the command is good with the sites below off",
	  trials->builds);
      return STATUS_FOUND;
    case ENDING_ENOUGH_CULPRITS:
      message ("stopped after %u builds; there are more culprits",
	       trials->builds);
      return STATUS_FOUND;
    case ENDING_NO_FAILURE:
      printf ("There is no failure to look for: the command is good with all "
	      "sites on.\n");
      return STATUS_NOT_FOUND;
    case ENDING_NOT_THE_CAUSE:
      return explain_other_cause (command);
    case ENDING_FLAKY:
      message ("error: the command is flaky: the same rewrites gave different "
	       "results; have it rebuild everything, repeat a test that only "
	       "sometimes fails, and exit with 125 on unrelated trouble");
      return STATUS_FLAKY;
    case ENDING_CANNOT_TELL:
      command_show_output (command);
      message (
	"error: the command exited with 125, \"cannot tell\", or did not "
	"compile, in builds that the search cannot do without");
      break;
    case ENDING_ABORTED:
      break;
    }
  return STATUS_TROUBLE;
}

static char **
command_environment (const struct options *options,
		     const struct workspace *workspace)
{
  /* A build that is killed leaves its temporary files.  */
  g_autofree char *tmp = workspace_path (workspace, TMP_NAME);
  char **environment = g_environ_setenv (workspace_environment (workspace),
					 "TMPDIR", tmp, TRUE);
  return options->compiler ? compilers_prefer (environment, options->compiler)
			   : environment;
}

static enum exit_status
bisect (const struct options *options, const struct workspace *workspace,
	const char *plugin, char **argv)
{
  g_auto (GStrv) environment = command_environment (options, workspace);
  struct command command
    = { .argv = options->command,
	.environment = environment,
	.workspace = workspace,
	.plugin = plugin,
	.pass_list = options->pass_list,
	.timeout = options->timeout,
	.verbose = options->verbose,
	.journal = journal_open (argv, options->command, options->restarts) };
  struct trials trials = { { command_run, &command },
			   options->confirmations,
			   .past = json_object () };
  struct conclusion conclusion = inquire (&trials, &options->search);

  enum exit_status status = explain_ending (&command, &trials, &conclusion);
  answer_print (&conclusion, options->pass_list);
  if (journal_close (command.journal, command.can_resume))
    message ("give the same command again to resume");
  conclusion_clear (&conclusion);
  json_decref (trials.past);
  json_decref (command.first);
  g_free (command.output);
  return status;
}

int
main (int argc, char **argv)
{
  setlocale (LC_ALL, "");
  g_set_prgname ("phiguard-bisect");
  struct options options = options_parse (argc, argv);
  g_autofree char *plugin = NULL;
  if (options.compiler || options.plugin || options.print_plugin)
    {
      plugin = compilers_find_plugin (options.compiler, options.plugin);
      if (!plugin)
	return STATUS_TROUBLE;
    }
  if (options.print_plugin)
    {
      puts (plugin);
      return 0;
    }

  process_catch_signals ();
  struct workspace *workspace = workspace_create ();
  if (!workspace)
    return STATUS_TROUBLE;
  enum exit_status status = bisect (&options, workspace, plugin, argv);
  workspace_remove (workspace);

  if (fflush (stdout) != 0)
    {
      message ("error: cannot write the answer: %s", g_strerror (errno));
      status = STATUS_TROUBLE;
    }
  process_deliver_signal ();
  return status;
}
