/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The inventory of gimple.h, tree-core.h, tree.def, internal-fn.def,
   tree-ssanames.h, basic-block.h and cfgloop.h, for GCC 10 to 17.

   Each field and flag is modelled, or must be unchanged, or is listed with the
   reason why it cannot matter.  The comparisons here blank out what is listed
   and compare all other bytes, so a member that a later GCC adds must be
   unchanged.  Likewise a code, function or flag that is not named here makes
   its statement opaque: that may stay where it is, and nothing else.

   The function's set of escaped variables must be unchanged too.  Beyond that,
   a pass is trusted to leave alone the function's own flags and options, its
   tree of exception regions, and what it shares with others: types, constants,
   fields, callees, the call graph, and the bitmaps of points-to sets.  */

#include "gcc/inventory/inventory.h"

namespace phiguard
{

/* Whether the bytes of OLD and NOW are the same once EXCUSE has made a copy
   of NOW agree with OLD in what it names.  */

template <typename T, typename Excuse>
static bool
same_but (const T *old, const T *now, Excuse excuse)
{
  alignas (T) char bytes[sizeof (T)];
  memcpy (bytes, static_cast<const void *> (now), sizeof (T));
  excuse (*reinterpret_cast<T *> (bytes), *old);
  return memcmp (bytes, static_cast<const void *> (old), sizeof (T)) == 0;
}

#define EXCUSE(MEMBER) (copy.MEMBER = old.MEMBER)
/* For a member that may own memory, or has no assignment.  */
#define EXCUSE_BYTES(MEMBER)                                                  \
  memcpy (static_cast<void *> (&copy.MEMBER), &old.MEMBER, sizeof old.MEMBER)

/* Statements.  Modelled: code, subcode, has_volatile_ops, num_ops, the
   operands with every tree under them, and the landing pad; a statement in
   which one of these differs, or any member not listed, is a new one to the
   prover.  The virtual operands and use operands are checked against the
   operands.  */

bool
same_header (const gimple *saved, const gimple *now)
{
  return same_but (saved, now, [] (gimple &copy, const gimple &old) {
    /* For diagnostics and debug information.  */
    EXCUSE (no_warning);
    EXCUSE (location);
    /* Scratch, which each pass sets before it reads.  */
    EXCUSE (visited);
    EXCUSE (plf);
    EXCUSE (uid);
    /* Asks only for the use operands to be made anew.  */
    EXCUSE (modified);
    /* Modelled, as the statement's place in the skeleton.  */
    EXCUSE (bb);
    EXCUSE (next);
    EXCUSE (prev);
  });
}

uint64_t
header_word (const gimple *stmt)
{
  gimple copy;
  memcpy (static_cast<void *> (&copy), stmt, sizeof copy);
  copy.no_warning = copy.visited = copy.plf = copy.modified = 0;
  /* The flags come first, and end with the subcode.  */
  uint32_t flags;
  memcpy (&flags, &copy, sizeof flags);
  return flags | static_cast<uint64_t> (stmt->subcode) << 32;
}

bool
is_plain_stmt (const gimple *stmt)
{
  /* A call's NOTHROW shows in stmt_could_throw_p, and INTERNAL in its
     function. NOCF_CHECK and RETURN_SLOT_OPT say how it is made, not what it
     does.  */
  const unsigned call_flags = GF_CALL_NOTHROW | GF_CALL_INTERNAL
			      | GF_CALL_NOCF_CHECK | GF_CALL_RETURN_SLOT_OPT;
  gimple blank;
  memset (static_cast<void *> (&blank), 0, sizeof blank);
  blank.code = stmt->code;
  blank.subcode
    = is_gimple_call (stmt) ? stmt->subcode & call_flags : stmt->subcode;
  blank.has_volatile_ops = stmt->has_volatile_ops;
  blank.num_ops = stmt->num_ops;
  return same_header (&blank, stmt);
}

/* The flags of any tree that cannot matter.  */

static void
excuse_marks (tree_base &copy, const tree_base &old)
{
  /* Scratch.  */
  EXCUSE (visited);
  /* For diagnostics, and recomputed to remove unused variables.  */
  EXCUSE (nowarning_flag);
  EXCUSE (used_flag);
}

/* References to memory.  Modelled, as the claims of an access: its type, with
   alignment, alias set, address space and array bounds; the type of a
   MEM_REF's offset; dependence_info; TREE_THIS_NOTRAP;
   REF_REVERSE_STORAGE_ORDER.  */

bool
is_plain_reference (const_tree ref)
{
  const tree_base blank = {};
  auto excuse = [&] (tree_base &copy, const tree_base &old) {
    excuse_marks (copy, old);
    EXCUSE (code);
    /* Modelled.  A volatile access is opaque, by its statement's flag.  */
    EXCUSE (nothrow_flag);
    EXCUSE (default_def_flag);
    EXCUSE (volatile_flag);
    if (is_indirect (ref))
      EXCUSE (u.dependence_info);
    /* For front ends.  Later passes ask the declaration or the type.  */
    EXCUSE (side_effects_flag);
    EXCUSE (constant_flag);
    EXCUSE (addressable_flag);
    EXCUSE (readonly_flag);
    EXCUSE (u.bits.lang_flag_0);
    EXCUSE (u.bits.lang_flag_1);
    EXCUSE (u.bits.lang_flag_2);
    EXCUSE (u.bits.lang_flag_3);
    EXCUSE (u.bits.lang_flag_4);
    EXCUSE (u.bits.lang_flag_5);
    EXCUSE (u.bits.lang_flag_6);
  };
  return same_but (&ref->base, &blank, excuse);
}

/* SSA names.  Modelled: the range or pointer information, down to the known
   bits, alignment and points-to set; SSA_NAME_IS_DEFAULT_DEF and being
   virtual, for a new name.  The type, the defining statement and the list of
   uses are checked against the code.  */

bool
same_name (const_tree saved, const_tree now)
{
  auto excuse = [&] (tree_ssa_name &copy, const tree_ssa_name &old) {
    excuse_marks (copy.typed.base, old.typed.base);
    EXCUSE (info);
    /* Part of the range, before GCC 13.  */
    EXCUSE (typed.base.static_flag);
    EXCUSE (def_stmt);
    EXCUSE (imm_uses);
    /* Marking a name as abnormal only makes later passes more careful.  */
    if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (now))
      EXCUSE (typed.base.asm_written_flag);
    /* The variable is only a label, unless it gives the name its value or
       its register.  */
    if (!SSA_NAME_IS_DEFAULT_DEF (now)
	&& !SSA_NAME_OCCURS_IN_ABNORMAL_PHI (now)
	&& !SSA_NAME_IS_VIRTUAL_OPERAND (now))
      EXCUSE (var);
  };
  return same_but (&saved->ssa_name, &now->ssa_name, excuse);
}

bool
is_plain_new_name (const_tree name)
{
  const tree_base blank = {};
  auto excuse = [] (tree_base &copy, const tree_base &old) {
    excuse_marks (copy, old);
    EXCUSE (code);
    EXCUSE (u.version);
    /* The four flags above.  Not SSA_NAME_POINTS_TO_READONLY_MEMORY.  */
    EXCUSE (static_flag);
    EXCUSE (asm_written_flag);
    EXCUSE (default_def_flag);
    EXCUSE (public_flag);
  };
  return same_but (&name->base, &blank, excuse);
}

bool
same_points_to (const pt_solution &a, const pt_solution &b)
{
  /* The members vary between GCCs, which copy them whole, padding too.  */
  auto excuse
    = [] (pt_solution &copy, const pt_solution &old) { EXCUSE (null); };
  return same_but (&a, &b, excuse);
}

/* The variables that a function accesses by name, as far as tree_decl_common
   goes: their type, size, alignment and flags must be unchanged.  */

bool
same_decl (const_tree saved, const_tree now)
{
  auto excuse = [&] (tree_decl_common &copy, const tree_decl_common &old) {
    excuse_marks (copy.common.common.typed.base, old.common.common.typed.base);
    /* Setting it only makes alias analysis more careful.  */
    if (TREE_ADDRESSABLE (now))
      EXCUSE (common.common.typed.base.addressable_flag);
  };
  return same_but (&saved->decl_common, &now->decl_common, excuse);
}

/* Blocks.  Modelled: edges, PHIs, statements and loop_father.  Of the
   statements, GIMPLE_NOP and GIMPLE_PREDICT do nothing, a label must stay in
   its block, and debug statements are mended.  */

bool
same_block (const basic_block_def &saved, const basic_block_def &now)
{
  auto excuse = [] (basic_block_def &copy, const basic_block_def &old) {
    EXCUSE (preds);
    EXCUSE (succs);
    EXCUSE (il);
    EXCUSE (loop_father);
    /* The cached dominators are checked apart.  */
    EXCUSE_BYTES (dom);
    /* The order of blocks means nothing in GIMPLE, and counts only steer.  */
    EXCUSE (prev_bb);
    EXCUSE (next_bb);
    EXCUSE (count);
    /* Scratch, or recomputed by whoever needs them.  */
    EXCUSE (aux);
    const int marks = BB_NEW | BB_REACHABLE | BB_IRREDUCIBLE_LOOP | BB_VISITED;
    copy.flags ^= (copy.flags ^ old.flags) & marks;
  };
  return same_but (&saved, &now, excuse);
}

/* Edges.  Modelled: src, dest, dest_idx, and the flags TRUE_VALUE,
   FALSE_VALUE, EH and ABNORMAL.  Statements that wait in insns must be
   committed.  */

/* Scratch, recomputed by whoever needs them, or implied by the others.  */
const int edge_marks
  = EDGE_DFS_BACK | EDGE_IRREDUCIBLE_LOOP | EDGE_EXECUTABLE | EDGE_FALLTHRU;

bool
same_edge (const edge_def &saved, const edge_def &now)
{
  return same_but (&saved, &now, [] (edge_def &copy, const edge_def &old) {
    EXCUSE (aux);
    /* For debug information, and to steer.  */
    EXCUSE (goto_locus);
    EXCUSE (probability);
    copy.flags ^= (copy.flags ^ old.flags) & edge_marks;
  });
}

bool
is_plain_new_edge (const edge_def &e)
{
  const int modelled
    = EDGE_TRUE_VALUE | EDGE_FALSE_VALUE | EDGE_EH | EDGE_ABNORMAL;
  return !(e.flags & ~(modelled | edge_marks)) && !e.insns.g;
}

/* Loops.  Modelled: the nest, the header, finite_p and the upper bound.  What
   says that its iterations are independent (safelen, can_be_parallel) is
   modelled too, and must be unchanged.  */

bool
same_loop (const class loop &saved, const class loop &now)
{
  return same_but (&saved, &now, [] (class loop &copy, const class loop &old) {
    EXCUSE (finite_p);
    EXCUSE (any_upper_bound);
    EXCUSE_BYTES (nb_iterations_upper_bound);
    EXCUSE (header);
    /* They follow from the blocks, and GCC's cleanup recomputes them.  */
    EXCUSE (latch);
    EXCUSE (num_nodes);
    EXCUSE (former_header);
    /* Estimates, which only steer.  */
    EXCUSE (any_estimate);
    EXCUSE (any_likely_upper_bound);
    EXCUSE_BYTES (nb_iterations_estimate);
    EXCUSE_BYTES (nb_iterations_likely_upper_bound);
    EXCUSE (warned_aggressive_loop_optimizations);
    /* Caches of analyses, which GCC drops or recomputes before the next use.
     */
    EXCUSE (nb_iterations);
    EXCUSE (estimate_state);
    EXCUSE (bounds);
    EXCUSE (control_ivs);
    EXCUSE (aux);
  });
}

#undef EXCUSE
#undef EXCUSE_BYTES

/* Tree codes.  */

unsigned
outcomes_of (tree_code code)
{
  if (TREE_CODE_CLASS (code) != tcc_comparison)
    return 0;
  REAL_VALUE_TYPE nan = dconst0;
  nan.cl = rvc_nan;
  return (real_compare (code, &dconst0, &dconst1) ? PG_LESS : 0)
	 | (real_compare (code, &dconst0, &dconst0) ? PG_EQUAL : 0)
	 | (real_compare (code, &dconst1, &dconst0) ? PG_GREATER : 0)
	 | (real_compare (code, &nan, &dconst0) ? PG_UNORDERED : 0);
}

/* The codes, other than comparisons, that are modelled exactly.  */

static const struct
{
  tree_code code;
  pg_operation operation;
} exact_codes[] = { { NOP_EXPR, PG_CONVERT },
		    { CONVERT_EXPR, PG_CONVERT },
		    { FLOAT_EXPR, PG_CONVERT },
		    { FIX_TRUNC_EXPR, PG_CONVERT },
		    { COND_EXPR, PG_SELECT },
		    { VEC_PERM_EXPR, PG_PERMUTE },
		    { NEGATE_EXPR, PG_NEGATE },
		    { ABS_EXPR, PG_ABS },
		    { ABSU_EXPR, PG_ABS },
		    { BIT_NOT_EXPR, PG_COMPLEMENT },
		    { PLUS_EXPR, PG_PLUS },
		    { MINUS_EXPR, PG_MINUS },
		    { MULT_EXPR, PG_TIMES },
		    { RDIV_EXPR, PG_DIVIDE },
		    { TRUNC_DIV_EXPR, PG_DIVIDE },
		    { EXACT_DIV_EXPR, PG_EXACT_DIVIDE },
		    { FLOOR_DIV_EXPR, PG_FLOOR_DIVIDE },
		    { CEIL_DIV_EXPR, PG_CEILING_DIVIDE },
		    { TRUNC_MOD_EXPR, PG_MODULO },
		    { FLOOR_MOD_EXPR, PG_FLOOR_MODULO },
		    { CEIL_MOD_EXPR, PG_CEILING_MODULO },
		    { MIN_EXPR, PG_MIN },
		    { MAX_EXPR, PG_MAX },
		    { BIT_AND_EXPR, PG_BIT_AND },
		    { BIT_IOR_EXPR, PG_BIT_OR },
		    { BIT_XOR_EXPR, PG_BIT_XOR },
		    { LSHIFT_EXPR, PG_SHIFT_LEFT },
		    { RSHIFT_EXPR, PG_SHIFT_RIGHT },
		    { LROTATE_EXPR, PG_ROTATE_LEFT },
		    { RROTATE_EXPR, PG_ROTATE_RIGHT } };

/* Whether NAME is one of the WORDS, each of which has a space on both sides.
 */

static bool
is_listed (const char *name, const char *words)
{
  size_t length = strlen (name);
  for (const char *at = words; (at = strstr (at + 1, name));)
    if (at[-1] == ' ' && at[length] == ' ')
      return true;
  return false;
}

bool
look_up_operation (tree_code code, pg_operation *operation)
{
  /* Functions of their operands and types alone.  The oracle spells out some
     of them in terms of others.  By name, since not every GCC has each.  */
  static const char functions[]
    = " pointer_plus_expr pointer_diff_expr complex_expr conj_expr paren_expr"
      " constructor round_div_expr round_mod_expr mult_highpart_expr"
      " addr_space_convert_expr fixed_convert_expr bit_insert_expr"
      " vec_cond_expr vec_duplicate_expr vec_series_expr"
      " widen_mult_expr widen_sum_expr widen_lshift_expr widen_plus_expr"
      " widen_minus_expr widen_mult_plus_expr widen_mult_minus_expr"
      " dot_prod_expr sad_expr widen_mult_hi_expr widen_mult_lo_expr"
      " widen_mult_even_expr widen_mult_odd_expr widen_lshift_hi_expr"
      " widen_lshift_lo_expr vec_unpack_hi_expr vec_unpack_lo_expr"
      " vec_unpack_float_hi_expr vec_unpack_float_lo_expr"
      " vec_unpack_fix_trunc_hi_expr vec_unpack_fix_trunc_lo_expr"
      " vec_pack_trunc_expr vec_pack_sat_expr vec_pack_fix_trunc_expr"
      " vec_pack_float_expr ";
  *operation
    = TREE_CODE_CLASS (code) == tcc_comparison ? PG_COMPARE : PG_UNMODELLED;
  for (const auto &entry : exact_codes)
    if (entry.code == code)
      *operation = entry.operation;
  return *operation != PG_UNMODELLED
	 || is_listed (get_tree_code_name (code), functions);
}

/* Built-in and internal functions.  Going by name covers all widths, and
   functions that only some GCCs have.  */

static const char *
name_of (combined_fn fn)
{
  return internal_fn_p (fn)
	   ? internal_fn_name (as_internal_fn (fn))
	   : built_in_names[as_builtin_fn (fn)] + strlen ("BUILT_IN_");
}

/* Whether NAME is STEM, with at most the suffix for a type.  */

static bool
has_stem (const char *name, const char *stem)
{
  size_t length = strlen (stem);
  return !strncmp (name, stem, length)
	 && (!name[length]
	     || is_listed (
	       name + length,
	       " L LL IMAX G 16 32 64 128 F F16 F32 F64 F128 F32X F64X "));
}

bool
look_up_operation (combined_fn fn, pg_operation *operation)
{
  static const struct
  {
    const char *stem;
    pg_operation operation;
    bool is_only_internal;
  } exact[] = { { "POPCOUNT", PG_POPCOUNT, false },
		{ "PARITY", PG_PARITY, false },
		{ "FFS", PG_FIRST_SET, false },
		{ "CLZ", PG_LEADING_ZEROS, false },
		{ "CTZ", PG_TRAILING_ZEROS, false },
		{ "CLRSB", PG_REDUNDANT_SIGN_BITS, false },
		{ "BSWAP", PG_SWAP_BYTES, false },
		{ "COPYSIGN", PG_COPY_SIGN, false },
		{ "POWI", PG_POWER, false },
		{ "SAT_ADD", PG_SATURATING_PLUS, true },
		{ "SAT_SUB", PG_SATURATING_MINUS, true },
		{ "ADD_OVERFLOW", PG_CHECKED_PLUS, true },
		{ "SUB_OVERFLOW", PG_CHECKED_MINUS, true },
		{ "MUL_OVERFLOW", PG_CHECKED_TIMES, true },
		{ "UBSAN_CHECK_ADD", PG_SANITIZED_PLUS, true },
		{ "UBSAN_CHECK_MUL", PG_SANITIZED_TIMES, true } };
  /* Internal functions of their operands and types alone.  A built-in function
     says that by its attributes, as any other does.  */
  static const char functions[]
    = " BUILTIN_EXPECT FMA FMS FNMA FNMS FMIN FMAX SQRT RSQRT FLOOR CEIL TRUNC"
      " ROUND ROUNDEVEN RINT NEARBYINT XORSIGN SIGNBIT ABD AVG_FLOOR AVG_CEIL"
      " MULH SAT_MUL SAT_TRUNC SPACESHIP UADDC USUBC VEC_CONVERT BIT_ANDN"
      " BIT_IORN REDUC_PLUS REDUC_MAX REDUC_MIN REDUC_AND REDUC_IOR REDUC_XOR"
      " UBSAN_CHECK_SUB ";
  const char *name = name_of (fn);
  *operation = PG_UNMODELLED;
  for (const auto &entry : exact)
    if (internal_fn_p (fn)
	  ? !strcmp (name, entry.stem)
	  : !entry.is_only_internal && has_stem (name, entry.stem))
      *operation = entry.operation;
  return *operation != PG_UNMODELLED || !internal_fn_p (fn)
	 || is_listed (name, functions);
}

pg_sign
sign_of_result (combined_fn fn, tree type)
{
  static const char *const never_negative[]
    = { "EXP",	 "EXP2", "EXP10", "COSH", "ACOS",
	"ACOSH", "ERFC", "HYPOT", "CABS", "FDIM" };
  static const char *const keep_sign[]
    = { "SQRT",	     "CBRT", "FLOOR", "CEIL", "TRUNC", "ROUND", "RINT",
	"NEARBYINT", "SINH", "TANH",  "ATAN", "ASINH", "ERF",	"EXPM1" };
  if (fn == CFN_LAST || !SCALAR_FLOAT_TYPE_P (type))
    return PG_ANY_SIGN;
  const char *name = name_of (fn);
  for (const char *stem : never_negative)
    if (has_stem (name, stem))
      return PG_NEVER_NEGATIVE;
  /* The square root of -0 is -0.  */
  if (has_stem (name, "SQRT") && !HONOR_SIGNED_ZEROS (type))
    return PG_NEVER_NEGATIVE;
  for (const char *stem : keep_sign)
    if (has_stem (name, stem))
      return PG_SIGN_OF_ARGUMENT;
  return PG_ANY_SIGN;
}

} // namespace phiguard
