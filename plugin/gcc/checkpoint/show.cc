/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Shows a checkpoint in place of the function.  */

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* Whether the saved bytes lead to edges, PHIs, facts and landing pads that are
   like the copies of those.  */

bool
checkpoint::is_remade ()
{
  /* Each is a copy, so that its block does not come to count as touched.  */
  for (saved_block saved : m_blocks)
    if (saved.old
	&& (!same_edges (saved.old, saved) || !same_phis (saved.old, saved)))
      return false;
  for (const saved_name &saved : m_names)
    if (saved.own.copy
	&& !same_info (saved, static_cast<tree> (saved.own.copy)))
      return false;
  eh_table *table = *static_cast<eh_table **> (m_eh_table.copy);
  for (const auto &pad : m_landing_pads)
    if (!table->get (pad.first) || *table->get (pad.first) != pad.second)
      return false;
  return !table || table->elements () == m_landing_pads.length ();
}

/* Make anew what the pass may have freed, point the saved bytes at it, and
   keep the new bytes of each extent that differs.  It can be restarted.  */

void
checkpoint::rebuild ()
{
  if (m_is_rebuilt)
    return;
  remake ();
  if (!is_remade ())
    internal_error ("phiguard: could not rebuild the old code");

  m_differences[PG_BEFORE].truncate (0);
  m_differences[PG_AFTER].truncate (0);
  for (const extent &saved : m_extents)
    if (!is_intact (saved))
      {
	m_differences[PG_BEFORE].safe_push (saved);
	m_differences[PG_AFTER].safe_push (copy (saved.address, saved.size));
      }
  m_is_rebuilt = true;
}

void
checkpoint::put_back (const vec<extent> &extents)
{
  for (const extent &saved : extents)
    memcpy (saved.address, saved.copy, saved.size);
}

void
checkpoint::show (pg_side side)
{
  if (side == m_shown)
    return;
  rebuild ();
  m_shown = side;
  put_back (m_differences[side]);
}

} // namespace phiguard
