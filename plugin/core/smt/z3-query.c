/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts questions to Z3.  A context keeps every expression until it is deleted,
   provided that no solver is ever popped.  So none is, and a context that has
   grown is replaced.  */

#include "core/smt/z3-query.h"

#include <dlfcn.h>
#include <setjmp.h>

#include "core/smt/advice.h"
#include "core/smt/z3-api.h"

enum
{
  /* In the units of Z3's "rlimit": for the answer, and for each attempt at a
     smaller example.  */
  BUDGET = 1500000,
  BRIEF_BUDGET = 60000,
  SHRINKING_BUDGET = 100000,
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

struct session
{
  const struct pg_question *question;
  Z3_solver solver;
  /* The latest example found.  */
  pg_bits *values;
};

static void
set_budget (const struct session *session, unsigned budget)
{
  Z3_params parameters = z3->mk_params (z3->context);
  PG_Z3 (z3, params_inc_ref, parameters);
  PG_Z3 (z3, params_set_uint, parameters,
	 PG_Z3 (z3, mk_string_symbol, "rlimit"), budget);
  /* An interrupt must stop the compile, not just the query.  */
  PG_Z3 (z3, params_set_bool, parameters,
	 PG_Z3 (z3, mk_string_symbol, "ctrl_c"), false);
  PG_Z3 (z3, solver_set_params, session->solver, parameters);
  PG_Z3 (z3, params_dec_ref, parameters);
}

static Z3_ast
as_formula (const struct session *session, struct pg_term *fact)
{
  Z3_ast bit = pg_translate (z3, session->question, fact);
  Z3_ast one
    = pg_translate (z3, session->question, pg_truth (fact->table, true));
  return PG_Z3 (z3, mk_eq, bit, one);
}

static void
read_example (const struct session *session)
{
  const pg_term_list *terms = &session->question->example->terms;
  Z3_model model = PG_Z3 (z3, solver_get_model, session->solver);
  PG_Z3 (z3, model_inc_ref, model);
  for (unsigned i = 0; i < terms->length; i++)
    {
      Z3_ast value = pg_translate (z3, session->question, terms->at[i]);
      session->values[i] = 0;
      if (!PG_Z3 (z3, model_eval, model, value, true, &value)
	  || !PG_Z3 (z3, is_numeral_ast, value))
	continue;
      for (const char *digit = PG_Z3 (z3, get_numeral_string, value); *digit;
	   digit++)
	session->values[i]
	  = 10 * session->values[i] + (pg_bits) (*digit - '0');
    }
  PG_Z3 (z3, model_dec_ref, model);
}

/* A pg_narrower.  Z3 numbers its answers in the same way.  */

static int
try_also (void *data, struct pg_term *fact)
{
  const struct session *session = data;
  Z3_ast formula = as_formula (session, fact);
  Z3_lbool result
    = PG_Z3 (z3, solver_check_assumptions, session->solver, 1, &formula);
  if (result == Z3_L_TRUE)
    {
      read_example (session);
      PG_Z3 (z3, solver_assert, session->solver, formula);
    }
  return result;
}

static enum pg_answer
answer_question (struct session *session)
{
  const struct pg_question *question = session->question;
  Z3_solver solver = z3->mk_simple_solver (z3->context);
  PG_Z3 (z3, solver_inc_ref, solver);
  session->solver = solver;
  set_budget (session, question->is_brief ? BRIEF_BUDGET : BUDGET);
  pg_begin_walk (question->facts.at[0]->table);
  PG_FOR_EACH (fact, question->facts)
    PG_Z3 (z3, solver_assert, solver, as_formula (session, *fact));

  Z3_lbool result = PG_Z3 (z3, solver_check, solver);
  if (result == Z3_L_TRUE && question->example->terms.length)
    {
      read_example (session);
      set_budget (session, SHRINKING_BUDGET);
      pg_shrink_example (question->example->terms.at,
			 question->example->n_inputs, try_also, session);
    }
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
  /* Static, so that they outlast a jump.  */
  static struct session session;
  static enum pg_answer answer;
  if (!load_z3 ())
    return PG_NO_SOLVER;
  if (!z3->context)
    {
      if (!open_context ())
	return PG_OUT_OF_BUDGET;
      fresh_size = z3->get_estimated_alloc_size ();
    }

  session = (struct session){ .question = question };
  session.values = values;
  answer = PG_OUT_OF_BUDGET;
  z3->global_param_set ("memory_max_size", max_memory);
  PG_Z3 (z3, set_error_handler, handle_error);
  if (!setjmp (error_exit))
    answer = answer_question (&session);
  /* Cleaning up allocates too.  */
  z3->global_param_set ("memory_max_size", "0");
  PG_Z3 (z3, set_error_handler, NULL);
  if (session.solver)
    PG_Z3 (z3, solver_dec_ref, session.solver);
  if (answer == PG_OUT_OF_BUDGET
      || z3->get_estimated_alloc_size () > fresh_size + MAX_GROWTH)
    pg_release_solver ();
  return answer;
}
