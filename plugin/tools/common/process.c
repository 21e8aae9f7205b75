/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs a command, and ends what is left of it.

   Unless it is in the foreground, a command gets a session of its own, so one
   signal reaches nearly all of it.  A process that leaves the group, as a
   daemon or "timeout" does, becomes our child when its parent dies, because we
   are a subreaper.  */

#include "tools/common/process.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>

#include <glib-unix.h>

enum
{
  /* For "make" to delete a half-written target, or GCC to say where it was. */
  GRACE_MICROSECONDS = 2 * G_USEC_PER_SEC,
  /* How often to look for a signal that another thread took, and for
     processes that are being ended.  */
  IDLE_MILLISECONDS = 50,
  ENDING_MILLISECONDS = 2,
  MAX_OUTPUT = 4 << 20,
  STATUS_CANNOT_RUN = 126,
  STATUS_NO_SUCH_COMMAND = 127
};

static const rlim_t max_memory = (rlim_t) 2 << 30, max_file = (rlim_t) 1 << 30;
static const int caught[] = { SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE };
static struct sigaction original_actions[G_N_ELEMENTS (caught)];
static atomic_int last_signal, foreground_child;

static void
handle_signal (int number, siginfo_t *info, void *context G_GNUC_UNUSED)
{
  /* What the terminal sends, a command in the foreground has had too.  */
  if (!foreground_child)
    last_signal = number;
  else if (info->si_code != SI_KERNEL)
    kill (foreground_child, number);
}

void
process_catch_signals (void)
{
  const struct sigaction action
    = { .sa_sigaction = handle_signal, .sa_flags = SA_SIGINFO | SA_RESTART };
  for (unsigned i = 0; i < G_N_ELEMENTS (caught); i++)
    {
      sigaction (caught[i], &action, &original_actions[i]);
      /* Respect nohup.  */
      if (caught[i] == SIGHUP && original_actions[i].sa_handler == SIG_IGN)
	signal (SIGHUP, SIG_IGN);
    }
  signal (SIGCHLD, SIG_DFL);
}

void
process_interrupt (void)
{
  last_signal = SIGTERM;
}

bool
process_is_interrupted (void)
{
  return last_signal != 0;
}

void
process_forget_signal (void)
{
  last_signal = 0;
}

static _Noreturn void
die_of (int number)
{
  /* Our core must not replace the command's.  */
  setrlimit (RLIMIT_CORE, &(struct rlimit){ 0, 0 });
  signal (number, SIG_DFL);
  raise (number);
  /* The first process of a container is immune.  */
  exit (128 + number);
}

void
process_deliver_signal (void)
{
  if (last_signal)
    die_of (last_signal);
}

void
process_exit_like (struct process_result result)
{
  if (result.end == PROCESS_EXITED || result.end == PROCESS_NOT_STARTED)
    exit (result.code);
  die_of (result.code);
}

static void
set_limit (int resource, rlim_t limit)
{
  setrlimit (resource, &(struct rlimit){ limit, limit });
}

static void
set_up_child (void *data)
{
  const struct process_job *job = data;
  if (job->manner != PROCESS_FOREGROUND)
    setsid ();
  else
    for (unsigned i = 0; i < G_N_ELEMENTS (caught); i++)
      sigaction (caught[i], &original_actions[i], NULL);
  if (job->manner != PROCESS_CONFINED)
    return;
  set_limit (RLIMIT_DATA, max_memory);
  set_limit (RLIMIT_FSIZE, max_file);
  set_limit (RLIMIT_CORE, 0);
  /* This ends a child that outlives this program.  */
  set_limit (RLIMIT_CPU, 2 * (rlim_t) job->timeout + 2);
}

struct child
{
  const struct process_job *job;
  GPid pid;
  /* Our end of the pipe for its output, or -1 once that is closed.  */
  int pipe;
  GString *output;
  /* Our children that are not its; null if orphans are not looked for.  */
  GHashTable *strangers;
};

/* Wait at most MILLISECONDS for output from CHILD, or for the descriptor OTHER
   to be ready.  Return whether there was output.  */

static bool
read_output (struct child *child, int other, int milliseconds)
{
  GPollFD events[] = { { child->pipe, G_IO_IN, 0 }, { other, G_IO_IN, 0 } };
  if (g_poll (events, G_N_ELEMENTS (events), milliseconds) <= 0
      || !events[0].revents)
    return false;
  char bytes[1 << 16];
  ssize_t count = read (child->pipe, bytes, sizeof bytes);
  if (count <= 0)
    {
      close (child->pipe);
      child->pipe = -1;
      return false;
    }
  if (child->job->manner == PROCESS_ECHOED)
    fwrite (bytes, 1, (size_t) count, stderr);
  /* A null byte would hide the rest.  */
  for (ssize_t i = 0; i < count; i++)
    g_string_append_c (child->output, bytes[i] ? bytes[i] : ' ');
  if (child->output->len > MAX_OUTPUT)
    g_string_erase (child->output, 0, MAX_OUTPUT / 2);
  return true;
}

/* Wait for CHILD to end, but leave it unreaped, so that the id of its process
   group cannot be reused.  */

static struct process_result
wait_for (struct child *child)
{
  int64_t started = g_get_monotonic_time ();
  int ending = (int) syscall (SYS_pidfd_open, child->pid, 0);
  struct process_result result = { .end = PROCESS_TIMED_OUT };
  do
    {
      read_output (child, ending, IDLE_MILLISECONDS);
      siginfo_t info = { .si_pid = 0 };
      waitid (P_PID, (id_t) child->pid, &info, WEXITED | WNOHANG | WNOWAIT);
      if (last_signal)
	result = (struct process_result){ PROCESS_INTERRUPTED,
					  .code = last_signal };
      else if (info.si_pid)
	result = (struct process_result){ info.si_code == CLD_EXITED
					    ? PROCESS_EXITED
					    : PROCESS_KILLED,
					  .code = info.si_status };
    }
  while (result.end == PROCESS_TIMED_OUT
	 && (child->job->timeout == 0
	     || (double) (g_get_monotonic_time () - started)
		  < child->job->timeout * G_USEC_PER_SEC));
  close (ending);
  return result;
}

/* The set of our children's process ids.  */

static GHashTable *
list_children (void)
{
  GHashTable *children = g_hash_table_new (NULL, NULL);
  g_autoptr (GDir) processes = g_dir_open ("/proc", 0, NULL);
  const char *name;
  while (processes && (name = g_dir_read_name (processes)))
    {
      /* Asking about a process that is not our child fails.  */
      pid_t pid = (pid_t) strtol (name, NULL, 10);
      siginfo_t info;
      if (pid > 0
	  && waitid (P_PID, pid, &info, WEXITED | WNOHANG | WNOWAIT) == 0)
	g_hash_table_add (children, GINT_TO_POINTER (pid));
    }
  return children;
}

/* Reap CHILD and its orphans, and send SIGNAL_NUMBER, which may be 0, to those
   still running.  Return whether there were any.  */

static bool
signal_orphans (const struct child *child, int signal_number)
{
  g_autoptr (GHashTable) children = list_children ();
  bool any = false;
  GHashTableIter iterator;
  void *key;
  g_hash_table_iter_init (&iterator, children);
  while (g_hash_table_iter_next (&iterator, &key, NULL))
    if (!g_hash_table_contains (child->strangers, key))
      {
	pid_t pid = GPOINTER_TO_INT (key);
	/* Do not wait for a process that we may not kill.  */
	any |= waitpid (pid, NULL, WNOHANG) == pid
	       || kill (pid, signal_number) == 0;
      }
  return any;
}

static void
end_descendants (struct child *child)
{
  int signal_number = child->strangers ? SIGTERM : SIGABRT;
  int64_t deadline = g_get_monotonic_time () + GRACE_MICROSECONDS;
  kill (-child->pid, signal_number);
  while (child->strangers ? signal_orphans (child, signal_number)
			  : child->pipe >= 0 && signal_number != SIGKILL)
    {
      read_output (child, -1, ENDING_MILLISECONDS);
      signal_number = g_get_monotonic_time () < deadline ? 0 : SIGKILL;
    }
  if (!child->strangers)
    kill (-child->pid, SIGKILL);
  while (read_output (child, -1, 0) && g_get_monotonic_time () < deadline)
    continue;
}

static bool
start (struct child *child, GError **error)
{
  const struct process_job *job = child->job;
  bool is_foreground = job->manner == PROCESS_FOREGROUND;
  int ends[] = { -1, -1 };
  if (!is_foreground && !g_unix_open_pipe (ends, FD_CLOEXEC, error))
    return false;
  bool has_started = g_spawn_async_with_fds (
    job->folder, (char **) job->argv, job->environment,
    G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_SEARCH_PATH
      | G_SPAWN_SEARCH_PATH_FROM_ENVP
      | (is_foreground
	   ? G_SPAWN_LEAVE_DESCRIPTORS_OPEN | G_SPAWN_CHILD_INHERITS_STDIN
	   : 0),
    set_up_child, (void *) job, &child->pid, -1, ends[1], ends[1], error);
  if (!is_foreground)
    close (ends[1]);
  child->pipe = ends[0];
  return has_started;
}

struct process_result
process_run (struct process_job job)
{
  bool adopts = job.manner == PROCESS_QUIET || job.manner == PROCESS_ECHOED;
  if (adopts)
    prctl (PR_SET_CHILD_SUBREAPER, 1);
  /* The shell may have left us children, as in "2> >(tee log)".  */
  g_autoptr (GHashTable) strangers = adopts ? list_children () : NULL;
  struct child child = { &job, 0, -1, g_string_new (NULL), strangers };
  struct process_result result = { .end = PROCESS_NOT_STARTED };
  g_autoptr (GError) error = NULL;
  if (!start (&child, &error))
    {
      g_string_assign (child.output, error->message);
      result.code = error->code == G_SPAWN_ERROR_NOENT ? STATUS_NO_SUCH_COMMAND
						       : STATUS_CANNOT_RUN;
    }
  else if (job.manner == PROCESS_FOREGROUND)
    {
      foreground_child = child.pid;
      /* Pass on a signal that came first; 0 is none.  */
      kill (child.pid, atomic_exchange (&last_signal, 0));
      result = wait_for (&child);
      foreground_child = 0;
    }
  else
    {
      result = wait_for (&child);
      end_descendants (&child);
    }
  if (!error && !adopts)
    waitpid (child.pid, NULL, 0);
  if (child.pipe >= 0)
    close (child.pipe);
  result.output = g_string_free (child.output, FALSE);
  return result;
}
