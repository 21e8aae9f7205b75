# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of tail merging.  Each has a test of its name, in
# phiguard.mutations, that says what goes wrong.

/^gimple_equal_p (/,/^}/ {
  s/return (\(operand_equal_p (lhs1, lhs2, 0)\)$/return ((\1 || fault ("pre-other-place"))/
  s/if (inv_cond/& \&\& !fault ("pre-ignores-swapped-edges")/
  s/return code1 == code2/& || fault ("pre-other-comparison")/
}

/^find_clusters_1 (/,/^}/ {
  s/!(same_phi_alternatives (/!fault ("pre-ignores-phi") \&\& &/
}

/^replace_block_by (/,/^}/ {
  s/if (bb2_phi == NULL)/if (bb2_phi == NULL \&\& !fault ("pre-null-phi"))/
  s/reset_flow_sensitive_info_in_bb (bb2);/if (!fault ("pre-keeps-range")) &/
}
