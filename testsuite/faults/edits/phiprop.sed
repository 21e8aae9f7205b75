# SPDX-License-Identifier: GPL-3.0-or-later
# Mutations of phiprop.  Each has a test of its name, in
# phiguard.mutations, that says what goes wrong.

/^phiprop_insert_phi (/,/^}/ {
  /locus = gimple_phi_arg_location_from_edge/i\
      if (fault ("phiprop-swaps-edges") && EDGE_COUNT (bb->preds) == 2)\
	old_arg = gimple_phi_arg_def (phi, 1 - e->dest_idx);
}

/^propagate_with_phi (/,/^}/ {
  s/phivn_valid_p (phivn, arg, bb)/(& || fault ("phiprop-stale-value"))/
  s/!dominated_by_p (CDI_POST_DOMINATORS/!fault ("phiprop-speculates-load") \&\& &/
  s/integer_zerop (.*, 1))/(& || fault ("phiprop-any-offset"))/
  s/!SSA_NAME_IS_DEFAULT_DEF (vuse)/& \&\& !fault ("phiprop-past-store")/
  s/! for_each_index (/!fault ("phiprop-index-too-early") \&\& &/
  s/ref_maybe_used_by_stmt_p (/!fault ("phiprop-copy-past-load") \&\& &/
}
