/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running a command as if it had been typed.  */

#include "tools/run/foreground.h"

#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "tools/common/message.h"
#include "tools/run/command-line.h"

static sigset_t awaited_signals;
static sigset_t original_mask;

void
foreground_block_signals (void)
{
  static const int signals[]
    = { SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGCHLD };
  sigemptyset (&awaited_signals);
  for (unsigned i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaddset (&awaited_signals, signals[i]);
  signal (SIGCHLD, SIG_DFL);
  sigprocmask (SIG_BLOCK, &awaited_signals, &original_mask);
}

static void
restore_signals (void *unused G_GNUC_UNUSED)
{
  sigprocmask (SIG_SETMASK, &original_mask, NULL);
}

bool
foreground_run (char **argv, char **environment, int *status)
{
  GPid child;
  g_autoptr (GError) error = NULL;
  if (!g_spawn_async (NULL, argv, environment,
		      G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH
			| G_SPAWN_LEAVE_DESCRIPTORS_OPEN
			| G_SPAWN_CHILD_INHERITS_STDIN,
		      restore_signals, NULL, &child, &error))
    {
      message ("error: %s", error->message);
      *status = W_EXITCODE (error->code == G_SPAWN_ERROR_NOENT
			      ? STATUS_NO_SUCH_COMMAND
			      : STATUS_CANNOT_RUN,
			    0);
      return false;
    }

  while (waitpid (child, status, WNOHANG) == 0)
    {
      siginfo_t info;
      int signal_number = sigwaitinfo (&awaited_signals, &info);
      /* What the terminal sends, the command has had too.  */
      if (signal_number > 0 && signal_number != SIGCHLD
	  && info.si_code != SI_KERNEL)
	kill (child, signal_number);
    }
  return true;
}

void
foreground_exit (int status)
{
  if (WIFEXITED (status))
    exit (WEXITSTATUS (status));

  /* Our core must not replace the command's.  */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  int signal_number = WTERMSIG (status);
  sigset_t fatal;
  sigemptyset (&fatal);
  sigaddset (&fatal, signal_number);
  signal (signal_number, SIG_DFL);
  sigprocmask (SIG_UNBLOCK, &fatal, NULL);
  raise (signal_number);
  /* The first process of a container is immune.  */
  exit (128 + signal_number);
}
