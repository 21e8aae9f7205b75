/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of GCC's pass, with some conditionals shielded, and its check.  */

#ifndef PHIGUARD_TRIAL_H
#define PHIGUARD_TRIAL_H

#include "gcc/lower/oracle.h"
#include "gcc/run/shield.h"

namespace phiguard
{

class trial
{
public:
  /* Run GUARDED as run_shielded does.  It writes to the dumps only if IS_LOUD.
     With ALWAYS_CHECK, check even an unchanged function.  */
  trial (const instance &guarded, const bool *is_shielded, bool is_loud,
	 bool always_check);
  ~trial ();
  trial (const trial &) = delete;
  trial &operator= (const trial &) = delete;

  /* Its regions and judgements.  It has functions only if was_checked.  */
  const pg_change &
  change () const
  {
    return m_change;
  }

  bool
  was_checked () const
  {
    return m_was_checked;
  }

  /* The TODO flags that the pass returned.  */
  unsigned
  todo () const
  {
    return m_todo;
  }

  /* Return the TODO flags for what was done before the checkpoint.  */
  unsigned undo ();

  /* These three are in gcc/inspect.cc, since no verdict rests on them.  */

  /* List both sides of the regions in REQUESTS, in ARENA.  */
  void list (pg_arena *arena, const pg_listing_requests &requests);

  /* Judge the dominator tree that GCC has cached, and set *WAS_STALE if it was
     wrong before the pass too.  Nothing can be listed after this.  */
  pg_judgement judge_dominator_tree (bool *was_stale);

  /* Call this for a run that is kept, if it was checked.  */
  void mend_debug_stmts ();

private:
  static checkpoint &saved ();
  const char *run (const instance &guarded, const bool *is_shielded);
  void check (const pg_pass *row);

  pg_arena m_arena;
  pg_change m_change;
  std::unique_ptr<oracle> m_oracle;
  unsigned m_todo, m_earlier_todo;
  bool m_has_checkpoint, m_was_checked;
};

} // namespace phiguard

#endif
