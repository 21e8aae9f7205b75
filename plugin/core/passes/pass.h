/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of this layer: the table of guarded passes.  To add one, define its
   row in a file of its own, and name it here and in table.c.  */

#ifndef PHIGUARD_PASS_H
#define PHIGUARD_PASS_H

#include "core/regions/regions.h"

/* How a pass is kept away from one conditional.  */
enum pg_shield
{
  /* It cannot be, but it may be kept from a statement.  */
  PG_NO_SHIELD,
  /* It skips a conditional that has an abnormal outgoing edge.  */
  PG_ABNORMAL_EDGE_SHIELD,
  /* It skips one whose edges are not marked as true and false.  */
  PG_UNMARKED_EDGE_SHIELD,
  /* It skips one that is not the last statement of its block.  */
  PG_TRAILING_NOP_SHIELD
};

/* What a pass does first, whether or not it rewrites anything.  That is done
   for it before the checkpoint.  Each includes those before it.  */
enum pg_preparation
{
  PG_NO_PREPARATION,
  PG_MAKE_PREHEADERS,
  PG_SPLIT_EDGES
};

struct pg_pass
{
  /* As in GCC's dumps.  */
  const char *name;
  /* -fno-FLAG keeps it from a link; null if nothing does, or none runs it.  */
  const char *flag;
  bool is_on_by_default;
  /* A rewrite is of a statement, not of a conditional.  */
  bool is_by_statement;
  /* Its conditionals are switches.  */
  bool is_by_switch;
  /* A rewrite replaces a whole chain of conditionals, and so does its veto. */
  bool replaces_chains;
  /* It removes stores that are dead, and moves none.  */
  bool removes_stores;
  /* It splits loads, and answers them from constants and earlier copies, on
     grounds that the prover does not have.  */
  bool rewrites_loads;
  /* Only its last step is guarded, which cannot be run by itself.  */
  bool is_tail_merging;
  enum pg_preparation preparation;
  enum pg_shield shield;

  /* The rewrites that explain CHANGE, whose blocks have been cut.  */
  struct pg_attribution (*attribute) (const struct pg_change *change);
  /* If this is null, all its rewrites are of the one KIND.  */
  enum pg_rewrite_kind (*name_rewrite) (const struct pg_change *change,
					const struct pg_region *region,
					const struct pg_rewrite *rewrite);
  enum pg_rewrite_kind kind;
  /* A rule of its own, or null.  If it forbids REWRITE, it sets *REASON.  */
  bool (*forbids) (const struct pg_change *change,
		   const struct pg_rewrite *rewrite, enum pg_reason *reason);
};

extern const struct pg_pass pg_phiopt, pg_cselim, pg_ifcombine, pg_phiprop,
  pg_reassoc, pg_sink, pg_forwprop, pg_tail_merging, pg_iftoswitch,
  pg_switchconv;

/* Whether BLOCK ends in a conditional of the kind that PASS works on.  */
static inline bool
pg_is_site (const struct pg_pass *pass, const struct pg_block *block)
{
  return pass->is_by_switch ? block->is_switch : block->is_conditional;
}

/* Bit I stands for row I of the table.  */
typedef unsigned pg_pass_set;

pg_pass_set pg_default_passes (void);

/* Those of them that no flag of the compiler takes out of the default.  */
pg_pass_set pg_passes_on_with_any_flags (void);

/* The set of just ROW.  */
pg_pass_set pg_set_of (const struct pg_pass *row);

/* The first row in SET that comes after ROW, if that is not null; or null.  */
const struct pg_pass *pg_next_pass (pg_pass_set set,
				    const struct pg_pass *row);

/* Point ROW, which is declared here, at each row in SET.  */
/* NOLINTBEGIN(bugprone-macro-parentheses): C++ warns of them in a declarator.
 */
#define PG_FOR_EACH_PASS(ROW, SET)                                            \
  for (const struct pg_pass *ROW = pg_next_pass (SET, NULL); (ROW);           \
       (ROW) = pg_next_pass (SET, ROW))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Apply LIST, of names separated by commas, to *SET.  Return null, or what is
   wrong with it.  */
const char *pg_parse_passes (struct pg_arena *arena, const char *list,
			     pg_pass_set *set);

/* The names in SET, as a list with "and" before the last.  */
const char *pg_list_passes (struct pg_arena *arena, pg_pass_set set);

#endif
