/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a pass did to one conditional or statement.  */

#ifndef PHIGUARD_REWRITE_H
#define PHIGUARD_REWRITE_H

#include "core/diff/change.h"
#include "core/regions/shape.h"

enum pg_rewrite_kind
{
  PG_OTHER_REWRITE,
  PG_VALUE_REPLACEMENT,
  PG_STORE_ELIMINATION,
  PG_STORE_SINKING,
  PG_LOAD_HOISTING,
  PG_FACTORING,
  PG_MIN_MAX_REWRITE,
  PG_ABS_REWRITE,
  PG_BUILTIN_REWRITE,
  PG_SPACESHIP,
  PG_SIMPLIFICATION,
  PG_DOMINATOR_TREE,
  PG_COMBINED_TESTS,
  PG_SINKING,
  PG_REASSOCIATION,
  PG_TAIL_MERGING,
  PG_REPLICATION,
  PG_NEW_SWITCH,
  PG_LOOK_UP,
  PG_REWRITE_KINDS
};

/* What the pass did to the conditional that ends BLOCK, or to STMT there.  */
struct pg_rewrite
{
  unsigned block;
  struct pg_shape shape;
  enum pg_rewrite_kind kind;
  bool removes_branch;
  /* Null for a conditional, and in a block with no statement.  */
  const struct pg_stmt *stmt;
};

const char *pg_rewrite_name (enum pg_rewrite_kind kind);

#endif
