/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The kinds of rewrite, as the log spells them.  */

#include "core/regions/rewrite.h"

const char *
pg_rewrite_name (enum pg_rewrite_kind kind)
{
  static const char *const names[PG_REWRITE_KINDS] = {
    [PG_OTHER_REWRITE] = "other",
    [PG_VALUE_REPLACEMENT] = "value-replacement",
    [PG_STORE_ELIMINATION] = "store-elimination",
    [PG_STORE_SINKING] = "store-sinking",
    [PG_LOAD_HOISTING] = "load-hoisting",
    [PG_FACTORING] = "factoring",
    [PG_MIN_MAX_REWRITE] = "min-max",
    [PG_ABS_REWRITE] = "abs",
    [PG_BUILTIN_REWRITE] = "builtin",
    [PG_SPACESHIP] = "spaceship",
    [PG_SIMPLIFICATION] = "simplification",
    [PG_DOMINATOR_TREE] = "dominator-tree",
    [PG_COMBINED_TESTS] = "combined-tests",
    [PG_SINKING] = "sinking",
    [PG_REASSOCIATION] = "reassociation",
    [PG_TAIL_MERGING] = "tail-merging",
    [PG_REPLICATION] = "replication",
    [PG_NEW_SWITCH] = "switch",
    [PG_LOOK_UP] = "look-up",
  };
  return names[kind];
}
