/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts questions to Z3.  A context keeps every expression until it is deleted,
   provided that no solver is ever popped.  So none is, and a context that has
   grown is replaced.  */

#include "core/smt/z3-query.h"

#include <dlfcn.h>
#include <setjmp.h>

#include "core/smt/z3-api.h"

enum
{
  /* The bytes that a context may gain before it is replaced.  */
  MAX_GROWTH = 4 << 20
};

/* Z3 counts what it allocates, in megabytes.  */
static const char max_memory[] = "40";

static struct pg_z3 z3_functions, *const z3 = &z3_functions;
static const char *load_error;
static jmp_buf error_exit;

/* Z3 calls this when it runs out of memory.  It expects to be jumped out of.
 */

static void
handle_error (Z3_context context, Z3_error_code code)
{
  (void) context;
  (void) code;
  longjmp (error_exit, 1);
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

static enum pg_answer
answer_question (const struct pg_question *question, pg_bits *values)
{
  z3->solver = z3->mk_simple_solver (z3->context);
  PG_Z3 (z3, solver_inc_ref, z3->solver);
  pg_limit_search (z3, question);
  pg_begin_walk (question->facts.at[0]->table);
  PG_FOR_EACH (fact, question->facts)
    PG_Z3 (z3, solver_assert, z3->solver,
	   pg_translate_fact (z3, question, *fact));

  Z3_lbool result = PG_Z3 (z3, solver_check, z3->solver);
  if (result == Z3_L_TRUE && question->example->terms.length)
    pg_read_small_example (z3, question, values);
  return result == Z3_L_FALSE  ? PG_HOLDS
	 : result == Z3_L_TRUE ? PG_FAILS
			       : PG_OUT_OF_BUDGET;
}

static bool
open_context (void)
{
  Z3_config config = z3->mk_config ();
  z3->context = config ? z3->mk_context (config) : NULL;
  z3->del_config (config);
  return z3->context;
}

void
pg_release_solver (void)
{
  if (z3->context)
    z3->del_context (z3->context);
  z3->context = NULL;
}

enum pg_answer
pg_ask_z3 (const struct pg_question *question, pg_bits *values)
{
  static uint64_t fresh_size;
  /* Static, so that it outlasts a jump.  */
  static enum pg_answer answer;
  if (!load_z3 ())
    return PG_NO_SOLVER;
  if (!z3->context)
    {
      if (!open_context ())
	return PG_OUT_OF_BUDGET;
      fresh_size = z3->get_estimated_alloc_size ();
    }

  z3->solver = NULL;
  answer = PG_OUT_OF_BUDGET;
  z3->global_param_set ("memory_max_size", max_memory);
  PG_Z3 (z3, set_error_handler, handle_error);
  if (!setjmp (error_exit))
    answer = answer_question (question, values);
  /* Cleaning up allocates too.  */
  z3->global_param_set ("memory_max_size", "0");
  PG_Z3 (z3, set_error_handler, NULL);
  if (z3->solver)
    PG_Z3 (z3, solver_dec_ref, z3->solver);
  if (answer == PG_OUT_OF_BUDGET
      || z3->get_estimated_alloc_size () > fresh_size + MAX_GROWTH)
    pg_release_solver ();
  return answer;
}
