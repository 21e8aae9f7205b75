/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A crash is a fatal signal, a call of internal_error, or a failed assertion
   of the core.  Each jumps back to the innermost call with recovery.

   GCC's own signal handlers cannot serve: gnat1 replaces them with some that
   raise an Ada exception, and none runs after a stack overflow.  */

#include "gcc/run/compat.h"

#include "gcc/run/crash.h"
#include "gcc/run/scopes.h"

namespace phiguard
{

/* A call with recovery, and what it has taken from GCC.  */
struct recovery
{
  sigjmp_buf point;
  recovery *outer;
  std::decay<decltype (internal_error_hook (global_dc))>::type hook;
  timer *timers;
};

static recovery *innermost;
static char message[256];
static struct sigaction gcc_handlers[NSIG];
static bool has_work_crashed;

template <typename Context>
static void
leave_crash (Context *, const char *format, va_list *arguments)
{
  /* Other messages may use directives that only GCC's printer knows.  */
  if (!strcmp (format, "%s") || !strcmp (format, "in %s, at %s:%d"))
    vsnprintf (message, sizeof message, format, *arguments);
  else
    snprintf (message, sizeof message, "%s", format);
  siglongjmp (innermost->point, 1);
}

template <typename Output, typename Diagnostic>
static void
leave_error (Output, Diagnostic *diagnostic)
{
  snprintf (message, sizeof message, "%s",
	    diagnostic_format_string (diagnostic));
  siglongjmp (innermost->point, 1);
}

static void
leave_signal (int number, siginfo_t *cause, void *)
{
  if (innermost)
    {
      snprintf (message, sizeof message, "%s", strsignal (number));
      siglongjmp (innermost->point, 1);
    }
  /* A fault comes again by itself; a signal that was sent does not.  */
  sigaction (number, &gcc_handlers[number], NULL);
  if (cause->si_code <= 0)
    raise (number);
}

/* Get in front of GCC's signal handlers.  The front end has installed its own
   by the time of the first pass.  */

static void
catch_signals ()
{
  static char spare_stack[256 * 1024];
  stack_t stack = {};
  stack.ss_sp = spare_stack;
  stack.ss_size = sizeof spare_stack;
  sigaltstack (&stack, NULL);

  struct sigaction action = {};
  action.sa_sigaction = leave_signal;
  action.sa_flags = SA_SIGINFO | SA_NODEFER | SA_ONSTACK;
  for (int number : { SIGSEGV, SIGBUS, SIGILL, SIGFPE, SIGABRT })
    sigaction (number, &action, &gcc_handlers[number]);
}

/* A crash would leave the timers of -ftime-report half stacked, so they stand
   still during CALL.  */

static void
enter (recovery *call)
{
  innermost = call;
  internal_error_hook (global_dc) = leave_crash;
  g_timer = NULL;
}

static void
leave (const recovery *call)
{
  innermost = call->outer;
  internal_error_hook (global_dc) = call->hook;
  g_timer = call->timers;
}

const char *
call_with_recovery (void (*work) (void *), void *data)
{
  static bool catches_signals;
  if (!catches_signals)
    catch_signals ();
  catches_signals = true;

  /* A jump skips the destructors that would put these back.  */
  const silence dumps (false);
  const int lock = diagnostic_lock (global_dc);
  const int depth = diagnostic_group_depth (global_dc);

  recovery call;
  call.outer = innermost;
  call.hook = internal_error_hook (global_dc);
  call.timers = g_timer;
  if (sigsetjmp (call.point, false))
    {
      leave (&call);
      diagnostic_lock (global_dc) = lock;
      diagnostic_group_depth (global_dc) = depth;
      return message;
    }
  enter (&call);
  work (data);
  leave (&call);
  return NULL;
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

no_recovery::no_recovery () : m_suspended (innermost)
{
  while (innermost)
    leave (innermost);
}

no_recovery::~no_recovery ()
{
  if (m_suspended)
    enter (m_suspended);
}

void
call_nonfatally (void (*work) (void *), void *data)
{
  const char *crash = call_with_recovery (work, data);
  if (!crash)
    return;
  if (!has_work_crashed)
    inform (UNKNOWN_LOCATION,
	    "phiguard: internal error, so the guarded passes are off for the "
	    "rest of this unit: %s",
	    crash);
  has_work_crashed = true;
}

bool
has_lost_track ()
{
  return has_work_crashed;
}

} // namespace phiguard

/* Within the plugin, this takes the place of the C library's, which would
   print what is no concern of the user's.  */

extern "C" void
__assert_fail (const char *, const char *file, unsigned line,
	       const char *function) noexcept
{
  fancy_abort (file, line, function);
}
