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

/* Call WORK, which only looks at the code or reports on it.  If it crashes,
   say so and go on.  */
void call_nonfatally (void (*work) (void *), void *data);

template <typename Work>
void
nonfatally (Work work)
{
  call_nonfatally ([] (void *data) { (*static_cast<Work *> (data)) (); },
		   &work);
}

/* Have GCC call such a CALLBACK at EVENT.  */
void watch_event (plugin_event event, plugin_callback_func callback);

/* Whether any such work has crashed, and so may have missed something.  */
bool has_lost_track ();

} // namespace phiguard

#endif
