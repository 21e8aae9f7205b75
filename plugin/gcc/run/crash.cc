/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC turns failed assertions and fatal signals into internal_error, which
   calls a hook before it prints anything.  Jumping out of that hook leaves the
   diagnostic machinery locked and the signal disarmed; both are put right.  */

#include "gcc/run/compat.h"

#include "gcc/run/crash.h"

namespace phiguard
{

static const int fatal_signals[]
  = { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT };
static struct sigaction gcc_handlers[ARRAY_SIZE (fatal_signals)];

static sigjmp_buf *recovery_point;
static char message[256];

template <typename Context>
static void
leave_crash (Context *, const char *format, va_list *arguments)
{
  /* Other messages may use directives that only GCC's printer knows.  */
  if (!strcmp (format, "%s") || !strcmp (format, "in %s, at %s:%d"))
    vsnprintf (message, sizeof message, format, *arguments);
  else
    snprintf (message, sizeof message, "%s", format);
  siglongjmp (*recovery_point, 1);
}

template <typename Output, typename Diagnostic>
static void
leave_error (Output, Diagnostic *diagnostic)
{
  snprintf (message, sizeof message, "%s",
	    diagnostic_format_string (diagnostic));
  siglongjmp (*recovery_point, 1);
}

static void
rearm_signals ()
{
  sigset_t signals;
  sigemptyset (&signals);
  for (unsigned i = 0; i < ARRAY_SIZE (fatal_signals); i++)
    {
      sigaction (fatal_signals[i], &gcc_handlers[i], NULL);
      sigaddset (&signals, fatal_signals[i]);
    }
  sigprocmask (SIG_UNBLOCK, &signals, NULL);
}

const char *
call_with_recovery (void (*work) (void *), void *data)
{
  static bool knows_handlers;
  for (unsigned i = 0; !knows_handlers && i < ARRAY_SIZE (fatal_signals); i++)
    sigaction (fatal_signals[i], NULL, &gcc_handlers[i]);
  knows_handlers = true;

  const auto hook = internal_error_hook (global_dc);
  const int lock = diagnostic_lock (global_dc);
  const int depth = diagnostic_group_depth (global_dc);
  /* A crash would leave the timers of -ftime-report half stacked.  */
  timer *const timers = g_timer;
  g_timer = NULL;
  internal_error_hook (global_dc) = leave_crash;

  sigjmp_buf here, *const outer = recovery_point;
  recovery_point = &here;
  const char *volatile outcome = message;
  if (sigsetjmp (here, false) == 0)
    {
      work (data);
      outcome = NULL;
    }
  else
    {
      diagnostic_lock (global_dc) = lock;
      diagnostic_group_depth (global_dc) = depth;
      rearm_signals ();
    }
  internal_error_hook (global_dc) = hook;
  g_timer = timers;
  recovery_point = outer;
  return outcome;
}

/* GCC's verifiers report by calling error, and then write to stderr.  So they
   get a diagnostic context of their own, which jumps out before it prints.  */

const char *
call_until_error (void (*work) (void *), void *data)
{
  typedef std::remove_pointer<decltype (global_dc)>::type context;
  static context *mute;
  if (!mute)
    {
      mute = new context ();
      diagnostic_initialize (mute, 0);
      diagnostic_start_hook (mute) = leave_error;
    }
  context *const real = global_dc;
  global_dc = mute;
  const char *outcome = call_with_recovery (work, data);
  global_dc = real;
  /* It was left in the middle of a message.  */
  if (outcome)
    mute = NULL;
  return outcome;
}

} // namespace phiguard
