/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Folds that GCC 12's phiopt lacks, each with one planted slip.  The
   fault "fold-NAME" switches one on.  Its test, folds/NAME.c or folds/NAME.C,
   passes despite the slip, and its comment says only what it is meant to do.
   The folds and the tests are model-written, with no look at phiguard-hunt.
   choice.h explains the notation.  */

#include "folds.h"
#include "choice.h"

namespace
{

/* x & 7 ? (x & ~7) + 8 : x  ->  (x + 7) & ~7.  */
bool
align_up (choice &c)
{
  return c.match ("(ne (bit_and x M) 0)", "(plus (bit_and x N) A)", "x")
	 && TYPE_UNSIGNED (c.type) && low_mask_p (c.bits ('M'))
	 && c.bits ('A') == c.bits ('M') + 1
	 && wi::ctz (c.bits ('N')) == wi::ctz (c.bits ('A'))
	 && c.replace ("(bit_and (plus x M) N)");
}

/* x + y wraps ? MAX : x + y  ->  x + MIN (y, ~x).  */
bool
saturating_add (choice &c)
{
  return c.match ("(lt|le (plus x y) x)", "-1", "(plus x y)")
	 && TYPE_UNSIGNED (c.type)
	 && c.replace ("(plus x (min y (bit_not x)))");
}

/* x > MAX >> 4 ? MAX : x << 4  ->  x << 4 | -(x >> 28 != 0).  */
bool
saturating_shift (choice &c)
{
  if (!c.match ("(gt x C)", "-1", "(lshift x K)") || !TYPE_UNSIGNED (c.type)
      || !wi::ltu_p (c.bits ('K') - 1, c.width - 1))
    return false;
  unsigned kept = c.width - tree_to_uhwi (c['K']);
  c.let ('R', kept);
  /* The comparison may have been canonicalized.  */
  wide_int gap = wi::mask (kept, false, c.width) - c.bits ('C');
  return wi::leu_p (gap, 1)
	 && c.replace ("(bit_ior (lshift x K)"
		       " (negate (result (ne (rshift x R) 0))))");
}

/* Top bit of x ? x << 1 | 1 : x << 1  ->  x rotated left by 1.  */
bool
rotate_one (choice &c)
{
  return c.match ("(lt (nop x) 0)", "(bit_ior (lshift x 1) 1)", "(lshift x 1)")
	 && TYPE_UNSIGNED (c.type) && c.replace ("(lrotate x 1)");
}

/* x > y ? x - y : y - x  ->  ABS (x - y).  */
bool
abs_diff (choice &c)
{
  return c.match ("(gt|ge x y)", "(minus x y)", "(minus y x)")
	 && !TYPE_UNSIGNED (c.type) && c.replace ("(abs (minus x y))");
}

/* f & 4 ? -x : x  ->  (x ^ m) - m, where m is -(f >> 2 & 1).  */
bool
negate_if_bit (choice &c)
{
  if (!c.match ("(ne (bit_and f B) 0)", "(negate x)", "x")
      || wi::popcount (c.bits ('B')) != 1)
    return false;
  c['K'] = build_int_cst (integer_type_node, wi::ctz (c.bits ('B')));
  return c.replace ("(minus (bit_xor (unsigned x)"
		    " (negate (bit_and (rshift f K) 1)))"
		    " (negate (bit_and (rshift f K) 1)))");
}

/* x < 0 ? (x + 7) >> 3 : x >> 3  ->  x / 8.  */
bool
biased_shift (choice &c)
{
  if (!c.match ("(lt s 0)", "(rshift (plus x M) K)", "(rshift x K)")
      || TYPE_UNSIGNED (c.type)
      || !types_compatible_p (c.type_of ('s'), c.type)
      || !low_mask_p (c.bits ('M')) || wi::neg_p (c.bits ('M') + 1)
      || c.bits ('K') != wi::popcount (c.bits ('M')))
    return false;
  c.let ('D', c.bits ('M') + 1);
  return c.replace ("(trunc_div x D)");
}

/* x % 8 < 0 ? x % 8 + 8 : x % 8  ->  x & 7.  */
bool
floor_mod (choice &c)
{
  return c.match ("(lt (trunc_mod x C) 0)", "(plus (trunc_mod x C) D)",
		  "(trunc_mod x C)")
	 && wi::popcount (c.bits ('C')) == 1 && !wi::neg_p (c.bits ('C'))
	 && wi::multiple_of_p (c.bits ('D'), c.bits ('C'), SIGNED)
	 && c.replace ("(bit_and x (minus C 1))");
}

/* x % 8 ? x / 8 + 1 : x / 8  ->  (x + 7) / 8, if x leaves room to add.  */
bool
ceil_div (choice &c)
{
  return c.match ("(ne (bit_and x M) 0)", "(plus (rshift x K) 1)",
		  "(rshift x K)")
	 && TYPE_UNSIGNED (c.type) && low_mask_p (c.bits ('M'))
	 && c.bits ('K') == wi::popcount (c.bits ('M'))
	 && range_of (c['x']).upper_bound () != -1
	 && c.replace ("(rshift (plus x M) K)");
}

/* x & 4 ? y | 4 : y & ~4  ->  y ^ ((x ^ y) & 4).  */
bool
copy_bit (choice &c)
{
  return c.match ("(ne|eq (bit_and x B) 0)", "(bit_ior y B)", "(bit_and y N)")
	 && types_compatible_p (c.type_of ('x'), c.type)
	 && wi::popcount (c.bits ('B')) == 1 && c.bits ('N') == ~c.bits ('B')
	 && c.replace ("(bit_xor y (bit_and (bit_xor x y) B))");
}

/* x & 4 ? x & ~4 : x | 4  ->  x ^ 4.  */
bool
toggle_bit (choice &c)
{
  return c.match ("(ne (bit_and x B) 0)", "(bit_and x N)", "(bit_ior x B)")
	 && c.bits ('N') == ~c.bits ('B') && c.replace ("(bit_xor x B)");
}

/* (unsigned) x > 255 ? ~x >> 31 & 255 : x  ->  MIN (MAX (x, 0), 255).  */
bool
clamp (choice &c)
{
  if (!c.match ("(gt (nop x) C)", "(bit_and (rshift (bit_not x) K) M)", "x")
      && !c.match ("(gt (nop x) C)", "(bit_and (bit_not (rshift x K)) M)",
		   "x"))
    return false;
  return !TYPE_UNSIGNED (c.type) && TYPE_UNSIGNED (c.type_of ('C'))
	 && TYPE_PRECISION (c.type_of ('C')) == c.width
	 && c.bits ('C') == c.bits ('M') && !wi::neg_p (c.bits ('M'))
	 && c.bits ('K') == TYPE_PRECISION (c.type_of ('K')) - 1
	 && c.replace ("(min (max x 0) M)");
}

/* x < y ? x + (y - x) / 2 : y + (x - y) / 2  ->  (x & y) + (x ^ y) / 2.  */
bool
average (choice &c)
{
  const char *from_below = "(plus x (rshift (minus y x) 1))";
  return (c.match ("(lt|le x y)", from_below,
		   "(plus y (rshift (minus x y) 1))")
	  || c.match ("(lt|le x y)", from_below,
		      "(minus x (rshift (minus x y) 1))"))
	 && TYPE_UNSIGNED (c.type)
	 && c.replace ("(plus (bit_and x y) (rshift (bit_xor x y) 1))");
}

/* x > 2047 ? x - 4096 : x  ->  x << 20 >> 20, if x has twelve bits.  */
bool
sign_extend (choice &c)
{
  if (!c.match ("(gt x C)", "(plus x D)", "x") || !low_mask_p (c.bits ('C')))
    return false;
  unsigned field = wi::popcount (c.bits ('C')) + 1;
  if (field >= c.width || c.bits ('D') != wi::mask (field, true, c.width)
      || wi::gt_p (range_of (c['x']).upper_bound (), ~c.bits ('D'),
		   TYPE_SIGN (c.type)))
    return false;
  c['K'] = build_int_cst (integer_type_node, c.width - field);
  return c.replace ("(rshift (signed (lshift (unsigned x) K)) K)");
}

/* x >= m ? x - m : x  ->  MIN (x, x - m), where the difference wraps.  */
bool
reduce_once (choice &c)
{
  return c.match ("(ge x m)", "(minus x m)", "x")
	 && c.replace ("(min (unsigned x) (minus (unsigned x) m))");
}

/* x == 7 ? 0 : x + 1  ->  (x + 1) & 7, if x stays within the ring.  */
bool
ring_step (choice &c)
{
  return c.match ("(eq x M)", "0", "(plus x 1)") && low_mask_p (c.bits ('M'))
	 && wi::geu_p (c.bits ('M') + 1, range_of (c['x']).upper_bound ())
	 && !wi::neg_p (range_of (c['x']).lower_bound (), TYPE_SIGN (c.type))
	 && c.replace ("(bit_and (plus (unsigned x) 1) M)");
}

/* x < y ? -1 : x > y  ->  (x > y) - (x < y).  */
bool
three_way (choice &c)
{
  return c.match ("(lt x y)", "-1", "(nop (gt|ne (nop? x) (nop? y)))")
	 && INTEGRAL_TYPE_P (c.type_of ('x'))
	 && c.replace ("(minus (result (gt x y)) (lt x y))");
}

/* n < 32 ? x >> n : 0  ->  x >> (n & 31) & -(n < 32), and likewise <<.  */
bool
guarded_shift (choice &c)
{
  return c.match ("(le n C)", "(lshift|rshift x (nop? n))", "0")
	 && TYPE_UNSIGNED (c.type) && TYPE_UNSIGNED (c.type_of ('n'))
	 && wi::ltu_p (c.bits ('C'), c.width)
	 && c.replace ("(bit_and (same x (bit_and n C))"
		       " (negate (result (le n C))))");
}

/* p != end ? p + 4 : p  ->  p + (p != end) * 4.  A cursor that has stopped
   may be spelt "end" as well.  */
bool
advance_pointer (choice &c)
{
  return (c.match ("(ne|lt p e)", "(pointer_plus p C)", "p")
	  || c.match ("(ne|lt p e)", "(pointer_plus p C)", "e"))
	 && c.replace ("(pointer_plus p (mult C (same p e)))");
}

/* y == 1.0 ? x : x * y  ->  x * y, and likewise for other identities.  */
bool
float_identity (choice &c)
{
  if (!c.match ("(eq y k)", "x", "(mult|rdiv|plus x y)")
      || HONOR_SNANS (c.type) || DECIMAL_FLOAT_TYPE_P (c.type))
    return false;
  return (c.same == PLUS_EXPR ? real_zerop (c['k']) : real_onep (c['k']))
	 && c.replace ("(same x y)");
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

const new_fold folds[] = {
  { "fold-abs-diff", INTEGER_TYPE, abs_diff },
  { "fold-advance-pointer", POINTER_TYPE, advance_pointer },
  { "fold-average", INTEGER_TYPE, average },
  { "fold-biased-shift", INTEGER_TYPE, biased_shift },
  { "fold-block-count", INTEGER_TYPE, block_count },
  { "fold-capped-quotient", INTEGER_TYPE, capped_quotient },
  { "fold-ceil-div", INTEGER_TYPE, ceil_div },
  { "fold-clamp", INTEGER_TYPE, clamp },
  { "fold-copy-bit", INTEGER_TYPE, copy_bit },
  { "fold-float-identity", REAL_TYPE, float_identity },
  { "fold-floor-mod", INTEGER_TYPE, floor_mod },
  { "fold-funnel-shift", INTEGER_TYPE, funnel_shift },
  { "fold-guarded-shift", INTEGER_TYPE, guarded_shift },
  { "fold-leaky-ramp", REAL_TYPE, leaky_ramp },
  { "fold-negate-if-bit", INTEGER_TYPE, negate_if_bit },
  { "fold-reduce-once", INTEGER_TYPE, reduce_once },
  { "fold-ring-step", INTEGER_TYPE, ring_step },
  { "fold-rotate-one", INTEGER_TYPE, rotate_one },
  { "fold-round-up", INTEGER_TYPE, align_up },
  { "fold-saturating-add", INTEGER_TYPE, saturating_add },
  { "fold-saturating-shift", INTEGER_TYPE, saturating_shift },
  { "fold-sign-extend", INTEGER_TYPE, sign_extend },
  { "fold-three-way", INTEGER_TYPE, three_way },
  { "fold-toggle-bit", INTEGER_TYPE, toggle_bit },
};

} // namespace

bool
try_new_folds (gcond *cond)
{
  return try_folds (folds, cond);
}
