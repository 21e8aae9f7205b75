# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of sink.  Each has a test of its name, in
# phiguard.mutations, that says what goes wrong.

/^nearest_common_dominator_of_uses (/,/^}/ {
  /useblock = gimple_phi_arg_edge/a\
	  if (fault ("sink-below-phi-use"))\
	    useblock = gimple_bb (phi);
}

/^statement_sink_location (/,/^}/ {
  /if (gimple_code (use_stmt) != GIMPLE_PHI)/i\
	  if (fault ("sink-store-past-call") && is_gimple_call (use_stmt))\
	    continue;
  s/else if (!gimple_vdef (use_stmt)/& || fault ("sink-load-past-store")/
}

/^sink_common_stores_to_bb (/,/^}/ {
  s/USE_STMT (use_p) != phi/& \&\& !fault ("sink-common-past-load")/
  s/! operand_equal_p (gimple_assign_lhs/!fault ("sink-common-other-place") \&\& &/
  s/unsigned i = 1; i < vdefs.length ()/& - fault ("sink-common-skips-last")/
  s/! is_gimple_reg_type (type)/& \&\& !fault ("sink-common-aggregate")/
}

# The load takes the memory state of its new place, to keep the SSA form valid.
/sink_stats.sunk++;/i\
      if (fault ("sink-load-past-store") && gimple_vuse (stmt))\
	mark_virtual_operands_for_renaming (cfun);
/^#include "tree-cfg.h"/a\
#include "tree-into-ssa.h"
