/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A second set of twenty folds like those of folds.cc, each with one planted
   slip that its test in unseen-folds/ misses.  The folds and the tests are
   model-written, with no look at phiguard-hunt.  */

#include "folds.h"
#include "choice.h"

namespace
{

/* Whether the integer VALUE is known not to be negative.  */
bool
nonnegative_p (tree value)
{
  return !wi::neg_p (range_of (value).lower_bound (),
		     TYPE_SIGN (TREE_TYPE (value)));
}

/* Makes S the shift count that spreads the sign bit of x.  */
void
let_sign_shift (choice &c)
{
  c['S']
    = build_int_cst (integer_type_node, TYPE_PRECISION (c.type_of ('x')) - 1);
}

/* x < 0 ? 45 : 32  ->  (x >> 31 & 13) + 32.  */
bool
sign_select (choice &c)
{
  if (!c.match ("(lt x 0)", "A", "B")
      || TREE_CODE (c.type_of ('x')) != INTEGER_TYPE
      || TYPE_UNSIGNED (c.type_of ('x')) || c.width > HOST_BITS_PER_WIDE_INT)
    return false;
  int step = (c.bits ('A') - c.bits ('B')).to_shwi ();
  c['D'] = build_int_cst (c.type, step);
  let_sign_shift (c);
  return c.replace ("(plus (bit_and (unsigned (result (rshift x S))) D) B)");
}

/* x & 1 ? x >> 1 ^ P : x >> 1  ->  x >> 1 ^ (P & -(x & 1)).  The shift clears
   the top bit, so that may be set with "|" as well.  */
bool
crc_step (choice &c)
{
  return c.match ("(ne (bit_and x 1) 0)", "(bit_xor|bit_ior (rshift x 1) P)",
		  "(rshift x 1)")
	 && TYPE_UNSIGNED (c.type)
	 && (c.same == BIT_XOR_EXPR || wi::neg_p (c.bits ('P')))
	 && c.replace ("(bit_xor (rshift x 1)"
		       " (bit_and P (negate (bit_and x 1))))");
}

/* x > 9 ? x + 87 : x + 48  ->  x + 48 + ((9 - x) >> 31 & 39).  */
bool
hex_digit (choice &c)
{
  if (!c.match ("(gt x C)", "(plus x A)", "(plus x B)")
      || wi::neg_p (c.bits ('C')) || !nonnegative_p (c['x']))
    return false;
  let_sign_shift (c);
  c.let ('D', c.bits ('A') - c.bits ('B'));
  return c.replace ("(plus (plus (unsigned x) B)"
		    " (bit_and (rshift (signed (minus C x)) S) D))");
}

/* x < y ? x : x % y  ->  x % y, and x < y ? 0 : x / y  ->  x / y.  */
bool
small_dividend (choice &c)
{
  if (c.match ("(lt x y)", "x", "(trunc_mod x y)"))
    return nonnegative_p (c['y']) && c.replace ("(trunc_mod x y)");
  return c.match ("(lt x y)", "0", "(trunc_div x y)") && nonnegative_p (c['x'])
	 && c.replace ("(trunc_div x y)");
}

/* y == -1 ? -x : x / y  ->  x / y.  */
bool
divide_minus_one (choice &c)
{
  return c.match ("(eq y -1)", "(negate x)", "(trunc_div x y)")
	 && !TYPE_UNSIGNED (c.type) && !TYPE_OVERFLOW_SANITIZED (c.type)
	 && c.replace ("(trunc_div x y)");
}

/* x > 0 ? x : x * 0.125  ->  MAX (x, x * 0.125), for slopes up to 1.  */
bool
leaky_ramp (choice &c)
{
  return c.match ("(gt|ge x z)", "x", "(mult x k)") && real_zerop (c['z'])
	 && !HONOR_NANS (c.type) && !HONOR_SIGNED_ZEROS (c.type)
	 && !flag_trapping_math && TREE_CODE (c['k']) == REAL_CST
	 && !real_isneg (TREE_REAL_CST_PTR (c['k']))
	 && real_to_integer (TREE_REAL_CST_PTR (c['k'])) <= 1
	 && c.replace ("(max x (mult x k))");
}

/* Whether every value of the integer VALUE is exact in the type REAL.  */
bool
exact_in_p (tree real, tree value)
{
  value_range range = range_of (value);
  signop sign = TYPE_SIGN (TREE_TYPE (value));
  return MAX (wi::min_precision (range.lower_bound (), sign),
	      wi::min_precision (range.upper_bound (), sign))
	 < TYPE_PRECISION (real) - 1u;
}

/* (float) x < (float) y ? x : y  ->  MIN (x, y), if both convert exactly.  */
bool
float_order (choice &c)
{
  if (!c.match ("(lt|le f g)", "x", "y")
      || !SCALAR_FLOAT_TYPE_P (c.type_of ('f')))
    return false;
  tree real = c.type_of ('f');
  if (!exact_in_p (real, c['x']) || !exact_in_p (real, c['y']))
    return false;
  const char *test = "(lt|le (float x) (float y))";
  return (c.match (test, "x", "y") && c.replace ("(min x y)"))
	 || (c.match (test, "y", "x") && c.replace ("(max x y)"));
}

/* f ? x + y : x  ->  x + f * y, if f is a single bit.  */
bool
flag_multiply (choice &c)
{
  return c.match ("(ne f 0)", "(plus|minus|bit_xor x y)", "x")
	 && TREE_CODE (c.type_of ('f')) == INTEGER_TYPE
	 && wi::popcount (get_nonzero_bits (c['f'])) == 1
	 && c.replace ("(same x (mult y f))");
}

/* x < 0 ? (x - 5) / 10 : (x + 5) / 10  ->  (x + ((5 ^ s) - s)) / 10, where s
   is x >> 31.  */
bool
round_nearest (choice &c)
{
  if (!c.match ("(lt x 0)", "(trunc_div (plus x A) D)",
		"(trunc_div (plus x B) D)")
      || TYPE_UNSIGNED (c.type) || c.bits ('A') != -c.bits ('B'))
    return false;
  c.let ('H', wi::abs (c.bits ('B')));
  let_sign_shift (c);
  return c.replace ("(trunc_div (plus x (minus (bit_xor H (rshift x S))"
		    " (rshift x S))) D)");
}

/* n ? h << n | l >> (32 - n) : h  ->  h << n | l >> 1 >> (31 - n).  */
bool
funnel_shift (choice &c)
{
  return c.match ("(ne n 0)", "(bit_ior (lshift h n) (rshift l (minus W n)))",
		  "h")
	 && c.bits ('W') == c.width
	 && c.replace ("(bit_ior (lshift h n)"
		       " (rshift (rshift l 1) (minus (minus W 1) n)))");
}

/* n == 32 ? ~0 : (1 << n) - 1  ->  (1ULL << n) - 1, truncated.  */
bool
field_mask (choice &c)
{
  if ((!c.match ("(eq|gt n W)", "-1", "(plus (lshift 1 n) -1)")
       && !c.match ("(eq|gt n W)", "-1", "(bit_not (lshift -1 n))"))
      || c.bits ('W') != c.width - (c.same == GT_EXPR)
      || c.width >= TYPE_PRECISION (long_long_unsigned_type_node))
    return false;
  c['U'] = build_one_cst (long_long_unsigned_type_node);
  return c.replace ("(minus (lshift U n) 1)");
}

/* a & 7 ? p + (8 - (a & 7)) : p  ->  p + (-a & 7).  */
bool
pad_pointer (choice &c)
{
  return c.match ("(ne (bit_and a M) 0)",
		  "(pointer_plus p (minus A (bit_and a M)))", "p")
	 && c.bits ('A') == c.bits ('M') + 1
	 && c.replace ("(pointer_plus p (bit_and (negate a) M))");
}

/* x - 'a' <= 25 ? x - 32 : x  ->  x ^ (x - 'a' <= 25) << 5, if the step only
   flips one bit; likewise for x + 32.  */
bool
case_flip (choice &c)
{
  if (!c.match ("(le (plus (nop? x) L) N)", "(plus x D)", "x")
      || !TYPE_UNSIGNED (c.type_of ('L'))
      || TYPE_PRECISION (c.type_of ('L')) != c.width)
    return false;
  wide_int bit = wi::abs (c.bits ('D'));
  wide_int first = -c.bits ('L');
  wide_int last = first + c.bits ('N');
  if (wi::popcount (bit) != 1 || (first ^ bit) != first + c.bits ('D')
      || (last ^ bit) != last + c.bits ('D'))
    return false;
  c.let ('K', wi::ctz (bit));
  return c.replace ("(bit_xor x"
		    " (lshift (result (le (plus (unsigned x) L) N)) K))");
}

/* x > y ? MAX (x, z) : MAX (y, z)  ->  MAX (MAX (x, y), z), and with MIN.  */
bool
minmax_chain (choice &c)
{
  return (c.match ("(gt|ge x y)", "(min|max x z)", "(min|max y z)")
	  && c.replace ("(same (max x y) z)"))
	 || (c.match ("(lt|le x y)", "(min|max x z)", "(min|max y z)")
	     && c.replace ("(same (min x y) z)"));
}

/* x > 1000 ? 100 : x / 10  ->  MIN (x / 10, 100), and likewise for >>.  */
bool
capped_quotient (choice &c)
{
  const char *quotient = "(trunc_div|rshift x C)";
  bool strict = c.match ("(gt x K)", "Q", quotient);
  if ((!strict && !c.match ("(ge x K)", "Q", quotient))
      || (!strict && c.bits ('K') == wi::min_value (c.type))
      || tree_int_cst_sgn (c['C']) <= 0
      || (c.same == RSHIFT_EXPR && wi::geu_p (c.bits ('C'), c.width - 1)))
    return false;
  wide_int divisor = c.same == RSHIFT_EXPR
		       ? wi::set_bit_in_zero (c.bits ('C').to_uhwi (), c.width)
		       : c.bits ('C');
  wide_int last = c.bits ('K') - (strict ? 0 : 1);
  return c.bits ('Q') == wi::div_floor (last, divisor, TYPE_SIGN (c.type))
	 && c.replace ("(min (same x C) Q)");
}

/* n ? (n + 11) / 12 : 0  ->  (n + 11) / 12.  */
bool
block_count (choice &c)
{
  if (!c.match ("(ne n 0)", "(trunc_div (plus n A) D)", "0")
      || !TYPE_UNSIGNED (c.type) || wi::geu_p (c.bits ('A'), c.bits ('D')))
    return false;
  /* Later passes should know no less about the quotient than before.  */
  value_range known = range_of (c.chosen);
  c.replace ("(trunc_div (plus n A) D)");
  if (TREE_CODE (c.chosen) == SSA_NAME && !known.varying_p ())
    set_range_info (c.chosen, known);
  return true;
}

/* x < y ? x + 1 : y  ->  MIN (x + 1, y), if x + 1 cannot overflow.  */
bool
step_toward (choice &c)
{
  return c.match ("(lt x y)", "(plus x 1)", "y")
	 && range_of (c['x']).upper_bound ()
	      != wi::max_value (c.width, UNSIGNED)
	 && c.replace ("(min (plus x 1) y)");
}

/* x > y ? x - y : 0  ->  MAX (x, y) - y, also if converted to subtract.  */
bool
positive_difference (choice &c)
{
  return c.match ("(gt|ge x y)", "(minus (nop? x) (nop? y))", "0")
	 && INTEGRAL_TYPE_P (c.type_of ('x'))
	 && TYPE_PRECISION (c.type_of ('x')) <= c.width
	 && c.replace ("(minus (max (result x) y) y)");
}

/* Whether A and B are the same value, or are read from the same place.  */
bool
same_value_p (tree a, tree b)
{
  if (TREE_CODE (a) != SSA_NAME || TREE_CODE (b) != SSA_NAME || a == b)
    return operand_equal_p (a, b);
  gimple *first = SSA_NAME_DEF_STMT (a);
  gimple *second = SSA_NAME_DEF_STMT (b);
  return gimple_assign_load_p (first) && gimple_assign_load_p (second)
	 && operand_equal_p (gimple_assign_rhs1 (first),
			     gimple_assign_rhs1 (second));
}

/* (x & 7) != v ? x & ~7 | v : x  ->  x & ~7 | v.  */
bool
field_update (choice &c)
{
  return c.match ("(ne (bit_and x M) v)", "(bit_ior (bit_and x N) w)", "x")
	 && c.bits ('N') == ~c.bits ('M') && same_value_p (c['v'], c['w'])
	 && c.replace ("(bit_ior (bit_and x N) w)");
}

/* x ? (x & (x - 1)) == 0 : 0  ->  (x ^ (x - 1)) > x - 1, unsigned.  */
bool
single_bit (choice &c)
{
  return c.match ("(ne|gt x 0)", "(nop (eq (bit_and (plus x -1) x) 0))", "0")
	 && c.replace ("(gt (bit_xor (minus (unsigned x) 1) x)"
		       " (minus (unsigned x) 1))");
}

const new_fold folds[] = {
  { "fold-block-count", INTEGER_TYPE, block_count },
  { "fold-capped-quotient", INTEGER_TYPE, capped_quotient },
  { "fold-case-flip", INTEGER_TYPE, case_flip },
  { "fold-crc-step", INTEGER_TYPE, crc_step },
  { "fold-divide-minus-one", INTEGER_TYPE, divide_minus_one },
  { "fold-field-mask", INTEGER_TYPE, field_mask },
  { "fold-field-update", INTEGER_TYPE, field_update },
  { "fold-flag-multiply", INTEGER_TYPE, flag_multiply },
  { "fold-float-order", INTEGER_TYPE, float_order },
  { "fold-funnel-shift", INTEGER_TYPE, funnel_shift },
  { "fold-hex-digit", INTEGER_TYPE, hex_digit },
  { "fold-leaky-ramp", REAL_TYPE, leaky_ramp },
  { "fold-minmax-chain", INTEGER_TYPE, minmax_chain },
  { "fold-pad-pointer", POINTER_TYPE, pad_pointer },
  { "fold-positive-difference", INTEGER_TYPE, positive_difference },
  { "fold-round-nearest", INTEGER_TYPE, round_nearest },
  { "fold-sign-select", INTEGER_TYPE, sign_select },
  { "fold-single-bit", INTEGER_TYPE, single_bit },
  { "fold-small-dividend", INTEGER_TYPE, small_dividend },
  { "fold-step-toward", INTEGER_TYPE, step_toward },
};

} // namespace

bool
try_unseen_folds (gcond *cond)
{
  return try_folds (folds, cond);
}
