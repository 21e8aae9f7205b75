/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A copy of a function from before a pass, which can be compared with the
   function, looked at in its place, or put back.

   No garbage is collected while a pass runs, and the statements, blocks and
   SSA names that it removes are not freed.  Their bytes can thus be saved and
   copied back where they were, immediate-use lists and all.  Edges, PHIs and
   range information are freed or recycled at once, so those are made anew, as
   is the table of statements that throw.  */

#ifndef PHIGUARD_CHECKPOINT_H
#define PHIGUARD_CHECKPOINT_H

#include "gcc/run/bookkeeping.h"

namespace phiguard
{

/* What became of an SSA name's type, variable and recorded facts.  */
enum class name_change : unsigned char
{
  none,
  /* It was made or released, or its facts were dropped.  */
  other,
  /* From here on, it has gained facts.  */
  new_facts,
  new_points_to
};

class checkpoint
{
public:
  /* Forget any earlier copy, and make one of the current function.  */
  void save ();

  /* Whether the function has changed in anything that the inventory does not
     excuse.  Call this once after the pass, before asking about its parts.  */
  bool compare ();

  /* Whether the code or the edges of a block changed; or at least its debug
     statements, or its links in the lists of uses.  */
  bool block_changed (unsigned index) const;
  bool block_touched (unsigned index) const;

  name_change change_of_name (unsigned version) const;

  /* Make the blocks, statements, landing pads, names and loops look as they do
     on SIDE.  While that is PG_BEFORE they may only be read, and the
     function's own tables must not be used to find them.  */
  void show (pg_side side);

  /* Put the old code back for good; see gcc/undo.  After that, the copy can
     only be compared.  */
  void restore ();

  /* Set by save.  */
  auto_vec<basic_block> old_blocks;
  auto_vec<tree> old_names;
  bookkeeping books;

  /* The rest is set by compare.  If that returns false: whether it found a
     change in the debug statements, the lists of uses, the defining statements
     of names, or the cached dominators.  */
  bool is_touched;
  /* What changed although it must not, or null.  */
  const char *unaccounted;
  /* The old names that have another defining statement.  */
  auto_vec<tree> redefined_names;
  /* The statements of the changed blocks that were edited in place.  */
  hash_set<gimple *> edited_stmts;

private:
  typedef hash_map<gimple *, int> eh_table;

  /* SIZE bytes at ADDRESS, and a COPY of them.  */
  struct extent
  {
    void *address, *copy;
    size_t size;
  };

  struct saved_stmt
  {
    gimple *stmt;
    /* Its own extent, then those of its operand trees up to USES, then those
       of its use operands up to END.  */
    unsigned extent, uses, end;
  };

  struct saved_block
  {
    /* The copy, or null if there was no such block.  */
    basic_block old;
    unsigned first_succ, n_succs, n_preds;
    unsigned first_phi, n_phis, first_stmt, n_stmts;
    bool has_changed, is_touched;
  };

  struct saved_name
  {
    /* Each is empty if there was none.  */
    extent own, info;
    name_change change;
  };

  static bool
  is_intact (const extent &saved)
  {
    return memcmp (saved.copy, saved.address, saved.size) == 0;
  }

  /* Inline, so that a constant SIZE needs no call.  */
  __attribute__ ((always_inline)) extent
  copy (void *address, size_t size)
  {
    void *room = pg_reserve (&m_arena, size);
    return { address, memcpy (room, address, size), size };
  }

  /* save.cc */
  inline extent save_in_place (void *address, size_t size);
  void save_decl (tree decl);
  inline void save_operand (tree node);
  void save_tree (tree node);
  void save_stmt (gimple *stmt);
  void save_block (basic_block bb);
  void save_names ();
  void save_landing_pads ();

  /* compare.cc */
  bool are_intact (unsigned first, unsigned end);
  bool is_edited (const saved_stmt &saved);
  bool same_stmts (basic_block bb, saved_block &saved);
  bool same_phis (basic_block bb, saved_block &saved);
  void compare_block (unsigned index);
  bool same_edges (basic_block bb, const saved_block &saved);
  name_change compare_name (const saved_name &saved, tree name);
  static bool same_info (const saved_name &saved, tree name);
  bool same_loops ();

  /* remake.cc */
  void remake ();

  /* show.cc */
  bool is_remade ();
  void rebuild ();
  static void put_back (const vec<extent> &extents);

  pg_arena m_arena = {}, m_empty_arena = {};
  auto_vec<extent> m_extents;

  auto_vec<saved_block> m_blocks;
  auto_vec<edge_def> m_edges;
  auto_vec<extent> m_phis;
  auto_vec<saved_stmt> m_stmts;
  auto_vec<saved_name> m_names;
  /* The variables that are accessed by name; some more than once.  */
  auto_vec<extent> m_decls;
  /* The statements that throw, with the numbers of their landing pads.  */
  auto_vec<std::pair<gimple *, int>> m_landing_pads;

  extent m_eh_table, m_escaped;
  /* The extents of the loops come last.  */
  unsigned m_first_loop_extent, m_n_loops;
  int m_n_blocks;

  bool m_is_rebuilt;
  pg_side m_shown;
  /* The extents that differ, with their bytes on each side.  */
  auto_vec<extent> m_differences[PG_SIDES];
};

} // namespace phiguard

#endif
