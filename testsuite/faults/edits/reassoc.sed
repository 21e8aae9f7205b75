# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of reassoc.  Each has a test of its name, in
# phiguard.mutations, that says what goes wrong.

/^can_reassociate_type_p (/,/^}/ {
  s/TYPE_OVERFLOW_WRAPS (type)/(& || fault ("reassoc-signed-overflow"))/
}

/^eliminate_duplicate_pair (/,/^}/ {
  s/switch (opcode/& == BIT_XOR_EXPR \&\& fault ("reassoc-xor-keeps-one")\
	? BIT_IOR_EXPR : opcode/
}

/^eliminate_not_pairs (/,/^}/ {
  s/build_all_ones_cst (/(fault ("reassoc-one-for-all-ones") ? build_one_cst : build_all_ones_cst) (/
}

/^transform_add_to_multiply (/,/^}/ {
  s/count = end - start + 1/& - fault ("reassoc-repeat-off-by-one")/
  s/\(add_to_ops_vec (ops, tmp, \)mul_stmt/\1fault ("reassoc-product-not-inserted") ? NULL : mul_stmt/
}

/^optimize_range_tests_xor (/,/^}/ {
  s/!integer_pow2p (lowxor)/& \&\& !fault ("reassoc-range-any-mask")/
}

/^suitable_cond_bb (/,/^}/ {
  s/!operand_equal_p (gimple_phi_arg_def (phi, e->/!fault ("reassoc-range-ignores-phi") \&\& &/
}
