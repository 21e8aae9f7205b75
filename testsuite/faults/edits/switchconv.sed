# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of switchconv, written with no look at phiguard's verdicts.  Each
# has a test of its name, in phiguard.mutations, that says what goes wrong.

/^switch_conversion::collect (/,/^}/ {
  s/wi::to_wide (last) + 1 != wi::to_wide (CASE_LOW (elt))/& \&\& !(fault ("switchconv-misses-gap") \&\& wi::to_wide (last) + 2 == wi::to_wide (CASE_LOW (elt)))/
}

/^switch_conversion::check_all_empty_except_final (/,/^}/ {
  s/!empty_block_p (e->dest)/& \&\& !(fault ("switchconv-drops-asm") \&\& e != e_default)/
}

/^switch_conversion::create_temp_arrays (/,/^}/ {
  s/i < m_phi_count/& - (i \&\& fault ("switchconv-null-constructor"))/
}

/^switch_conversion::build_constructors (/,/^}/ {
  s/m_default_values\[k\]/m_default_values[fault ("switchconv-gap-of-first-phi") ? 0 : k]/
  s/elt.value = unshare_expr_without_location (val);/&\n\t      if (fault ("switchconv-range-end-default") \&\& CASE_HIGH (cs) \&\& tree_int_cst_equal (pos, high))\n\t\telt.value = m_default_values[j];/
}

/^switch_conversion::contains_linear_function_p (/,/^}/ {
  s/TYPE_SIGN (TREE_TYPE (m_range_min))/fault ("switchconv-linear-zero-extends") ? UNSIGNED : &/
  s/a \* range_min + b != value/& \&\& !(fault ("switchconv-linear-skips-last") \&\& i + 1 == vec->length ())/
}

/^switch_conversion::array_value_type (/,/^}/ {
  s/if (sign <= 0 && cst == wi::sext/if ((sign <= 0 || fault ("switchconv-narrows-mixed-signs")) \&\& cst == wi::sext/
}

/^switch_conversion::build_one_array (/,/^}/ {
  /gimple_seq seq = NULL;/i\
      if (fault ("switchconv-linear-signed"))\
	type = TREE_TYPE (name);
  /ctor = build_constructor (array_type, constructor);/i\
      if (fault ("switchconv-drops-last-element"))\
	constructor->pop ();\
      if (fault ("switchconv-loses-negative-zero"))\
	for (constructor_elt &elt : *constructor)\
	  if (real_zerop (elt.value))\
	    elt.value = build_zero_cst (value_type);\
      if (fault ("switchconv-loses-offset"))\
	for (constructor_elt &elt : *constructor)\
	  if (TREE_CODE (elt.value) == ADDR_EXPR)\
	    elt.value = build1 (ADDR_EXPR, value_type,\
				get_base_address (TREE_OPERAND (elt.value, 0)));
}

/^switch_conversion::build_arrays (/,/^}/ {
  /arr_index_type = build_index_type (m_range_size);/i\
  if (fault ("switchconv-narrows-index"))\
    utype = unsigned_type_node;
}

/^switch_conversion::gen_inbound_check (/,/^}/ {
  s/gimple_build_cond (LE_EXPR,/gimple_build_cond (fault ("switchconv-strict-bound") ? LT_EXPR : LE_EXPR,/
  /bound = fold_convert_loc (loc, utype, m_range_size);/a\
  if (fault ("switchconv-reads-past-table"))\
    bound = int_const_binop (PLUS_EXPR, bound, build_one_cst (utype));
}
