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
  /* Return whether STMT is a new one.  */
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

  hash_set<gimple *, true> m_members;
  auto_vec<gimple *> m_stmts;
  /* While the shields are up.  */
  auto_vec<stand_in> m_stand_ins;
  auto_vec<gimple *> m_identities;
};

} // namespace phiguard

#endif
