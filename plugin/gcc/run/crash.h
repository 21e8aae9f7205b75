/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Recovery from internal compiler errors.  */

#ifndef PHIGUARD_CRASH_H
#define PHIGUARD_CRASH_H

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

} // namespace phiguard

#endif
