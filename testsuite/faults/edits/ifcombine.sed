# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of ifcombine.  Each has a test of its name, in
# phiguard.mutations, that says what goes wrong.

/^bb_no_side_effects_p (/,/^}/ {
  s/gimple_could_trap_p (stmt)/(& \&\& !fault ("ifcombine-speculates-division"))/
  s/gimple_vuse (stmt)/(& \&\& !fault ("ifcombine-speculates-store"))/
}

/^same_phi_args_p (/,/^}/ {
  s/!operand_equal_p (/!fault ("ifcombine-ignores-phi") \&\& &/
  /phi = gsi.phi ();/a\
      if (fault ("ifcombine-speculates-store")\
	  && virtual_operand_p (gimple_phi_result (phi)))\
	continue;
}

/^ifcombine_ifandif (/,/^}/ {
  s/&& name1 == name2)/\&\& (name1 == name2 || fault ("ifcombine-other-name")))/
  s/BIT_IOR_EXPR\(, TREE_TYPE (name1), bits1\)/fault ("ifcombine-xors-masks") ? BIT_XOR_EXPR : &/
  s/invert_tree_comparison (inner_cond_code/fault ("ifcombine-swaps-to-invert")\
	? swap_tree_comparison (inner_cond_code) : &/
}

/^tree_ssa_ifcombine_bb (/,/^}/ {
  s/single_pred_p (inner_cond_bb)/(& || fault ("ifcombine-shared-inner"))/
}
