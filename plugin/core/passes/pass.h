/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of this layer: the table of guarded passes.  To add one, define its
   row in a file of its own, and name it here and in table.c.  */

#ifndef PHIGUARD_PASS_H
#define PHIGUARD_PASS_H

#include "core/diff/regions.h"

/* How a pass is kept away from one conditional.  */
enum pg_shield
{
  /* It cannot be, so a veto undoes it for the whole function.  */
  PG_NO_SHIELD,
  /* It skips a conditional that has an abnormal outgoing edge.  */
  PG_ABNORMAL_EDGE_SHIELD
};

/* A later pass that shares code or logic with a guarded one, and so may make a
   rewrite again that was vetoed.  */
struct pg_imitator
{
  /* As in GCC's dumps.  */
  const char *name;
  /* -fno-FLAG switches it off.  */
  const char *flag;
  /* It touches only conditionals in loops, or only stores.  */
  bool needs_loop, needs_store;
  /* Like the guarded pass, it can overlap names that abnormal edges tie.  */
  bool ignores_abnormal_edges;
};

struct pg_pass
{
  /* As in GCC's dumps.  */
  const char *name;
  /* -fno-FLAG switches it off; null if nothing does.  */
  const char *flag;
  bool is_on_by_default;
  /* It starts by making loop preheaders, which must be done for it before the
     checkpoint: it would crash on a shielded edge that it had to split.  */
  bool needs_preheaders;
  enum pg_shield shield;
  /* Ended by one with no name.  */
  const struct pg_imitator *imitators;

  /* The rewrites that explain CHANGE, whose blocks have been cut.  */
  struct pg_attribution (*attribute) (const struct pg_change *change);
  enum pg_rewrite_kind (*name_rewrite) (const struct pg_change *change,
					const struct pg_region *region,
					const struct pg_rewrite *rewrite);
  /* A rule of its own, or null.  If it forbids REWRITE, it sets *REASON.  */
  bool (*forbids) (const struct pg_change *change,
		   const struct pg_rewrite *rewrite, enum pg_reason *reason);
};

extern const struct pg_pass pg_phiopt, pg_cselim;

/* All rows, then null.  */
extern const struct pg_pass *const pg_passes[];

/* The names of the passes that are on by default, as a list in which
   CONJUNCTION, such as "and", precedes the last.  */
const char *pg_list_passes (struct pg_arena *arena, const char *conjunction);

#endif
