/* Both passes skip a conditional that has an abnormal outgoing edge.  */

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
run_shielded (opt_pass *pass, const pg_search &search)
{
  if (!memchr (search.is_shielded, true, search.n_blocks))
    return pass->execute (cfun);
  for (unsigned b = 0; b < search.n_blocks; b++)
    if (search.is_shielded[b])
      raise_shield (BASIC_BLOCK_FOR_FN (cfun, b));
  unsigned todo = pass->execute (cfun);
  for (unsigned b = 0; b < search.n_blocks; b++)
    if (search.is_shielded[b])
      lower_shield (BASIC_BLOCK_FOR_FN (cfun, b));
  return todo;
}

} // namespace phiguard
