/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One run of GCC's pass, with some conditionals shielded, and its check.  */

#ifndef PHIGUARD_TRIAL_H
#define PHIGUARD_TRIAL_H

#include "gcc/lower/oracle.h"
#include "gcc/run/shield.h"

namespace phiguard
{

struct trial
{
  /* Run GUARDED as try_shielded does.  With ALWAYS_CHECK, check even an
     unchanged function.  */
  trial (const instance &guarded, const bool *is_shielded, bool is_loud,
	 bool always_check);
  ~trial ()
  {
    pg_arena_clear (&arena);
  }

  /* Put back the code of the checkpoint.  */
  void undo ();

  /* One for all trials, so that its buffers are allocated once.  */
  static checkpoint &saved ();

  pg_arena arena = {};
  /* Its regions and judgements.  It has functions only if WAS_CHECKED.  */
  pg_change change = {};
  bool was_checked = false;
  /* The TODO flags that the pass returned.  */
  unsigned todo = 0;

private:
  const char *run (const instance &guarded, const bool *is_shielded,
		   bool is_loud);
  void check (const pg_pass *row);

  std::unique_ptr<oracle> m_oracle;
};

} // namespace phiguard

#endif
