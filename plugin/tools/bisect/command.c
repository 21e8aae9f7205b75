/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The user's command, as the target of a search.  */

#include "tools/bisect/command.h"

#include <stdio.h>
#include <string.h>

#include "tools/common/audit.h"
#include "tools/common/message.h"
#include "tools/common/process.h"
#include "tools/common/paths.h"
#include "tools/common/records.h"
#include "tools/bisect/checkers.h"
#include "tools/bisect/digest.h"
#include "tools/bisect/pass-search.h"

enum
{
  /* As for "git bisect run".  */
  STATUS_CANNOT_TELL = 125,
  SHOWN_OUTPUT_BYTES = 1500,
  /* With fewer bytes free, any step of a build may have failed for that.  */
  LEAST_FREE_SPACE = 1 << 20,
  /* A checker may take so many times the time-out.  */
  CHECKER_PATIENCE = 10
};

/* Have the next build be TRIAL, and veto nothing.  */

static bool
prepare (const struct command *command, struct trial trial)
{
  const struct workspace *workspace = command->workspace;
  g_autofree char *bin = own_folder (), *plugin = g_strdup (command->plugin);
  g_autofree char *passes
    = command->pass_list ? g_strconcat ("passes=", command->pass_list, NULL)
			 : NULL;
  g_auto (GStrv) arguments = g_strsplit (trial.arguments, "\n", 0);
  g_auto (GStrv) flags = g_strsplit (trial.flags ? trial.flags : "", "\n", 0);
  struct settings settings
    = { .bin = bin,
	.plugins = (char *[]){ plugin, NULL },
	.arguments = (char *[]){ "action=report", passes, NULL },
	.trial = arguments,
	.flags = flags,
	.is_search = true };
  workspace_drop (workspace, LOGS_NAME);
  return workspace_prepare (workspace, &settings)
	 && workspace_ensure (workspace, LOGS_NAME)
	 && workspace_ensure (workspace, TMP_NAME)
	 && workspace_write (workspace, SOUND_NAME, "");
}

static struct process_result
run_once (struct command *command, enum checker checker)
{
  g_auto (GStrv) environment = g_strdupv (command->environment);
  struct process_result result
    = checker_start (command->workspace, checker, &environment)
	? process_run ((struct process_job){
	  (const char *const *) command->argv,
	  command->verbose ? PROCESS_ECHOED : PROCESS_QUIET,
	  command->timeout * (checker ? CHECKER_PATIENCE : 1),
	  .environment = environment })
	: (struct process_result){ .end = PROCESS_NOT_STARTED };
  if (result.end == PROCESS_NOT_STARTED && result.output)
    message ("error: %s", result.output);
  g_free (command->output);
  command->output = result.output;
  return result;
}

/* Whether the last build may have gone as it did for a reason of ours, given
   that it HAS_FAILED or not.  If so, say why.  */

static bool
is_our_trouble (const struct command *command, bool has_failed)
{
  g_autofree char *sound = workspace_path (command->workspace, SOUND_NAME);
  bool is_full = has_failed
		 && (free_space (command->workspace->root) < LEAST_FREE_SPACE
		     || tells_of_full_disk (command->output));
  if (!is_full && g_file_test (sound, G_FILE_TEST_EXISTS))
    return false;
  command_show_output (command);
  message (
    "error: %s, so this build tells nothing; make room, or set TMPDIR to "
    "another place than %s",
    is_full ? "a disk is full"
	    : "a compile could not write the search's files",
    g_get_tmp_dir ());
  return true;
}

/* Say how a build ended, and return what that means.  */

static enum outcome
judge (struct process_result result)
{
  switch (result.end)
    {
    case PROCESS_EXITED:
      if (result.code == 0)
	{
	  message ("  good");
	  return OUTCOME_GOOD;
	}
      if (result.code == STATUS_CANNOT_TELL)
	{
	  message ("  cannot tell");
	  return OUTCOME_CANNOT_TELL;
	}
      message ("  bad: exit status %d", result.code);
      return OUTCOME_BAD;
    case PROCESS_KILLED:
      message ("  bad: %s", g_strsignal (result.code));
      return OUTCOME_BAD;
    case PROCESS_TIMED_OUT:
      message ("  bad: timed out");
      return OUTCOME_BAD;
    case PROCESS_INTERRUPTED:
      message ("interrupted");
      break;
    case PROCESS_NOT_STARTED:
      break;
    }
  return OUTCOME_ABORTED;
}

static void
explain_idle_build (const struct command *command)
{
  command_show_output (command);
  message ("error: the command compiled nothing %s; have it rebuild on every "
	   "run, as with \"make clean\", \"make -B\", \"cmake --build DIR "
	   "--clean-first\" or \"ninja clean\"",
	   command->first ? "this time" : "with a guarded compiler");
}

/* Whether the build with that DIGEST did not compile for want of some pass,
   as code that relies on __builtin_constant_p may not.  */

static bool
needs_missing_pass (const struct command *command, struct trial trial,
		    const json_t *digest)
{
  return command->first && strstr (trial.arguments, LATER_PASSES_OFF)
	 && !record_number (command->first, "crashes")
	 && (record_number (digest, "crashes")
	     || record_number (digest, "errors")
		  > record_number (command->first, "errors"));
}

/* Warn of each compiler that the last build ran without the plugin, and return
   whether there was any.  */

static bool
warn_of_unguarded (const struct workspace *workspace)
{
  struct audit *audit = audit_new ();
  workspace_read_log (workspace,
		      &(struct log_reader){ audit_add, .data = audit });
  json_t *report = audit_finish (audit);
  const json_t *others = json_object_get (report, "unchecked");
  FOR_EACH_ELEMENT (other, others)
    message ("warning: %s", record_text (other, "message"));
  bool has_others = json_array_size (others) > 0;
  json_decref (report);
  return workspace_report_refusals (workspace, "warning") || has_others;
}

/* Build TRIAL, and return its digest with the outcome; or null to abort.  */

static json_t *
build (struct command *command, struct trial trial)
{
  if (!prepare (command, trial))
    return NULL;
  struct process_result result = run_once (command, trial.checker);
  g_autofree char *report = checker_finish (command->workspace, trial.checker);
  command->can_resume = result.end == PROCESS_INTERRUPTED;
  enum outcome outcome = judge (result);
  if (outcome == OUTCOME_ABORTED)
    return NULL;
  command->can_resume = is_our_trouble (command, outcome != OUTCOME_GOOD);
  if (command->can_resume)
    return NULL;

  g_autofree char *logs = workspace_path (command->workspace, LOGS_NAME);
  json_t *digest = digest_logs (logs, strstr (trial.arguments, "bisect=v"));
  if (report)
    json_array_append_new (json_object_get (digest, "records"),
			   json_pack ("{ss so}", "record", "report", "text",
				      record_string (report)));
  bool has_unguarded = !command->has_unguarded_compiler
		       && warn_of_unguarded (command->workspace);
  if (!record_number (digest, "compiles") && outcome != OUTCOME_CANNOT_TELL)
    {
      explain_idle_build (command);
      json_decref (digest);
      return NULL;
    }
  if (outcome == OUTCOME_BAD && result.end == PROCESS_EXITED
      && needs_missing_pass (command, trial, digest))
    {
      message ("  but it did not compile, so that tells nothing");
      outcome = OUTCOME_CANNOT_TELL;
    }
  json_object_update_new (digest,
			  json_pack ("{si sb}", "outcome", (int) outcome,
				     "unguarded", has_unguarded));
  return digest;
}

/* The digest of TRIAL, from the journal or from a new build; or null.  */

static json_t *
recall_or_build (struct command *command, struct trial trial)
{
  json_t *question = json_pack ("{ss ss?}", "arguments", trial.arguments,
				"flags", trial.flags);
  json_t *digest = journal_recall (command->journal, question);
  if (digest)
    message ("  known from before");
  else if ((digest = build (command, trial)))
    {
      json_object_update (digest, question);
      journal_add (command->journal, digest);
    }
  json_decref (question);
  return digest;
}

enum outcome
command_run (void *data, unsigned number, struct trial trial,
	     struct stage stage, json_t *records)
{
  struct command *command = data;
  if (stage.builds_left > 0)
    message ("build %u, about %u left: %s", number, stage.builds_left - 1,
	     stage.purpose);
  else
    message ("build %u: %s", number, stage.purpose);

  json_t *digest = recall_or_build (command, trial);
  if (!digest)
    return OUTCOME_ABORTED;
  enum outcome outcome = (enum outcome) record_number (digest, "outcome");
  long long n_compiles = record_number (digest, "compiles");
  if (!command->first
      || (outcome == OUTCOME_BAD && n_compiles < command->fewest_compiles))
    command->fewest_compiles = n_compiles;
  if (!command->first)
    command->first = json_incref (digest);
  command->has_unguarded_compiler
    |= json_is_true (json_object_get (digest, "unguarded"));
  json_array_extend (records, json_object_get (digest, "records"));
  json_decref (digest);
  return outcome;
}

void
command_show_output (const struct command *command)
{
  const char *start = command->output;
  if (command->verbose || !start || !*start)
    return;

  const char *end = start + strlen (start);
  if (end - start > SHOWN_OUTPUT_BYTES)
    {
      start = end - SHOWN_OUTPUT_BYTES;
      const char *newline = memchr (start, '\n', SHOWN_OUTPUT_BYTES - 1);
      if (newline)
	start = newline + 1;
    }
  message ("the command's output ended with:");
  fwrite (start, 1, (size_t) (end - start), stderr);
  if (end[-1] != '\n')
    fputc ('\n', stderr);
}
