/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The types of the functions that are written, and what each allows.  */

#ifndef PHIGUARD_TYPES_H
#define PHIGUARD_TYPES_H

#include <stdbool.h>
#include <stdint.h>
#include <glib.h>

/* What a form of the grammar may ask for, by these names in lower case.  */
enum need
{
  /* Of the type T.  A plain integer is no _Bool or _BitInt.  */
  NEED_INT = 1 << 0,
  NEED_PLAIN = 1 << 1,
  NEED_FLOAT = 1 << 2,
  NEED_POINTER = 1 << 3,
  NEED_VECTOR = 1 << 4,
  NEED_COMPLEX = 1 << 5,
  NEED_ARITH = 1 << 6,
  NEED_SCALAR = 1 << 7,
  NEED_SUMS = 1 << 8,
  NEED_BITWISE = 1 << 9,
  /* An integer of at least 8 bits, so that the labels of a switch differ.  */
  NEED_LABELS = 1 << 10,
  /* Of the compiler and its language.  */
  NEED_CXX = 1 << 11,
  NEED_SPACESHIP = 1 << 12,
  NEED_SEGMENT = 1 << 13,
  NEED_INT128 = 1 << 14,
  NEED_BITINT = 1 << 15
};

/* The need called NAME, or 0.  */
unsigned need_named (const char *name);

struct type
{
  const char *spelling;
  /* The needs that it meets, and those that it has.  */
  unsigned offers, needs;
  /* How often it is chosen.  */
  unsigned weight;
  unsigned precision;
  bool is_signed;
  /* For an integer, its spelling without and with a sign.  */
  const char *as_unsigned, *as_signed;
  /* For a vector or a complex type, the spelling and number of its parts.  */
  const char *lane;
  unsigned n_lanes;
};

/* The type with SPELLING, which must be one.  */
const struct type *type_spelt (const char *spelling);

/* The type that ROLL picks among those that offer all of WANTED, and need no
   more than AVAILABLE.  A roll of 0 picks the plainest.  */
const struct type *type_pick (uint64_t roll, unsigned wanted,
			      unsigned available);

/* A second type to go with FIRST.  */
const struct type *type_pick_partner (uint64_t roll, const struct type *first,
				      unsigned available);

#endif
