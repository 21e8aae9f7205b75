/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A plugin that builds statements with constant operands, has GCC fold them,
   and prints for each operation whether phiguard always agreed.  */

#include "folding.h"

#include "fold-const-call.h"
#include "gimple-fold.h"

__attribute__ ((visibility ("default"))) int plugin_is_GPL_compatible;

namespace
{

/* One statement, and what GCC makes of it.  */
struct trial
{
  gimple *stmt;
  expectation wanted;
};

unsigned n_rounds;

tree
constant_or_null (tree folded)
{
  return folded && CONSTANT_CLASS_P (folded) ? folded : NULL_TREE;
}

trial
fold_assignment (tree_code code, tree type, tree a, tree b = NULL_TREE)
{
  tree folded
    = b ? fold_binary (code, type, a, b) : fold_unary (code, type, a);
  trial result
    = { gimple_build_assign (make_ssa_name (type), code, a, b), {} };
  result.wanted.value = constant_or_null (folded);
  return result;
}

trial
fold_call (combined_fn fn, tree type, tree a, tree b = NULL_TREE)
{
  unsigned n = b ? 2 : 1;
  gcall *call = internal_fn_p (fn)
		  ? gimple_build_call_internal (as_internal_fn (fn), n, a, b)
		  : gimple_build_call (
		    builtin_decl_explicit (as_builtin_fn (fn)), n, a, b);
  gimple_call_set_lhs (call, make_ssa_name (type));
  trial result = { call, {} };
  result.wanted.value
    = b ? fold_const_call (fn, type, a, b) : fold_const_call (fn, type, a);
  return result;
}

/* Integers.  */

/* Whether GCC's own arithmetic is at fault for CODE in TYPE.  GCC 12 misses
   the overflow of 3 * 1872259502 in 33 bits, and gets remainders of the least
   127-bit value wrong.  GCC 16 still misses that of -1 * -1 in one bit.  */

bool
is_misfolded (tree_code code, tree type)
{
  if (code == MULT_EXPR && TYPE_PRECISION (type) == 1)
    return !TYPE_UNSIGNED (type);
  return (code == MULT_EXPR || code == TRUNC_DIV_EXPR)
	 && BUILDING_GCC_MAJOR < 14 && TYPE_PRECISION (type) > 32
	 && !type_has_mode_precision_p (type);
}

tree
random_type_for (tree_code code)
{
  tree type = random_integer_type ();
  return is_misfolded (code, type) ? random_type_for (code) : type;
}

trial
try_arithmetic (tree_code code)
{
  tree type = random_type_for (code), a = random_constant (type);
  trial result = fold_assignment (
    code, type, a,
    TREE_CODE_LENGTH (code) == 2 ? random_constant (type) : NULL_TREE);
  result.wanted.is_undefined = !TYPE_OVERFLOW_WRAPS (type)
			       && result.wanted.value
			       && TREE_OVERFLOW (result.wanted.value);
  return result;
}

/* The least value divided by -1 traps on common targets, so it counts as
   undefined even for a remainder and under -fwrapv.  */

trial
try_division (tree_code code)
{
  tree type = random_type_for (TRUNC_DIV_EXPR), a = random_constant (type);
  tree b = random_constant (type);
  if (code == EXACT_DIV_EXPR && !integer_zerop (b) && random_below (2))
    a = wide_int_to_tree (
      type,
      wi::to_wide (a)
	- wi::mod_trunc (wi::to_wide (a), wi::to_wide (b), TYPE_SIGN (type)));
  trial result = fold_assignment (code, type, a, b);
  result.wanted.is_undefined
    = integer_zerop (b)
      || (!TYPE_UNSIGNED (type) && wi::only_sign_bit_p (wi::to_wide (a))
	  && integer_all_onesp (b))
      || (code == EXACT_DIV_EXPR
	  && !integer_zerop (int_const_binop (TRUNC_MOD_EXPR, a, b)));
  return result;
}

trial
try_shift (tree_code code)
{
  tree type = random_integer_type (), a = random_constant (type);
  int precision = TYPE_PRECISION (type);
  int count = (int) random_below (precision + 2) - 1;
  trial result = fold_assignment (code, type, a,
				  build_int_cst (integer_type_node, count));
  if (count < 0 || count == precision)
    result.wanted = { a, !integer_zerop (a) || precision > 2 * BITS_PER_WORD,
		      false, false };
  return result;
}

trial
try_conversion (tree_code code)
{
  tree a = random_constant (random_integer_type ());
  if (code != ABSU_EXPR)
    return fold_assignment (code, random_integer_type (), a);
  a = random_constant (signed_type_for (TREE_TYPE (a)));
  return fold_assignment (code, unsigned_type_for (TREE_TYPE (a)), a);
}

trial
try_choice (tree_code code)
{
  tree type = random_integer_type (),
       test = random_constant (boolean_type_node);
  tree a = random_constant (type), b = random_constant (type);
  return { gimple_build_assign (make_ssa_name (type), code, test, a, b),
	   { fold_ternary (code, type, test, a, b), false, false, false } };
}

trial
try_pointers (tree_code code)
{
  tree type = build_pointer_type (char_type_node), a = random_constant (type);
  if (code == POINTER_DIFF_EXPR)
    return fold_assignment (code, ssizetype, a, random_constant (type));

  tree offset = random_constant (sizetype);
  trial result = fold_assignment (code, type, a, offset);
  widest_int exact = widest_int::from (wi::to_wide (a), UNSIGNED)
		     + widest_int::from (wi::to_wide (offset), SIGNED);
  result.wanted.is_undefined
    = !flag_wrapv_pointer && !wi::fits_to_tree_p (exact, type);
  return result;
}

/* A comparison's result may have any boolean type, or any of one bit.  */

trial
compare (tree_code code, tree type)
{
  const tree results[] = { boolean_type_node, boolean_type_node,
			   build_nonstandard_integer_type (1, false),
			   build_nonstandard_integer_type (1, true) };
  tree a = random_constant (type);
  tree b = random_below (4) ? random_constant (type) : a;
  return fold_assignment (code, results[random_below (ARRAY_SIZE (results))],
			  a, b);
}

trial
try_integer_comparison (tree_code code)
{
  return compare (code, random_integer_type ());
}

/* Views.  */

trial
view (tree type, tree value)
{
  return { gimple_build_assign (make_ssa_name (type),
				build1 (VIEW_CONVERT_EXPR, type, value)),
	   { constant_or_null (fold_unary (VIEW_CONVERT_EXPR, type, value)),
	     false, false, false } };
}

/* Between an integer type and one that fills its mode.  GCC's folding drops
   the spare bits, though code that it generates trusts them to be clear.  */

trial
try_integer_view (tree_code)
{
  tree part = random_integer_type ();
  tree whole = build_nonstandard_integer_type (tree_to_uhwi (TYPE_SIZE (part)),
					       TYPE_UNSIGNED (part));
  if (type_has_mode_precision_p (part) && random_below (2))
    whole = signed_or_unsigned_type_for (!TYPE_UNSIGNED (part), part);
  if (random_below (3) == 0)
    return view (whole, random_constant (part));
  tree value = random_constant (whole);
  trial result = view (part, value);
  result.wanted.is_undefined
    = !type_has_mode_precision_p (part) && !int_fits_type_p (value, part);
  return result;
}

/* Between a float with no padding and an integer.  */

trial
try_float_view (tree_code code)
{
  tree real = random_float_type ();
  unsigned size = tree_to_uhwi (TYPE_SIZE (real));
  if (REAL_MODE_FORMAT (TYPE_MODE (real))->signbit_ro + 1U != size
      || size > MAX_FIXED_MODE_SIZE)
    return try_float_view (code);
  tree integer = build_nonstandard_integer_type (size, random_below (2));
  return random_below (2) ? view (real, random_constant (integer))
			  : view (integer, random_constant (real));
}

/* Floats.  GCC declines to fold what may trap.  */

bool
is_nan (tree value)
{
  return real_isnan (TREE_REAL_CST_PTR (value));
}

/* IEEE 754 has every operation on one signal, but for copies and changes of
   sign.  GCC folds some comparisons all the same.  */

bool
is_signalling (tree value)
{
  return TREE_CODE (value) == REAL_CST
	 && real_issignaling_nan (TREE_REAL_CST_PTR (value));
}

trial
try_float_comparison (tree_code code)
{
  trial result = compare (code, random_float_type ());
  tree a = gimple_assign_rhs1 (result.stmt),
       b = gimple_assign_rhs2 (result.stmt);
  /* Unlike fold_binary, this applies no identities.  */
  result.wanted.value
    = const_binop (code, TREE_TYPE (gimple_get_lhs (result.stmt)), a, b);
  result.wanted.must_trap
    = !result.wanted.value || is_signalling (a) || is_signalling (b);
  return result;
}

trial
try_float_arithmetic (tree_code code)
{
  tree type = random_float_type (), a = random_constant (type);
  tree b = random_below (8) ? random_constant (type) : a;
  trial result = fold_assignment (code, type, a, b);
  result.wanted.value = const_binop (code, type, a, b);
  result.wanted.may_trap = !result.wanted.value;

  /* GCC also declines on overflow, which phiguard does not model, and some
     releases fold an invalid operation.  */
  REAL_VALUE_TYPE exact;
  real_arithmetic (&exact, code, TREE_REAL_CST_PTR (a), TREE_REAL_CST_PTR (b));
  result.wanted.must_trap = flag_trapping_math && !real_isfinite (&exact)
			    && !is_nan (a) && !is_nan (b)
			    && (real_isnan (&exact)
				|| (real_isfinite (TREE_REAL_CST_PTR (a))
				    && real_isfinite (TREE_REAL_CST_PTR (b))));
  result.wanted.must_trap |= is_signalling (a) || is_signalling (b);
  return result;
}

/* Which operand comes out is left open for a NaN, and for two zeros.  */

trial
try_float_extreme (tree_code code)
{
  tree type = random_float_type (), a = random_constant (type);
  tree b = random_constant (type);
  trial result = fold_assignment (code, type, a, b);
  if (is_nan (a) || is_nan (b) || (real_zerop (a) && real_zerop (b)))
    result.wanted.value = NULL_TREE;
  return result;
}

trial
try_float_unary (tree_code code)
{
  tree type = random_float_type ();
  tree from = code == FLOAT_EXPR ? random_integer_type ()
	      : code == NOP_EXPR ? random_float_type ()
				 : type;
  tree a = random_constant (from);
  trial result = fold_assignment (code, type, a);
  result.wanted.must_trap
    = is_signalling (a) && TYPE_MODE (from) != TYPE_MODE (type);
  return result;
}

trial
try_float_constant (tree_code)
{
  tree value = random_constant (random_float_type ());
  return { gimple_build_assign (make_ssa_name (TREE_TYPE (value)), value),
	   { value, false, false, false } };
}

/* Functions.  */

trial
try_builtin (combined_fn fn)
{
  tree signature = TREE_TYPE (builtin_decl_explicit (as_builtin_fn (fn)));
  tree type = TREE_VALUE (TYPE_ARG_TYPES (signature));
  tree a = random_constant (type);
  return fold_call (
    fn, TREE_TYPE (signature), a,
    type_num_arguments (signature) == 2 ? random_constant (type) : NULL_TREE);
}

trial
try_counting_zeros (combined_fn fn)
{
  trial result = try_builtin (fn);
  result.wanted.is_undefined
    = integer_zerop (gimple_call_arg (result.stmt, 0));
  return result;
}

trial
try_checked_arithmetic (combined_fn fn)
{
  tree_code code = fn == CFN_ADD_OVERFLOW   ? PLUS_EXPR
		   : fn == CFN_SUB_OVERFLOW ? MINUS_EXPR
					    : MULT_EXPR;
  tree half;
  do
    half = random_integer_type ();
  while (!type_has_mode_precision_p (half));
  tree type = build_complex_type (half);
  tree a = random_constant (random_integer_type ());
  tree b = random_constant (random_integer_type ());
  trial result = fold_call (fn, type, a, b);
  result.wanted.value = build_complex (
    type,
    int_const_binop (code, fold_convert (half, a), fold_convert (half, b)),
    build_int_cst (half, arith_overflowed_p (code, half, a, b)));
  return result;
}

#if BUILDING_GCC_MAJOR >= 14
/* The internal functions, which alone take a _BitInt.  */

trial
try_bit_query (combined_fn fn)
{
  tree type = random_integer_type ();
  bool is_signed = fn == CFN_FFS || fn == CFN_CLRSB;
  tree a = random_constant (signed_or_unsigned_type_for (!is_signed, type));
  tree at_zero = fn == CFN_CLZ || fn == CFN_CTZ
		   ? random_constant (integer_type_node)
		   : NULL_TREE;
  return fold_call (fn, integer_type_node, a, at_zero);
}
#endif

#if BUILDING_GCC_MAJOR >= 15
/* GCC does not fold these, so its exact result is clamped here.  */

trial
try_saturation (combined_fn fn)
{
  tree type = random_integer_type (), a = random_constant (type);
  tree b = random_constant (type);
  widest_int exact = fn == CFN_SAT_ADD ? wi::to_widest (a) + wi::to_widest (b)
				       : wi::to_widest (a) - wi::to_widest (b);
  exact = wi::smax (exact, wi::to_widest (TYPE_MIN_VALUE (type)));
  exact = wi::smin (exact, wi::to_widest (TYPE_MAX_VALUE (type)));
  trial result = fold_call (fn, type, a, b);
  result.wanted.value = wide_int_to_tree (type, exact);
  return result;
}
#endif

const char *
name_of (tree_code code)
{
  return get_tree_code_name (code);
}

const char *
name_of (combined_fn fn)
{
  return combined_fn_name (fn);
}

/* An operation passes if phiguard never disagrees, and GCC gives a value in
   at least a fifth of the rounds.  */

template <typename Code>
void
test (const char *domain, trial (*make) (Code),
      std::initializer_list<Code> codes)
{
  for (Code code : codes)
    {
      unsigned n_values = 0;
      bool agrees = true;
      for (unsigned round = 0; round < n_rounds && agrees; round++)
	{
	  trial next = make (code);
	  n_values += next.wanted.value && !next.wanted.is_undefined;
	  agrees = model_agrees (next.stmt, next.wanted);
	  if (agrees)
	    continue;
	  printf ("round %u, type ", round);
	  print_generic_expr (stdout, TREE_TYPE (gimple_get_lhs (next.stmt)));
	  printf (", undefined %d, traps %d, value ", next.wanted.is_undefined,
		  next.wanted.must_trap);
	  print_generic_expr (stdout, next.wanted.value);
	  printf (": ");
	  print_gimple_stmt (stdout, next.stmt, 0);
	}
      printf ("%s %s of %s\n",
	      agrees && 5 * n_values >= n_rounds ? "pass" : "fail",
	      name_of (code), domain);
    }
}

void
test_operators (const char *domain)
{
  test (domain, try_arithmetic,
	{ PLUS_EXPR, MINUS_EXPR, MULT_EXPR, NEGATE_EXPR, ABS_EXPR, MIN_EXPR,
	  MAX_EXPR, BIT_AND_EXPR, BIT_IOR_EXPR, BIT_XOR_EXPR, BIT_NOT_EXPR });
  test (domain, try_division,
	{ TRUNC_DIV_EXPR, FLOOR_DIV_EXPR, CEIL_DIV_EXPR, EXACT_DIV_EXPR,
	  TRUNC_MOD_EXPR, FLOOR_MOD_EXPR, CEIL_MOD_EXPR });
  test (domain, try_shift,
	{ LSHIFT_EXPR, RSHIFT_EXPR, LROTATE_EXPR, RROTATE_EXPR });
  test (domain, try_conversion, { NOP_EXPR, ABSU_EXPR });
  test (domain, try_choice, { COND_EXPR });
  test (domain, try_integer_comparison,
	{ LT_EXPR, LE_EXPR, GT_EXPR, GE_EXPR, EQ_EXPR, NE_EXPR });
#if BUILDING_GCC_MAJOR >= 15
  test (domain, try_saturation, { CFN_SAT_ADD, CFN_SAT_SUB });
#endif
}

void
test_wide_integers ()
{
  const char *domain = "_BitInts of over 128 bits";
  wants_wide_integers = true;
  test_operators (domain);
#if BUILDING_GCC_MAJOR >= 14
  test (domain, try_bit_query,
	{ CFN_POPCOUNT, CFN_PARITY, CFN_FFS, CFN_CLRSB, CFN_CLZ, CFN_CTZ });
#endif
  wants_wide_integers = false;
}

void
test_integers ()
{
  const char *domain = "integers";
  test_operators (domain);
  test (domain, try_integer_view, { VIEW_CONVERT_EXPR });
  test (domain, try_builtin,
	{ CFN_BUILT_IN_POPCOUNT, CFN_BUILT_IN_POPCOUNTLL, CFN_BUILT_IN_PARITY,
	  CFN_BUILT_IN_PARITYL, CFN_BUILT_IN_FFS, CFN_BUILT_IN_FFSLL,
	  CFN_BUILT_IN_CLRSB, CFN_BUILT_IN_CLRSBLL, CFN_BUILT_IN_BSWAP16,
	  CFN_BUILT_IN_BSWAP32, CFN_BUILT_IN_BSWAP64 });
  test (domain, try_counting_zeros,
	{ CFN_BUILT_IN_CLZ, CFN_BUILT_IN_CLZLL, CFN_BUILT_IN_CTZ,
	  CFN_BUILT_IN_CTZLL });
  test (domain, try_checked_arithmetic,
	{ CFN_ADD_OVERFLOW, CFN_SUB_OVERFLOW, CFN_MUL_OVERFLOW });
  test ("pointers", try_pointers, { POINTER_PLUS_EXPR, POINTER_DIFF_EXPR });
}

void
test_floats ()
{
  const char *domain = "floats";
  test (domain, try_float_constant, { REAL_CST });
  test (domain, try_float_view, { VIEW_CONVERT_EXPR });
  test (domain, try_float_unary,
	{ NEGATE_EXPR, ABS_EXPR, NOP_EXPR, FLOAT_EXPR });
  test (domain, try_float_arithmetic,
	{ PLUS_EXPR, MINUS_EXPR, MULT_EXPR, RDIV_EXPR });
  test (domain, try_float_extreme, { MIN_EXPR, MAX_EXPR });
  test (domain, try_float_comparison,
	{ LT_EXPR, LE_EXPR, GT_EXPR, GE_EXPR, EQ_EXPR, NE_EXPR, LTGT_EXPR,
	  ORDERED_EXPR, UNORDERED_EXPR, UNLT_EXPR, UNLE_EXPR, UNGT_EXPR,
	  UNGE_EXPR, UNEQ_EXPR });
  test (
    domain, try_builtin,
    { CFN_BUILT_IN_COPYSIGNF, CFN_BUILT_IN_COPYSIGN, CFN_BUILT_IN_COPYSIGNL });
}

/* The statements need a function in SSA form to belong to.  */

void
run_tests (void *, void *)
{
  if (!flag_wrapv && !flag_trapv)
    test_floats ();
  if (flag_signaling_nans)
    return;
  test_integers ();
  if (has_wide_integers ())
    test_wide_integers ();
}

} // namespace

__attribute__ ((visibility ("default"))) int
plugin_init (plugin_name_args *info, plugin_gcc_version *)
{
  gcc_assert (info->argc == 1);
  n_rounds = strtoul (info->argv[0].value, NULL, 10);
  register_callback (info->base_name, PLUGIN_ALL_PASSES_START, run_tests,
		     NULL);
  return 0;
}
