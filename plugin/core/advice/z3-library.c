/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads Z3, and counts its steps.  A context keeps every expression until it
   is deleted, provided that no solver is ever popped.  So none is, and a
   context that has grown is replaced.  */

#include "core/smt/z3-api.h"

#include <dlfcn.h>
#include <stdio.h>

#include "core/advice/account.h"
#include "core/smt/solver.h"

enum
{
  /* The bytes that a context may gain before it is replaced.  */
  MAX_GROWTH = 4 << 20
};

static struct pg_z3 z3_functions, *const z3 = &z3_functions;
static const char *load_error;
static uint64_t fresh_size;
/* The steps that are yet to be collected, and all that the context has taken.
 */
static uint64_t new_steps;
static unsigned context_steps;

/* Z3 calls this when it runs out of memory, or of steps to simplify with.  It
   expects to be jumped out of.  */

static void
handle_error (Z3_context context, Z3_error_code code)
{
  (void) context;
  (void) code;
  longjmp (z3->error_exit, 1);
}

/* Return whether Z3 can be called.  Only the first call tries to load it.  */

static bool
load_z3 (void)
{
  static struct pg_arena arena;
  static bool is_loaded;
  if (is_loaded || load_error)
    return is_loaded;
  void *library = dlopen (Z3_SONAME, RTLD_LAZY | RTLD_LOCAL);
  is_loaded = library;
#define LOOK_UP(NAME)                                                         \
  is_loaded = is_loaded && (z3->NAME = dlsym (library, "Z3_" #NAME));
  PG_Z3_FUNCTIONS (LOOK_UP)
#undef LOOK_UP
  if (!is_loaded)
    load_error = pg_format (&arena, "%s", dlerror ());
  return is_loaded;
}

const char *
pg_why_no_solver (void)
{
  return load_error;
}

const char *
pg_z3_version (void)
{
  if (!z3->get_version)
    return NULL;
  static char text[sizeof "4294967295.4294967295.4294967295"];
  unsigned major, minor, build, revision;
  z3->get_version (&major, &minor, &build, &revision);
  snprintf (text, sizeof text, "%u.%u.%u", major, minor, build);
  return text;
}

static bool
open_context (void)
{
  Z3_config config = z3->mk_config ();
  z3->context = config ? z3->mk_context (config) : NULL;
  z3->del_config (config);
  context_steps = 0;
  fresh_size = z3->get_estimated_alloc_size ();
  return z3->context;
}

void
pg_release_solver (void)
{
  if (z3->context)
    z3->del_context (z3->context);
  z3->context = NULL;
}

struct pg_z3 *
pg_open_z3 (void)
{
  if (!load_z3 () || (!z3->context && !open_context ()))
    return NULL;
  z3->solver = NULL;
  PG_Z3 (z3, set_error_handler, handle_error);
  return z3;
}

/* Add what the question took to the new steps.  */

static void
count_steps (void)
{
  Z3_stats counts = PG_Z3 (z3, solver_get_statistics, z3->solver);
  PG_Z3 (z3, stats_inc_ref, counts);
  for (unsigned i = PG_Z3 (z3, stats_size, counts); i-- > 0;)
    if (!strcmp (PG_Z3 (z3, stats_get_key, counts, i), "rlimit count")
	&& PG_Z3 (z3, stats_is_uint, counts, i))
      {
	unsigned total = PG_Z3 (z3, stats_get_uint_value, counts, i);
	new_steps += total - context_steps;
	context_steps = total;
	break;
      }
  PG_Z3 (z3, stats_dec_ref, counts);
}

uint64_t
pg_collect_z3_steps (void)
{
  uint64_t steps = new_steps;
  new_steps = 0;
  return steps;
}

void
pg_close_z3 (bool has_given_up)
{
  /* Cleaning up allocates too.  */
  z3->global_param_set ("memory_max_size", "0");
  PG_Z3 (z3, set_error_handler, NULL);
  if (has_given_up)
    new_steps += z3->budget;
  else
    count_steps ();
  if (z3->solver)
    PG_Z3 (z3, solver_dec_ref, z3->solver);
  if (has_given_up
      || z3->get_estimated_alloc_size () > fresh_size + MAX_GROWTH)
    pg_release_solver ();
}
