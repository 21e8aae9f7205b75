/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Lowers the structure of a function for the core, and audits it.  */

#ifndef PHIGUARD_SKELETON_H
#define PHIGUARD_SKELETON_H

#include "gcc/lower/oracle.h"

namespace phiguard
{

class lowerer
{
public:
  /* Make room for the given numbers of blocks and SSA versions.  */
  lowerer (pg_arena *arena, unsigned n_blocks, unsigned n_versions);

  const pg_block &lower_block (basic_block bb, const pg_block *twin);
  void lower_name (tree name);
  pg_function *finish ();

private:
  inline unsigned number (tree operand);
  inline void find_uses (tree operand);
  void find_inner_uses (tree operand);
  inline void note_output (tree operand);
  inline void lower_stmt (gimple *stmt, pg_stmt *lowered);
  inline void lower_stmts (basic_block bb, pg_block *lowered);
  inline void lower_phis (basic_block bb, pg_block *lowered);
  inline void lower_edges (basic_block bb, pg_block &lowered);
  void lower_loops ();

  pg_arena *m_arena;
  pg_function *m_fn;
  /* Stands for a virtual operand that awaits renaming.  */
  unsigned m_unrenamed_memory;
  auto_vec<unsigned, 16> m_defs, m_uses;
};

/* Fill in the functions and defects of CHANGE from SAVED, which has been
   compared, and have ANSWERS describe in time what the pass removed.  */
void lower_change (pg_change *change, checkpoint *saved, oracle *answers);

/* Add to CHANGE, whose functions have been lowered from SAVED, the defects of
   the current function.  The ids from FIRST_NEW_ID on are those of new or
   edited statements.  */
void audit (pg_change *change, const checkpoint &saved, unsigned first_new_id);

/* Whether each use operand of STMT is in the list of the name that it holds.
 */
bool lists_its_uses (gimple *stmt);

} // namespace phiguard

#endif
