/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recovery from internal compiler errors.  */

#ifndef PHIGUARD_CRASH_H
#define PHIGUARD_CRASH_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* Call WORK (DATA).  Return null if it finishes, or else what GCC would have
   said about the crash; that text lasts until the next one.  Calls may nest.
 */
const char *call_with_recovery (void (*work) (void *), void *data);

/* The same, but an error stops WORK too, and is not printed or counted.  */
const char *call_until_error (void (*work) (void *), void *data);

template <typename Work>
const char *
with_recovery (Work work)
{
  return call_with_recovery (
    [] (void *data) { (*static_cast<Work *> (data)) (); }, &work);
}

/* Whether TEST (ARGUMENT) is true, or crashes.  */

template <typename Test, typename Argument>
bool
may_hold (Test test, Argument argument)
{
  bool holds = false;
  return with_recovery ([&] { holds = test (argument); }) || holds;
}

struct recovery;

/* While it lives, the calls of with_recovery that enclose it catch nothing. */

class no_recovery
{
public:
  no_recovery ();
  ~no_recovery ();

private:
  recovery *m_suspended;
};

/* Call WORK, which keeps notes on the code or reports on it.  If it crashes,
   say so and go on.  */
void call_nonfatally (void (*work) (void *), void *data);

template <typename Work>
void
nonfatally (Work work)
{
  call_nonfatally ([] (void *data) { (*static_cast<Work *> (data)) (); },
		   &work);
}

/* The same, as a callback for one of GCC's events.  */

template <void work ()>
void
as_callback (void *, void *)
{
  nonfatally (work);
}

/* Whether any such work has crashed.  No check can then be relied on.  */
bool has_lost_track ();

} // namespace phiguard

#endif
