/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of types.  */

#include "tools/hunt/types.h"

#include <string.h>

#include "tools/hunt/genome.h"

unsigned
need_named (const char *name)
{
  static const char *const names[]
    = { "int",	     "plain",	"float",  "pointer", "vector", "complex",
	"arith",     "scalar",	"sums",	  "bitwise", "labels", "cxx",
	"spaceship", "segment", "int128", "bitint" };
  for (unsigned i = 0; i < G_N_ELEMENTS (names); i++)
    if (!strcmp (name, names[i]))
      return 1U << i;
  return 0;
}

enum
{
  NUMBER = NEED_ARITH | NEED_SCALAR | NEED_SUMS,
  INTEGER = NUMBER | NEED_INT | NEED_BITWISE,
  WIDE = INTEGER | NEED_LABELS,
  PLAIN = WIDE | NEED_PLAIN,
  REAL = NUMBER | NEED_FLOAT,
  VECTOR = NEED_VECTOR | NEED_SUMS,
  COMPLEX = NEED_COMPLEX | NEED_SUMS
};

/* An integer type, with a sign and without.  */
#define BOTH(SIGNED, UNSIGNED, OFFERS, NEEDS, WEIGHT, PRECISION)              \
  {                                                                           \
    SIGNED, OFFERS, NEEDS, WEIGHT, PRECISION, true, UNSIGNED, SIGNED, NULL, 0 \
  },                                                                          \
  {                                                                           \
    UNSIGNED, OFFERS, NEEDS, WEIGHT, PRECISION, false, UNSIGNED, SIGNED,      \
      NULL, 0                                                                 \
  }

static const struct type types[] = {
  BOTH ("int", "unsigned", PLAIN, 0, 36, 32),
  BOTH ("signed char", "unsigned char", PLAIN, 0, 10, 8),
  BOTH ("short", "unsigned short", PLAIN, 0, 6, 16),
  BOTH ("long long", "unsigned long long", PLAIN, 0, 12, 64),
  BOTH ("__int128", "unsigned __int128", PLAIN, NEED_INT128, 2, 128),
  BOTH ("_BitInt (2)", "unsigned _BitInt (2)", INTEGER, NEED_BITINT, 2, 2),
  BOTH ("_BitInt (13)", "unsigned _BitInt (13)", WIDE, NEED_BITINT, 2, 13),
  BOTH ("_BitInt (40)", "unsigned _BitInt (40)", WIDE, NEED_BITINT, 1, 40),
  BOTH ("_BitInt (200)", "unsigned _BitInt (200)", WIDE, NEED_BITINT, 2, 200),
  { "_Bool", INTEGER, 0, 6, 1, false, "unsigned char", "signed char", NULL,
    0 },
  { "double", REAL, .weight = 14 },
  { "float", REAL, .weight = 8 },
  { "long double", REAL, .weight = 3 },
  { "address", NEED_POINTER | NEED_SCALAR, .weight = 8 },
  { "v4si", VECTOR | NEED_BITWISE, .weight = 2, .lane = "int", .n_lanes = 4 },
  { "v8qi", VECTOR | NEED_BITWISE, .weight = 1, .lane = "unsigned char",
    .n_lanes = 8 },
  { "v4sf", VECTOR, .weight = 1, .lane = "float", .n_lanes = 4 },
  { "_Complex unsigned", COMPLEX, .weight = 1, .lane = "unsigned",
    .n_lanes = 2 },
};

const struct type *
type_spelt (const char *spelling)
{
  for (unsigned i = 0; i < G_N_ELEMENTS (types); i++)
    if (!strcmp (types[i].spelling, spelling))
      return &types[i];
  g_assert_not_reached ();
}

const struct type *
type_pick (uint64_t roll, unsigned wanted, unsigned available)
{
  unsigned total = 0;
  for (unsigned i = 0; i < G_N_ELEMENTS (types); i++)
    total += types[i].weight;
  for (;; next_random (&roll))
    {
      const struct type *type = types;
      for (uint64_t rest = roll % total; rest >= type->weight; type++)
	rest -= type->weight;
      if (!(wanted & ~type->offers) && !(type->needs & ~available))
	return type;
    }
}

const struct type *
type_pick_partner (uint64_t roll, const struct type *first, unsigned available)
{
  static const char *const narrow[]
    = { "signed char", "unsigned char", "short", "unsigned short" };
  uint64_t rest = roll / 4;
  if (roll % 4 == 1 && first->as_signed)
    return type_spelt (first->is_signed ? first->as_unsigned
					: first->as_signed);
  if (roll % 4 == 1 && (first->offers & NEED_FLOAT))
    return type_pick (rest, NEED_FLOAT, available);
  if (roll % 4 == 2)
    return type_spelt (narrow[rest % G_N_ELEMENTS (narrow)]);
  return type_pick (rest, NEED_INT, available);
}
