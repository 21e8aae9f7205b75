/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running a command.  */

#ifndef PHIGUARD_PROCESS_H
#define PHIGUARD_PROCESS_H

#include <stdbool.h>

#include <glib.h>

/* A list of strings that ends with a null one.  */
#define WORDS(...) ((const char *const[]){ __VA_ARGS__, NULL })
#define NO_WORDS ((const char *const[]){ NULL })

enum process_manner
{
  /* With no input or terminal, and with its output collected.  None of its
     processes outlives it.  */
  PROCESS_QUIET,
  /* The same, but the output also goes to stderr.  */
  PROCESS_ECHOED,
  /* Quiet, with limits on memory and files, and from any thread.  Only its
     process group is ended, by SIGABRT, so that GCC says where it was.  */
  PROCESS_CONFINED,
  /* As if it had been typed: with our input, output, terminal and descriptors,
     among them those of make's job server.  It gets our signals.  */
  PROCESS_FOREGROUND
};

struct process_job
{
  const char *const *argv;
  enum process_manner manner;
  /* In seconds, or 0 for none.  */
  double timeout;
  /* Each is null for our own.  */
  char **environment;
  const char *folder;
};

enum process_end
{
  PROCESS_EXITED,
  PROCESS_KILLED,
  PROCESS_TIMED_OUT,
  /* It was this program that was told to stop.  */
  PROCESS_INTERRUPTED,
  PROCESS_NOT_STARTED
};

struct process_result
{
  enum process_end end;
  /* The signal that killed it; or its exit status, which is a shell's if it
     was not started.  */
  int code;
  /* The end of what it wrote to stdout and stderr, or why it was not started.
     The caller frees it.  */
  char *output;
};

static inline bool
process_succeeded (struct process_result result)
{
  return result.end == PROCESS_EXITED && result.code == 0;
}

/* From now on, a signal such as SIGINT interrupts process_run instead of
   ending this program.  Call this first.  */
void process_catch_signals (void);

/* Act as if such a signal had come; tell whether one has; let commands run
   again after one; and die of it.  */
void process_interrupt (void);
bool process_is_interrupted (void);
void process_forget_signal (void);
void process_deliver_signal (void);

struct process_result process_run (struct process_job job);

/* End this program as the command with that RESULT ended.  */
_Noreturn void process_exit_like (struct process_result result);

#endif
