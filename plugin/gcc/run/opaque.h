/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Hides statements from GCC's passes, for one run or for good.  */

#ifndef PHIGUARD_OPAQUE_H
#define PHIGUARD_OPAQUE_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* From now on, no pass can fold STMT with the definitions of its operands, or
   move it if it is a store.  Call this between runs.  */
void hide_for_good (gimple *stmt);

/* Statements that are hidden from each run of one pass on one function.  */

class statement_shields
{
public:
  /* Shield STMT, or if that did not help in the last run, also keep its
     names as they are.  Return false if that did not either.  */
  bool add (gimple *stmt);

  /* Call these just before and after the pass.  */
  void raise ();
  void lower ();

private:
  struct stand_in
  {
    gimple *original;
    gcall *call;
  };

  struct shield
  {
    gimple *stmt;
    /* The first run that has it.  */
    unsigned run;
    bool pins_operands;
  };

  void pin_operands (gimple *stmt);

  auto_vec<shield> m_shields;
  /* Made on first use; the indices of those.  */
  std::unique_ptr<hash_map<gimple *, unsigned>> m_indices;
  unsigned m_n_runs = 0;
  /* While the shields are up.  */
  auto_vec<stand_in> m_stand_ins;
  auto_vec<gimple *> m_identities;
  auto_vec<tree> m_pinned;
};

} // namespace phiguard

#endif
