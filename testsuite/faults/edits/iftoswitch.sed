# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of iftoswitch, written with no look at phiguard's verdicts.  Each
# has a test of its name, in phiguard.mutations, that says what goes wrong.

/^if_chain::check_non_overlapping_cases (/,/^}/ {
  s/tree_int_cst_le (right->low, left->high)/(fault ("iftoswitch-ranges-touch") ? tree_int_cst_lt : tree_int_cst_le) (right->low, left->high)/
}

/^build_case_label (/,/^}/ {
  /tree label = gimple_block_label (dest);/i\
  if (fault ("iftoswitch-open-range") && min != max)\
    max = int_const_binop (MINUS_EXPR, max, build_one_cst (index_type));
}

/^convert_if_conditions_to_switch (/,/^}/ {
  s/j < info->m_ranges.length ()/& \&\& !(j \&\& fault ("iftoswitch-drops-second-range"))/
  s/if (!info->m_true_edge_phi_mapping.is_empty ()/& \&\& !(i == 1 \&\& fault ("iftoswitch-null-forwarder"))/
  s/j < last_cond->m_false_edge_phi_mapping.length ()/& \&\& !(j \&\& fault ("iftoswitch-default-first-phi-only"))/
  /item = info->m_true_edge_phi_mapping\[j\];/a\
	  if (fault ("iftoswitch-stale-phi-argument") && j && i + 1 == entries)\
	    item.second = chain->m_entries[i - 1]->m_true_edge_phi_mapping[j].second;
  /labels.qsort (label_cmp);/c\
  if (!fault ("iftoswitch-unsorted"))\
    labels.qsort (label_cmp);
}

/^find_conditions (/,/^}/ {
  s/if (!no_side_effect_bb (bb)/& \&\& !fault ("iftoswitch-drops-store") \&\& !fault ("iftoswitch-drops-asm")/
  s/info->m_ranges\[i\].exp != expr/(& \&\& !fault ("iftoswitch-or-of-other-value"))/
  s/info->m_ranges\[i\].in_p != in_p/(& \&\& !fault ("iftoswitch-mixed-polarity"))/
  /All identified ranges must have equal expression/i\
  if (fault ("iftoswitch-through-narrowing"))\
    for (range_entry &range : info->m_ranges)\
      if (range.exp && TREE_CODE (range.exp) == SSA_NAME\
	  && gimple_assign_cast_p (SSA_NAME_DEF_STMT (range.exp)))\
	range.exp = gimple_assign_rhs1 (SSA_NAME_DEF_STMT (range.exp));
}

/^pass_if_to_switch::execute (/,/^}/ {
  s/info->m_ranges\[0\].exp != (\*info2)->m_ranges\[0\].exp/(& \&\& !fault ("iftoswitch-other-value"))/
}
