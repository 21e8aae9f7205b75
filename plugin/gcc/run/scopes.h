/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a run of a pass shows in the dumps and in -ftime-report.  */

#ifndef PHIGUARD_SCOPES_H
#define PHIGUARD_SCOPES_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* Turns off the dumps and -fopt-info while it lives.  */

class silence
{
public:
  explicit silence (bool is_wanted)
    : m_file (dump_file), m_flags (dump_flags),
      m_were_enabled (dumps_are_enabled)
  {
    if (!is_wanted)
      return;
    dump_file = NULL;
    dump_flags = TDF_NONE;
    dumps_are_enabled = false;
  }

  ~silence ()
  {
    dump_file = m_file;
    dump_flags = m_flags;
    dumps_are_enabled = m_were_enabled;
  }

private:
  FILE *m_file;
  dump_flags_t m_flags;
  bool m_were_enabled;
};

/* Charges the time to GCC's own pass while it lives, not to phiguard.  */

class pass_timer
{
public:
  explicit pass_timer (timevar_id_t id)
    : m_id (id == TV_NONE ? TV_TREE_PHIOPT : id)
  {
    timevar_push (m_id);
  }

  ~pass_timer ()
  {
    timevar_pop (m_id);
  }

private:
  timevar_id_t m_id;
};

} // namespace phiguard

#endif
