# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations that leave GIMPLE malformed, or trust types too far.  Each has a test
# of its name, in phiguard.mutations, that says what goes wrong.

# A new comparison drops a same-width cast from its second operand.
/Insert the sequence generated from/i\
  for (gimple *s = seq; s; s = s->next)\
    if (fault ("cast-dropped") && is_gimple_assign (s)\
	&& TREE_CODE_CLASS (gimple_assign_rhs_code (s)) == tcc_comparison\
	&& TREE_CODE (gimple_assign_rhs2 (s)) == SSA_NAME)\
      {\
	gimple *cast = SSA_NAME_DEF_STMT (gimple_assign_rhs2 (s));\
	if (gimple_assign_cast_p (cast)\
	    && tree_nop_conversion_p (TREE_TYPE (gimple_assign_lhs (cast)),\
				      TREE_TYPE (gimple_assign_rhs1 (cast))))\
	  gimple_assign_set_rhs2 (s, gimple_assign_rhs1 (cast));\
      }

# A hoisted load is built anew and left without a virtual use.
/"hoisted loads"/i\
      for (gimple *old : { def1, def2 })\
	if (fault ("load-without-vuse"))\
	{\
	  gimple *load = gimple_build_assign (gimple_assign_lhs (old),\
					      gimple_assign_rhs1 (old));\
	  gimple_set_vuse (load, gimple_vuse (old));\
	  gsi2 = gsi_for_stmt (old);\
	  gsi_replace (&gsi2, load, false);\
	  delink_imm_use (gimple_vuse_op (load));\
	  gimple_set_use_ops (load, gimple_use_ops (load)->next);\
	  gimple_set_vuse (load, NULL_TREE);\
	}

# The operand of a factored cast is set without update_stmt.
/^factor_out_conditional_conversion/,/^}/ {
s/convert_code, temp)/convert_code, fault ("stale-use") ? new_arg0 : temp)/
/Remove the original PHI/i\
  if (fault ("stale-use"))\
    gimple_assign_set_rhs1 (new_stmt, temp);
}

# A store is sunk past later accesses that only their type sets apart.
/^single_trailing_store_in_bb/,/^}/ {
/^{/a\
  gimple *first = gsi_stmt (gsi_start_nondebug_after_labels_bb (bb));\
  bool can_sink = fault ("stores-reordered") && first\
		  && gimple_assign_single_p (first) && gimple_vdef (first);\
  for (gimple *next = first; can_sink && (next = next->next);)\
    if (gimple_vuse (next))\
      can_sink = gimple_assign_single_p (next)\
		 && !refs_may_alias_p (gimple_assign_lhs (first),\
				       gimple_op (next, !gimple_vdef (next)));\
  if (can_sink)\
    return first;
}

# Statements before a removed branch lose their volatile flag.
/Change the PHI argument to new/i\
  for (gsi = gsi_start_bb (cond_block); !gsi_end_p (gsi); gsi_next (&gsi))\
    if (fault ("volatile-cleared"))\
      gimple_set_has_volatile_ops (gsi_stmt (gsi), false);

# minmax_replacement passes the wrong edge, which leaves a block with a false
# edge and no condition.
/^minmax_replacement (/,/^}/s/replace_phi_edge_with_variable (cond_bb, e1, phi, result)/replace_phi_edge_with_variable (cond_bb, fault ("minmax-wrong-edge") ? find_edge (cond_bb, middle_bb) : e1, phi, result)/
