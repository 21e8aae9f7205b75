/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Seeded random types and constants.  */

#include "folding.h"

#include "target.h"

bool wants_wide_integers;

static uint64_t
random_word ()
{
  /* Marsaglia's xorshift.  */
  static uint64_t state = 106534;
  state ^= state << 13;
  state ^= state >> 7;
  return state ^= state << 17;
}

unsigned
random_below (unsigned limit)
{
  return (random_word () >> 16) % limit;
}

bool
has_wide_integers ()
{
#if BUILDING_GCC_MAJOR >= 14
  bitint_info info;
  return targetm.c.bitint_type_info (129, &info);
#else
  return false;
#endif
}

tree
random_integer_type ()
{
#if BUILDING_GCC_MAJOR >= 14
  static const unsigned wide_precisions[]
    = { 129, 135, 192, 255, 256, 257, 500 };
  if (wants_wide_integers)
    {
      unsigned precision
	= wide_precisions[random_below (ARRAY_SIZE (wide_precisions))];
      return build_bitint_type (precision, random_below (2));
    }
#endif
  static const unsigned precisions[]
    = { 1, 2, 3, 7, 8, 8, 16, 31, 32, 32, 33, 64, 64, 65, 127, 128 };
  unsigned precision = precisions[random_below (ARRAY_SIZE (precisions))];
  return build_nonstandard_integer_type (MIN (precision, MAX_FIXED_MODE_SIZE),
					 random_below (2));
}

tree
random_float_type ()
{
  const tree types[]
    = { float_type_node, double_type_node, long_double_type_node,
	float16_type_node, float128_type_node };
  tree type = types[random_below (ARRAY_SIZE (types))];
  return type && !MODE_COMPOSITE_P (TYPE_MODE (type)) ? type : float_type_node;
}

static wide_int
random_bits (unsigned precision)
{
  wide_int any = wi::zero (precision);
  for (unsigned low = 0; low < precision; low += 64)
    any |= wi::lshift (wi::uhwi (random_word (), precision), low);
  wide_int bit = wi::set_bit_in_zero (random_below (precision), precision);
  wide_int small = wi::shwi ((int) random_below (9) - 4, precision);
  const wide_int choices[] = { wi::zero (precision),
			       wi::minus_one (precision),
			       small,
			       small,
			       wi::min_value (precision, SIGNED),
			       wi::max_value (precision, SIGNED),
			       bit,
			       bit - 1,
			       -bit,
			       any,
			       any };
  return choices[random_below (ARRAY_SIZE (choices))];
}

static REAL_VALUE_TYPE
random_magnitude (tree type)
{
  const real_format *format = REAL_MODE_FORMAT (TYPE_MODE (type));
  const int exponents[] = {
    0, 0, 0, 0, -format->p, format->emin - format->p, format->emax - format->p
  };
  REAL_VALUE_TYPE value, significand;
  switch (random_below (flag_signaling_nans ? 12 : 10))
    {
    case 0:
      return dconst0;
    case 1:
      real_inf (&value);
      return value;
    case 2:
      real_nan (&value, "", 1, TYPE_MODE (type));
      return value;
    case 10:
    case 11:
      real_nan (&value, random_below (2) ? "" : "1", 0, TYPE_MODE (type));
      return value;
    default:
      real_from_integer (&significand, VOIDmode, random_bits (format->p),
			 UNSIGNED);
      real_ldexp (&value, &significand,
		  exponents[random_below (ARRAY_SIZE (exponents))]);
      return real_value_truncate (TYPE_MODE (type), value);
    }
}

tree
random_constant (tree type)
{
  if (!SCALAR_FLOAT_TYPE_P (type))
    return wide_int_to_tree (type, random_bits (TYPE_PRECISION (type)));
  REAL_VALUE_TYPE value = random_magnitude (type);
  return build_real (type,
		     random_below (2) ? value : real_value_negate (&value));
}

wide_int
float_bits (tree value)
{
  machine_mode mode = TYPE_MODE (TREE_TYPE (value));
  const real_format *format = REAL_MODE_FORMAT (mode);
  unsigned size = int_size_in_bytes (TREE_TYPE (value));
  unsigned char bytes[16];
  native_encode_expr (value, bytes, size);
  wide_int stored = wi::from_buffer (bytes, size);

  unsigned fraction_width = format->p - 1;
  unsigned exponent_width = exact_log2 (format->emax) + 1;
  wide_int sign_and_exponent
    = wi::lrshift (stored, format->signbit_ro - exponent_width);
  return wide_int::from (wi::lshift (sign_and_exponent, fraction_width)
			   | wi::zext (stored, fraction_width),
			 1 + exponent_width + fraction_width, UNSIGNED);
}
