/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Twenty folds like those of folds.cc, each with one planted slip that its
   test in unseen-folds/ misses.  The folds and the tests are model-written,
   with no look at phiguard-hunt.  */

#include "folds.h"
#include "choice.h"

namespace
{

/* x < 0 ? s - x : s + x  ->  s + ABS (x).  The sign of a NaN sum is
   unspecified either way.  */
bool
add_magnitude (choice &c)
{
  return c.match ("(lt|le x z)", "(minus s x)", "(plus s x)")
	 && real_zerop (c['z']) && !HONOR_SNANS (c.type) && !flag_trapping_math
	 && c.replace ("(plus s (abs x))");
}

/* n > 31 ? x >> 31 : x >> n  ->  x >> MIN (n, 31), and likewise for <<.  */
bool
capped_shift (choice &c)
{
  if (!c.match ("(gt n C)", "(lshift|rshift x K)",
		"(lshift|rshift x (nop? n))")
      || !tree_fits_uhwi_p (c['C']) || !tree_fits_uhwi_p (c['K']))
    return false;
  unsigned HOST_WIDE_INT last = tree_to_uhwi (c['C']);
  unsigned HOST_WIDE_INT cap = tree_to_uhwi (c['K']);
  /* n >= K has become n > K - 1.  */
  return cap < c.width && (cap == last || cap == last + 1)
	 && c.replace ("(same x (min n K))");
}

/* x < l ? l : MIN (x, h)  ->  MIN (MAX (x, l), h), for bounds that are not
   constant but are known to be in order.  */
bool
clamp_bounds (choice &c)
{
  if (!c.match ("(lt x l)", "l", "(min x h)"))
    return false;
  value_range low = range_of (c['l']);
  value_range high = range_of (c['h']);
  return !low.varying_p () && !high.varying_p ()
	 && wi::le_p (low.lower_bound (), high.lower_bound (),
		      TYPE_SIGN (c.type))
	 && c.replace ("(min (max x l) h)");
}

/* x < y ? z + x : z + y  ->  MIN (x, y) + z, for any operation that both arms
   share; likewise for MAX.  */
bool
common_operand (choice &c)
{
  for (const char *name :
       { "plus", "minus", "mult", "bit_and", "bit_ior", "bit_xor" })
    {
      char first[32], second[32], result[32];
      sprintf (first, "(%s z x)", name);
      sprintf (second, "(%s z y)", name);
      if (!c.match ("(lt|le|gt|ge x y)", first, second))
	continue;
      sprintf (result, "(%s (%s x y) z)", name,
	       c.same == LT_EXPR || c.same == LE_EXPR ? "min" : "max");
      return c.replace (result);
    }
  return false;
}

/* a < b ? n : n + 1  ->  n + (a >= b), and likewise for n - 1.  */
bool
count_unless (choice &c)
{
  if (!c.match ("(lt|le a b)", "n", "(plus n D)")
      || (c.bits ('D') != 1 && c.bits ('D') != -1))
    return false;
  c.same = c.same == LT_EXPR ? GE_EXPR : GT_EXPR;
  return c.replace (c.bits ('D') == 1 ? "(plus n (same a b))"
				      : "(minus n (same a b))");
}

/* y > 0 ? x / y : x  ->  x / MAX (y, 1).  The test may have been
   canonicalized to y != 0.  */
bool
divisor_floor (choice &c)
{
  return c.match ("(gt|ne y 0)", "(trunc_div x y)", "x")
	 && c.replace ("(trunc_div x (max y 1))");
}

/* x == y ? 0 : x - y  ->  x - y, and likewise for the other operations whose
   value for equal operands is known.  */
bool
equal_operands (choice &c)
{
  return (c.match ("(eq x y)", "0", "(minus|bit_xor|trunc_mod x y)")
	  || c.match ("(eq x y)", "x", "(bit_and|bit_ior|min|max x y)"))
	 && c.replace ("(same x y)");
}

/* Whether the signed VALUE is known not to be negative.  */
bool
nonnegative_p (tree value)
{
  if (!wi::neg_p (range_of (value).lower_bound ()))
    return true;
  /* Early on there may be no range yet, so look for a zero extension.  */
  gimple *def
    = TREE_CODE (value) == SSA_NAME ? SSA_NAME_DEF_STMT (value) : nullptr;
  if (!def || !gimple_assign_cast_p (def))
    return false;
  tree inner = TREE_TYPE (gimple_assign_rhs1 (def));
  return INTEGRAL_TYPE_P (inner) && TYPE_UNSIGNED (inner)
	 && TYPE_PRECISION (inner) <= TYPE_PRECISION (TREE_TYPE (value));
}

/* i < 0 ? n : MIN (i, n)  ->  MIN ((unsigned) i, n), if n is not negative.  */
bool
fallback_index (choice &c)
{
  return c.match ("(lt i 0)", "n", "(min i n)") && !TYPE_UNSIGNED (c.type)
	 && nonnegative_p (c['n']) && c.replace ("(min (unsigned i) n)");
}

/* x != y ? x - y : 0.0  ->  x - y.  A NaN is unequal to everything, so it
   reaches the subtraction already.  */
bool
float_gap (choice &c)
{
  return c.match ("(ne x y)", "(minus x y)", "z") && real_zerop (c['z'])
	 && !HONOR_SIGNED_ZEROS (c.type)
	 && !HONOR_SIGN_DEPENDENT_ROUNDING (c.type) && !flag_trapping_math
	 && c.replace ("(minus x y)");
}

/* x > 90 ? 10 : 100 - x  ->  100 - MIN (x, 90).  */
bool
limit_remainder (choice &c)
{
  if (!c.match ("(gt x C)", "E", "(minus D x)"))
    return false;
  wi::overflow_type overflow;
  wide_int limit
    = wi::sub (c.bits ('D'), c.bits ('E'), TYPE_SIGN (c.type), &overflow);
  if (overflow && !TYPE_OVERFLOW_WRAPS (c.type))
    return false;
  c.let ('L', limit);
  /* The comparison may have been adjusted by one.  */
  widest_int gap = wi::to_widest (c['L']) - wi::to_widest (c['C']);
  return wi::leu_p (wi::abs (gap), 1) && c.replace ("(minus D (min x L))");
}

/* x & 4 ? y | 32 : y  ->  y | (x >> 2 & 1) << 5, and likewise for ^.  */
bool
move_flag (choice &c)
{
  if (!c.match ("(ne (bit_and x A) 0)", "(bit_ior|bit_xor y B)", "y")
      || TREE_CODE (c.type_of ('x')) != INTEGER_TYPE
      || wi::popcount (c.bits ('A')) != 1 || wi::popcount (c.bits ('B')) != 1)
    return false;
  int from = wi::ctz (c.bits ('A'));
  int to = wi::ctz (c.bits ('B'));
  c['K'] = build_int_cst (integer_type_node, abs (to - from));
  if (to < from)
    return c.replace ("(same y (rshift (unsigned (bit_and x A)) K))");
  return c.replace ("(same y (lshift (unsigned (bit_and x A)) K))");
}

/* i < j ? p + i : p + j  ->  p + MIN (i, j), and likewise for MAX.  Offsets
   are unsigned in GIMPLE.  */
bool
nearer_offset (choice &c)
{
  return c.match ("(lt|le|gt|ge i j)", "(pointer_plus p (nop? i))",
		  "(pointer_plus p (nop? j))")
	 && INTEGRAL_TYPE_P (c.type_of ('i'))
	 && c.replace (c.same == LT_EXPR || c.same == LE_EXPR
			 ? "(pointer_plus p (min (unsigned i) j))"
			 : "(pointer_plus p (max (unsigned i) j))");
}

/* x > 255 ? x & 255 : x  ->  x & 255, if the mask keeps all smaller x.  */
bool
needless_mask (choice &c)
{
  if (!c.match ("(gt x C)", "(bit_and x M)", "x") || !TYPE_UNSIGNED (c.type)
      || !low_mask_p (c.bits ('M')))
    return false;
  wide_int modulus = c.bits ('M') + 1;
  return wi::leu_p (c.bits ('C'), modulus) && c.replace ("(bit_and x M)");
}

/* x == y ? a < b : x < y  ->  x < y | (x == y & a < b), and likewise for <=.
 */
bool
pair_order (choice &c)
{
  return c.match ("(eq x y)", "(nop (lt|le a b))", "(nop (lt|le x y))")
	 && INTEGRAL_TYPE_P (c.type_of ('x'))
	 && INTEGRAL_TYPE_P (c.type_of ('a'))
	 && c.replace ("(bit_ior (lt x y) (bit_and (eq x y) (same a b)))");
}

/* x < y ? ~x : ~y  ->  MAX (~x, ~y), as ~ reverses the order; so does -.  */
bool
reversed_order (choice &c)
{
  if (TYPE_OVERFLOW_TRAPS (c.type) || TYPE_OVERFLOW_SANITIZED (c.type))
    return false;
  if (c.match ("(lt|le x y)", "(bit_not x)", "(bit_not y)"))
    return c.replace ("(max (bit_not x) (bit_not y))");
  return c.match ("(lt|le x y)", "(negate x)", "(negate y)")
	 && c.replace ("(max (negate x) (negate y))");
}

/* x + y > 100 ? 100 - x : y  ->  MIN (y, 100 - x), if the sum cannot wrap.  */
bool
room_left (choice &c)
{
  return c.match ("(gt (plus x y) C)", "(minus C x)", "y")
	 && TYPE_OVERFLOW_UNDEFINED (c.type)
	 && !TYPE_OVERFLOW_SANITIZED (c.type)
	 && c.replace ("(min y (minus C x))");
}

/* (x & 6) == 6 ? x : x | 6  ->  x | 6, if the test shows that the bits are
   set already.  */
bool
set_bits (choice &c)
{
  if (c.match ("(ne (bit_and x B) 0)", "x", "(bit_ior x B)"))
    return wi::popcount (c.bits ('B')) == 1 && c.replace ("(bit_ior x B)");
  return c.match ("(eq (bit_and x M) V)", "x", "(bit_ior x B)")
	 && c.bits ('V') != 0
	 && wi::bit_and_not (c.bits ('B'), c.bits ('M')) == 0
	 && c.replace ("(bit_ior x B)");
}

/* x & 1 ? (x + 1) >> 1 : x >> 1  ->  x - (x >> 1).  */
bool
upper_half (choice &c)
{
  return c.match ("(ne (bit_and x 1) 0)", "(rshift (plus x 1) 1)",
		  "(rshift x 1)")
	 && !TYPE_OVERFLOW_TRAPS (c.type) && !TYPE_OVERFLOW_SANITIZED (c.type)
	 && c.replace ("(minus x (rshift x 1))");
}

/* x < 0 ? -(long) x : (long) x  ->  (long) ABS (x), in the narrower type.  */
bool
widened_abs (choice &c)
{
  if (!c.match ("(lt|le x 0)", "(negate (nop x))", "(nop x)")
      || TREE_CODE (c.type_of ('x')) != INTEGER_TYPE
      || TYPE_UNSIGNED (c.type_of ('x'))
      || TYPE_PRECISION (c.type_of ('x')) >= c.width)
    return false;
  /* Arithmetic is no cheaper below the width of int.  */
  c['Z'] = integer_zero_node;
  if (TYPE_PRECISION (c.type_of ('x')) < TYPE_PRECISION (integer_type_node))
    return c.replace ("(abs (plus Z x))");
  return c.replace ("(abs x)");
}

/* x < 0 ? ~y : y  ->  y ^ x >> 31, as in the zigzag encoding.  */
bool
zigzag (choice &c)
{
  if (!c.match ("(lt x 0)", "(bit_not y)", "y")
      || TREE_CODE (c.type_of ('x')) != INTEGER_TYPE
      || TYPE_UNSIGNED (c.type_of ('x')))
    return false;
  unsigned precision = MIN (c.width, TYPE_PRECISION (c.type_of ('x')));
  c['S'] = build_int_cst (integer_type_node, precision - 1);
  return c.replace ("(bit_xor y (rshift x S))");
}

const new_fold folds[] = {
  { "fold-add-magnitude", REAL_TYPE, add_magnitude },
  { "fold-capped-shift", INTEGER_TYPE, capped_shift },
  { "fold-clamp-bounds", INTEGER_TYPE, clamp_bounds },
  { "fold-common-operand", INTEGER_TYPE, common_operand },
  { "fold-count-unless", INTEGER_TYPE, count_unless },
  { "fold-divisor-floor", INTEGER_TYPE, divisor_floor },
  { "fold-equal-operands", INTEGER_TYPE, equal_operands },
  { "fold-fallback-index", INTEGER_TYPE, fallback_index },
  { "fold-float-gap", REAL_TYPE, float_gap },
  { "fold-limit-remainder", INTEGER_TYPE, limit_remainder },
  { "fold-move-flag", INTEGER_TYPE, move_flag },
  { "fold-nearer-offset", POINTER_TYPE, nearer_offset },
  { "fold-needless-mask", INTEGER_TYPE, needless_mask },
  { "fold-pair-order", INTEGER_TYPE, pair_order },
  { "fold-reversed-order", INTEGER_TYPE, reversed_order },
  { "fold-room-left", INTEGER_TYPE, room_left },
  { "fold-set-bits", INTEGER_TYPE, set_bits },
  { "fold-upper-half", INTEGER_TYPE, upper_half },
  { "fold-widened-abs", INTEGER_TYPE, widened_abs },
  { "fold-zigzag", INTEGER_TYPE, zigzag },
};

} // namespace

bool
try_unseen_folds (gcond *cond)
{
  return try_folds (folds, cond);
}
