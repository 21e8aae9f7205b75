# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of forwprop.  Each has a test of its name, in
# phiguard.mutations, that says what goes wrong.

/^forward_propagate_into_gimple_cond (/,/^}/ {
  s/EDGE_SUCC (bb, [01])->flags ^=/if (!fault ("forwprop-keeps-edges")) &/
}

/^forward_propagate_addr_expr_1 (/,/^}/ {
  s/off += mem_ref_offset (def_rhs_base);/if (!fault ("forwprop-drops-offset")) &/
}

/^forward_propagate_addr_expr (/,/^}/ {
  s/return all && has_zero_uses (name)/& || fault ("forwprop-releases-address")/
}

/^simplify_gimple_switch (/,/^}/ {
  s/TYPE_PRECISION (ti) <= TYPE_PRECISION (TREE_TYPE (cond))/(& || fault ("forwprop-switch-narrowing"))/
}

/^simplify_builtin_call (/,/^}/ {
  s/if (vdef != NULL$/& \&\& !fault ("forwprop-memset-past-load")/
}

/^simplify_rotate (/,/^}/ {
  s/else if (!TYPE_UNSIGNED (TREE_TYPE (def_arg1\[0\]))/& \&\& !fault ("forwprop-signed-rotate")/
}

/^pass_forwprop::execute (/,/^}/ {
  /tree use = USE_FROM_PTR (use_p);/,/all_same = false/ {
    s/! operand_equal_p (first, use, 0)/& \&\& !(fault ("forwprop-skips-phi-argument")\
	  \&\& PHI_ARG_INDEX_FROM_USE (use_p) >= 2)/
  }
}
