/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The language and flags of one compile.  */

#ifndef PHIGUARD_DIALECT_H
#define PHIGUARD_DIALECT_H

#include <stdbool.h>
#include <stdint.h>
#include <glib.h>

/* What a compiler can do, beyond the needs of types.h.  */
enum ability
{
  CAN_COUNT_ZEROS = 1 << 16,
  CAN_USE_X87 = 1 << 17,
  /* Its plugin has stop-after=, which those before 0.4.0 lack.  */
  CAN_STOP_EARLY = 1 << 18
};

enum
{
  MAX_FLAGS = 64
};

struct dialect
{
  /* The needs that it meets.  */
  unsigned offers;
  bool favours_floats;
  /* The function that all in the compile are variants of, or null.  */
  const struct excerpt *origin;
  /* The first is the level of optimisation; the others may be dropped.  */
  const char *flags[MAX_FLAGS];
  unsigned n_flags;
};

/* The dialect of batch NUMBER, for a compiler with ABILITIES.  */
struct dialect dialect_pick (uint64_t seed, unsigned number,
			     unsigned abilities);

/* The same for variants of ORIGIN.  At TURN 0, it has just the options of the
   test.  */
struct dialect dialect_of_origin (const struct excerpt *origin, unsigned turn,
				  uint64_t roll);

bool dialect_has_flag (const struct dialect *dialect, const char *flag);

/* DIALECT without its flag INDEX.  */
struct dialect dialect_without_flag (const struct dialect *dialect,
				     unsigned index);

/* DIALECT with C for its language.  */
struct dialect dialect_in_c (const struct dialect *dialect);

/* Add the options for DIALECT to OPTIONS.  */
void dialect_add_options (const struct dialect *dialect,
			  GStrvBuilder *options);

#endif
