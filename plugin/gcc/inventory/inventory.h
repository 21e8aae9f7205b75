/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What phiguard makes of each field, flag and code of GCC's.  */

#ifndef PHIGUARD_INVENTORY_H
#define PHIGUARD_INVENTORY_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* Whether a SAVED copy and NOW differ only in what cannot matter, and in
   what the checkpoint compares piece by piece.  */
bool same_header (const gimple *saved, const gimple *now);
bool same_name (const_tree saved, const_tree now);
bool same_decl (const_tree saved, const_tree now);
bool same_block (const basic_block_def &saved, const basic_block_def &now);
bool same_edge (const edge_def &saved, const edge_def &now);
bool same_loop (const class loop &saved, const class loop &now);

/* Whether A and B are copies of one solution, but for whether it has null.  */
bool same_points_to (const pt_solution &a, const pt_solution &b);

/* Whether it has no flag set that phiguard does not know.  */
bool is_plain_stmt (const gimple *stmt);
bool is_plain_reference (const_tree ref);
bool is_plain_new_name (const_tree name);
bool is_plain_new_edge (const edge_def &e);

/* Set *OPERATION to what CODE or FN does.  Return false if phiguard has never
   heard of it, and so cannot even take it for a function of its operands.  */
bool look_up_operation (tree_code code, pg_operation *operation);
bool look_up_operation (combined_fn fn, pg_operation *operation);

/* The pg_outcomes for which the comparison CODE is true; 0 if it is none.  */
unsigned outcomes_of (tree_code code);

/* The sign of what FN returns in TYPE.  */
pg_sign sign_of_result (combined_fn fn, tree type);

/* The code and flags of STMT that can matter, as one number.  */
uint64_t header_word (const gimple *stmt);

} // namespace phiguard

#endif
