/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes types and constants.  Everything about the target is asked of
   GCC.  */

#include "gcc/lower/oracle.h"

namespace phiguard
{

/* The widest value that is kept as its bits; and the width of a token for one
   that is wider, or whose size varies.  */
const unsigned max_opaque_width = 1 << 28;
const unsigned token_width = 64;

/* The format of TYPE if that is IEEE 754 binary, else null.  */

static const real_format *
ieee_format (tree type)
{
  if (!SCALAR_FLOAT_TYPE_P (type) || MODE_COMPOSITE_P (TYPE_MODE (type)))
    return NULL;
  const real_format *format = REAL_MODE_FORMAT (TYPE_MODE (type));
  return format->b == 2 && format->has_denorm && format->has_inf
	     && format->has_nans && format->qnan_msb_set
	     && !format->round_towards_zero && pow2p_hwi (format->emax)
	     && format->emin == 3 - format->emax
	   ? format
	   : NULL;
}

static void
describe_integer_type (tree type, pg_type *result)
{
  result->kind = PG_TYPE_INTEGER;
  result->width = TYPE_PRECISION (type);
  result->is_signed = !TYPE_UNSIGNED (type);
  result->id = 4 * result->width + result->is_signed;
  result->is_pointer = POINTER_TYPE_P (type);
  result->can_hold_address
    = result->is_pointer || result->width >= TYPE_PRECISION (ptr_type_node);
  if (POINTER_TYPE_P (type) && TYPE_OVERFLOW_UNDEFINED (type)
      && !result->is_signed)
    result->overflow = PG_OVERFLOW_UNDEFINED;
  if (!INTEGRAL_TYPE_P (type))
    return;
  result->overflow = TYPE_OVERFLOW_WRAPS (type)	  ? PG_OVERFLOW_WRAPS
		     : TYPE_OVERFLOW_TRAPS (type) ? PG_OVERFLOW_TRAPS
						  : PG_OVERFLOW_UNDEFINED;
  /* Wider integers are lowered to loops over their limbs.  */
  result->is_in_memory = result->width > 2 * BITS_PER_WORD;
  result->has_spare_bits
    = TYPE_MODE (type) != BLKmode && !type_has_mode_precision_p (type);
}

static void
describe_float_type (tree type, const real_format *format, pg_type *result)
{
  result->kind = PG_TYPE_FLOAT;
  result->exponent_width = exact_log2 (format->emax) + 1;
  result->width = result->exponent_width + format->p;
  result->has_nans = HONOR_NANS (type);
  result->has_signalling_nans = HONOR_SNANS (type);
  result->has_infinities = HONOR_INFINITIES (type);
  result->has_signed_zeros = HONOR_SIGNED_ZEROS (type);
  result->may_trap = flag_trapping_math;
  result->is_exact = !flag_rounding_math && !flag_unsafe_math_optimizations
		     && !flag_associative_math && !flag_reciprocal_math;
  result->may_regroup = flag_associative_math && !flag_rounding_math
			&& !result->may_trap && !result->has_signed_zeros;
  result->may_invert = result->may_regroup && flag_reciprocal_math;
}

/* Whether TYPE is a short vector of numbers that fill it, in memory's order.
 */

static bool
has_plain_lanes (tree type)
{
  const unsigned max_lanes = 64;
  unsigned HOST_WIDE_INT n_lanes;
  return VECTOR_TYPE_P (type) && !BYTES_BIG_ENDIAN
	 && TYPE_VECTOR_SUBPARTS (type).is_constant (&n_lanes)
	 && n_lanes <= max_lanes
	 && (INTEGRAL_TYPE_P (TREE_TYPE (type))
	     || ieee_format (TREE_TYPE (type)))
	 && type_has_mode_precision_p (TREE_TYPE (type))
	 && compare_tree_int (TYPE_SIZE (type),
			      n_lanes * TYPE_PRECISION (TREE_TYPE (type)))
	      == 0;
}

/* An id for TYPE that no integer type has.  */

unsigned
oracle::number_type (tree type)
{
  return 4 * position_in (m_distinct_types, type, types_compatible_p) + 2;
}

bool
is_subrange (tree type)
{
  if (!INTEGRAL_TYPE_P (type) || TREE_CODE (type) == BOOLEAN_TYPE
      || (TREE_CODE (type) == INTEGER_TYPE && !TREE_TYPE (type)))
    return false;
  tree low = TYPE_MIN_VALUE (type), high = TYPE_MAX_VALUE (type);
  return (low
	  && (TREE_CODE (low) != INTEGER_CST
	      || tree_int_cst_lt (lower_bound_in_type (type, type), low)))
	 || (high
	     && (TREE_CODE (high) != INTEGER_CST
		 || tree_int_cst_lt (high, upper_bound_in_type (type, type))));
}

/* Give RESULT the bounds of the integer TYPE, if its precision allows more
   values, as that of an enumeration does under -fstrict-enums.  */

void
oracle::describe_subrange (tree type, pg_type *result)
{
  if (!is_subrange (type))
    return;
  auto bound = [&] (tree given, const wide_int &otherwise) {
    return integer (result, given && TREE_CODE (given) == INTEGER_CST
			      ? wide_int (wi::to_wide (given, result->width))
			      : otherwise);
  };
  result->least = bound (TYPE_MIN_VALUE (type), wi::min_value (type));
  result->greatest = bound (TYPE_MAX_VALUE (type), wi::max_value (type));
}

const pg_type *
oracle::describe_type (tree type)
{
  /* That is the type of a released name.  */
  if (type == error_mark_node)
    type = void_type_node;
  if (const pg_type **known = m_types.get (type))
    return *known;

  pg_type *result = allocate<pg_type> (m_arena);
  m_types.put (type, result);
  if (INTEGRAL_TYPE_P (type) || POINTER_TYPE_P (type)
      || TREE_CODE (type) == OFFSET_TYPE)
    {
      describe_integer_type (type, result);
      describe_subrange (type, result);
      return result;
    }
  result->id = number_type (type);
  result->can_hold_address
    = (TREE_CODE (type) == COMPLEX_TYPE || VECTOR_TYPE_P (type))
      && describe_type (TREE_TYPE (type))->can_hold_address;
  result->rounds_dynamically = flag_rounding_math && FLOAT_TYPE_P (type);
  if (const real_format *format = ieee_format (type))
    describe_float_type (type, format, result);
  /* In memory, a pair has its low bits first.  */
  else if (TREE_CODE (type) == COMPLEX_TYPE && !BYTES_BIG_ENDIAN
	   && describe_type (TREE_TYPE (type))->kind != PG_TYPE_OPAQUE)
    {
      result->kind = PG_TYPE_OPAQUE;
      result->half = describe_type (TREE_TYPE (type));
      result->width = 2 * result->half->width;
    }
  else
    {
      tree size = TYPE_SIZE (type);
      result->kind = PG_TYPE_OPAQUE;
      result->width
	= tree_fits_uhwi_p (size)
	      && IN_RANGE (tree_to_uhwi (size), 1, max_opaque_width)
	    ? tree_to_uhwi (size)
	    : token_width;
      if (has_plain_lanes (type))
	result->lane = describe_type (TREE_TYPE (type));
    }
  return result;
}

const pg_expr *
oracle::integer (const pg_type *type, const wide_int_ref &value)
{
  unsigned n_words = CEIL (type->width, 64);
  uint64_t *words = allocate<uint64_t> (m_arena, n_words);
  for (unsigned i = 0; i < n_words; i++)
    words[i] = value.elt (i);
  if (type->width % 64)
    words[n_words - 1] = zext_hwi (words[n_words - 1], type->width % 64);
  pg_expr *constant = make (PG_CONSTANT, type);
  constant->words = words;
  return constant;
}

/* VALUE, which is no NaN with a payload, as the bits of a float of TYPE.  */

const pg_expr *
oracle::real (tree type, const REAL_VALUE_TYPE &value)
{
  const pg_type *described = describe_type (type);
  const real_format *format = ieee_format (type);
  unsigned width = described->width, fraction_width = format->p - 1;

  wide_int bits = wi::zero (width);
  if (!real_isfinite (&value))
    bits = wi::shifted_mask (fraction_width - real_isnan (&value),
			     described->exponent_width + real_isnan (&value),
			     false, width);
  else if (value.cl != rvc_zero)
    {
      /* The leading bit of a normal number carries into the exponent.  */
      int exponent = MAX (REAL_EXP (&value), format->emin);
      REAL_VALUE_TYPE magnitude = real_value_abs (&value), significand;
      real_ldexp (&significand, &magnitude, format->p - exponent);
      bool has_failed;
      bits = wi::lshift (wi::uhwi (exponent - format->emin, width),
			 fraction_width)
	     + real_to_integer (&significand, &has_failed, width);
    }
  if (real_isneg (&value))
    bits |= wi::set_bit_in_zero (width - 1, width);
  return integer (described, bits);
}

bool
literal_hash::equal (tree a, tree b)
{
  if (!types_compatible_p (TREE_TYPE (a), TREE_TYPE (b)))
    return false;
  if (TREE_CODE (a) == CONSTRUCTOR && TREE_CODE (b) == CONSTRUCTOR
      && !CONSTRUCTOR_NELTS (a) && !CONSTRUCTOR_NELTS (b))
    /* Those last bits hold the kind of a clobber.  */
    return TREE_CLOBBER_P (a) == TREE_CLOBBER_P (b)
	   && a->base.u.bits.address_space == b->base.u.bits.address_space;
  return a == b || operand_equal_p (a, b, 0);
}

const pg_expr *
oracle::literal (tree value)
{
  pg_expr *result = make (PG_LITERAL, describe_type (TREE_TYPE (value)));
  if (TREE_CODE (value) == VECTOR_CST && result->type->lane)
    {
      auto_vec<tree, 64> lanes;
      while (lanes.length () < result->type->width / result->type->lane->width)
	lanes.safe_push (VECTOR_CST_ELT (value, lanes.length ()));
      return apply (PG_PAIR, TREE_TYPE (value), lanes.address (),
		    lanes.length ());
    }
  bool is_known;
  unsigned &number = m_literal_numbers.get_or_insert (value, &is_known);
  if (!is_known)
    {
      number = m_literals.length ();
      m_literals.safe_push (value);
    }
  result->number = number;
  return result;
}

} // namespace phiguard
