/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The shield for passes that skip a conditional with an abnormal edge out.  */

#include "gcc/shield.h"

namespace phiguard
{

/* Prefer an edge that no PHI has an argument for, since adding one there would
   mark its name as abnormal.  */

static void
raise_shield (basic_block bb)
{
  EDGE_SUCC (bb, !single_pred_p (EDGE_SUCC (bb, 0)->dest))->flags
    |= EDGE_ABNORMAL;
}

/* BB is null if a faulty pass removed it all the same.  */

static void
lower_shield (basic_block bb)
{
  for (unsigned i = 0; bb && i < EDGE_COUNT (bb->succs); i++)
    EDGE_SUCC (bb, i)->flags &= ~EDGE_ABNORMAL;
}

unsigned
run_shielded (const instance &guarded, const bool *is_shielded)
{
  unsigned n_blocks = last_basic_block_for_fn (cfun);
  if (!memchr (is_shielded, true, n_blocks))
    return guarded.pass->execute (cfun);
  gcc_assert (guarded.row->shield == PG_ABNORMAL_EDGE_SHIELD);
  for (unsigned b = 0; b < n_blocks; b++)
    if (is_shielded[b])
      raise_shield (BASIC_BLOCK_FOR_FN (cfun, b));
  unsigned todo = guarded.pass->execute (cfun);
  for (unsigned b = 0; b < n_blocks; b++)
    if (is_shielded[b])
      lower_shield (BASIC_BLOCK_FOR_FN (cfun, b));
  return todo;
}

} // namespace phiguard
