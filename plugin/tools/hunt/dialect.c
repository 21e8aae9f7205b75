/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Picks the flags that bear on the guarded passes.  */

#include "tools/hunt/dialect.h"

#include "tools/hunt/excerpt.h"
#include "tools/hunt/genome.h"
#include "tools/hunt/types.h"

enum
{
  ONLY_CXX = NEED_CXX | NEED_SPACESHIP,
  ONLY_C = NEED_BITINT | NEED_SEGMENT
};

static const struct
{
  const char *flag;
  /* Of 16 batches.  */
  unsigned share, needs;
} extras[] = {
  { "-mlzcnt", 8, CAN_COUNT_ZEROS },
  { "-mbmi", 8, CAN_COUNT_ZEROS },
  { "-mpopcnt", 6, CAN_COUNT_ZEROS },
  { "-fallow-store-data-races", 4, 0 },
  { "-fwrapv", 2, 0 },
  { "-ftrapv", 2, 0 },
  { "-fno-strict-aliasing", 1, 0 },
  { "-fnon-call-exceptions", 4, NEED_CXX },
  { "-g", 3, 0 },
  /* These let more shapes last until the guarded passes see them.  */
  { "-fno-tree-forwprop", 2, 0 },
  { "-fno-tree-vrp", 1, 0 },
  { "-fno-tree-ccp", 1, 0 },
  { "-fno-tree-fre", 1, 0 },
  { "-fno-tree-dse", 2, 0 },
  { "-fno-tree-dominator-opts", 1, 0 },
  { "-fno-tree-sink", 4, 0 },
  { "-fno-tree-pre", 3, 0 },
  { "-fno-thread-jumps", 4, 0 },
  { "--param=logical-op-non-short-circuit=0", 3, 0 },
};

static void
add_flag (struct dialect *dialect, const char *flag)
{
  g_assert (dialect->n_flags < MAX_FLAGS);
  dialect->flags[dialect->n_flags++] = flag;
}

/* The sets of these take turns.  */

static void
add_float_flags (struct dialect *dialect, unsigned number, uint64_t *state)
{
  static const char *const lenient[]
    = { "-fno-signed-zeros", "-fno-trapping-math", "-ffinite-math-only" };
  static const char *const strict[]
    = { "-fsignaling-nans", "-frounding-math", "-mfpmath=387" };
  for (unsigned i = 0; i < G_N_ELEMENTS (lenient); i++)
    if (number >> i & 1)
      add_flag (dialect, lenient[i]);
  if (next_random (state) % 4 == 0)
    add_flag (
      dialect,
      strict[next_random (state) % (dialect->offers & CAN_USE_X87 ? 3 : 2)]);
}

struct dialect
dialect_pick (uint64_t seed, unsigned number, unsigned abilities)
{
  /* These take turns, so that even a short hunt has each.  */
  static const char *const levels[]
    = { "-O2", "-O2", "-O1", "-O3", "-O2", "-Os", "-O2" };
  bool is_cxx = number % 5 == 4 && (abilities & NEED_CXX);
  struct dialect dialect = { abilities & ~(is_cxx ? ONLY_C : ONLY_CXX),
			     .favours_floats = number % 3 == 2 };
  add_flag (&dialect, levels[number % G_N_ELEMENTS (levels)]);

  uint64_t state = mix (seed, number);
  add_float_flags (&dialect, number, &state);
  for (unsigned i = 0; i < G_N_ELEMENTS (extras); i++)
    if (next_random (&state) % 16 < extras[i].share
	&& !(extras[i].needs & ~dialect.offers))
      add_flag (&dialect, extras[i].flag);
  return dialect;
}

struct dialect
dialect_of_origin (const struct excerpt *origin, unsigned turn, uint64_t roll)
{
  /* Each changes what a fold may assume, or when the passes meet it.  */
  static const char *const others[]
    = { "-fsigned-zeros",	 "-fno-finite-math-only",
	"-ftrapping-math",	 "-fsignaling-nans",
	"-frounding-math",	 "-fno-allow-store-data-races",
	"-fnon-call-exceptions", "-g",
	"-fno-tree-forwprop",	 "-fno-tree-vrp",
	"-fno-tree-fre",	 "--param=logical-op-non-short-circuit=0" };
  static const char *const levels[] = { "-O1", "-O2", "-O3", "-Os" };
  struct dialect dialect
    = { origin->test->is_cxx ? NEED_CXX : 0, .origin = origin };
  add_flag (&dialect, "-O2");
  for (char **option = origin->test->options; *option; option++)
    if (g_str_has_prefix (*option, "-O"))
      dialect.flags[0] = g_str_equal (*option, "-O0") ? "-O2" : *option;
    else if (!strchr ("DUI", (*option)[1]) && dialect.n_flags < MAX_FLAGS / 2)
      add_flag (&dialect, *option);
  /* These take turns, so that even a short hunt has each.  */
  static const char *const overflows[]
    = { NULL, "-fwrapv", NULL, "-fwrapv", NULL, "-ftrapv" };
  const char *overflow = overflows[turn % G_N_ELEMENTS (overflows)];
  if (overflow && !dialect_has_flag (&dialect, overflow))
    add_flag (&dialect, overflow);
  const bool strays = turn && next_random (&roll) % 2;
  if (strays && next_random (&roll) % 4 == 0)
    dialect.flags[0] = levels[next_random (&roll) % G_N_ELEMENTS (levels)];
  for (unsigned i = 0; strays && i < G_N_ELEMENTS (others); i++)
    if (next_random (&roll) % 6 == 0
	&& !dialect_has_flag (&dialect, others[i]))
      add_flag (&dialect, others[i]);
  return dialect;
}

bool
dialect_has_flag (const struct dialect *dialect, const char *flag)
{
  for (unsigned i = 0; i < dialect->n_flags; i++)
    if (g_str_equal (dialect->flags[i], flag))
      return true;
  return false;
}

struct dialect
dialect_without_flag (const struct dialect *dialect, unsigned index)
{
  struct dialect fewer = *dialect;
  for (fewer.n_flags--; index < fewer.n_flags; index++)
    fewer.flags[index] = fewer.flags[index + 1];
  return fewer;
}

struct dialect
dialect_in_c (const struct dialect *dialect)
{
  struct dialect in_c = *dialect;
  in_c.offers &= ~ONLY_CXX;
  return in_c;
}

void
dialect_add_options (const struct dialect *dialect, GStrvBuilder *options)
{
  for (unsigned i = 0; i < dialect->n_flags; i++)
    g_strv_builder_add (options, dialect->flags[i]);
  if (dialect->offers & NEED_SPACESHIP)
    g_strv_builder_add (options, "-std=gnu++20");
}
