/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts questions to Z3, and shrinks the examples that it finds.  */

#include "core/smt/z3-query.h"

#include <dlfcn.h>
#include <stdlib.h>

#include "core/smt/z3-terms.h"

enum
{
  /* In the units of Z3's "rlimit", for each check.  */
  BUDGET = 4000000,
  /* Small values are for the reader, who will not read more than these.  */
  MAX_SHRUNK_EXAMPLES = 50
};

static struct pg_z3 z3_functions, *const z3 = &z3_functions;
static Z3_params parameters;

/* A malformed expression is a fault in the core, like a failed assertion.  */

static void
handle_error (Z3_context context, Z3_error_code code)
{
  (void) context;
  (void) code;
  abort ();
}

static bool
start_z3 (void)
{
  void *library = dlopen (Z3_SONAME, RTLD_LAZY | RTLD_LOCAL);
  if (!library)
    return false;
#define LOOK_UP(NAME) z3->NAME = dlsym (library, "Z3_" #NAME);
  PG_Z3_FUNCTIONS (LOOK_UP)
#undef LOOK_UP

  Z3_config config = z3->mk_config ();
  z3->context = z3->mk_context (config);
  z3->del_config (config);
  PG_Z3 (z3, set_error_handler, handle_error);

  parameters = z3->mk_params (z3->context);
  PG_Z3 (z3, params_inc_ref, parameters);
  PG_Z3 (z3, params_set_uint, parameters,
	 PG_Z3 (z3, mk_string_symbol, "rlimit"), BUDGET);
  /* An interrupt must stop the compile, not just the query.  */
  PG_Z3 (z3, params_set_bool, parameters,
	 PG_Z3 (z3, mk_string_symbol, "ctrl_c"), false);
  return true;
}

struct session
{
  const struct pg_question *question;
  Z3_solver solver;
  /* The latest example found.  */
  pg_bits *values;
};

static void
assert_fact (const struct session *session, struct pg_term *fact)
{
  unsigned width = session->question->address_width;
  Z3_ast bit = pg_translate (z3, width, fact);
  Z3_ast one = pg_translate (z3, width, pg_truth (fact->table, true));
  PG_Z3 (z3, solver_assert, session->solver, PG_Z3 (z3, mk_eq, bit, one));
}

static void
read_example (const struct session *session)
{
  const pg_term_list *terms = &session->question->example->terms;
  Z3_model model = PG_Z3 (z3, solver_get_model, session->solver);
  PG_Z3 (z3, model_inc_ref, model);
  for (unsigned i = 0; i < terms->length; i++)
    {
      Z3_ast value
	= pg_translate (z3, session->question->address_width, terms->at[i]);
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

/* Look for an example in which FACT is true too.  If there is one, FACT
   stays.  */

static Z3_lbool
try_also (const struct session *session, struct pg_term *fact)
{
  PG_Z3 (z3, solver_push, session->solver);
  assert_fact (session, fact);
  Z3_lbool result = PG_Z3 (z3, solver_check, session->solver);
  if (result == Z3_L_TRUE)
    read_example (session);
  else
    PG_Z3 (z3, solver_pop, session->solver, 1);
  return result;
}

/* Make SIZE as small as a few checks can: the fewest digits first, then the
   least value if that is short.  Return false if it must be large.  */

static bool
minimise (const struct session *session, struct pg_term *size)
{
  pg_bits low = 0, high = 0;
  for (;; low = high + 1, high = 16 * high + 15)
    {
      if (high > pg_mask (size->width) / 2)
	high = pg_mask (size->width) / 2;
      if (low > high || high > UINT32_MAX)
	return false;
      Z3_lbool result
	= try_also (session, pg_at_most (size, pg_like (size, high), false));
      if (result == Z3_L_UNDEF)
	return true;
      if (result == Z3_L_TRUE)
	break;
    }
  while (low < high && high <= UINT16_MAX)
    {
      pg_bits middle = low + (high - low) / 2;
      Z3_lbool result
	= try_also (session, pg_at_most (size, pg_like (size, middle), false));
      if (result == Z3_L_UNDEF)
	break;
      if (result == Z3_L_TRUE)
	high = middle;
      else
	low = middle + 1;
    }
  return true;
}

static void
shrink (const struct session *session, unsigned index)
{
  struct pg_term *input = session->question->example->terms.at[index];
  if (!minimise (session, input))
    minimise (session, pg_not (input));
}

enum pg_answer
pg_ask_z3 (const struct pg_question *question, pg_bits *values)
{
  static unsigned n_shrunk;
  if (!z3->context && !start_z3 ())
    return PG_NO_SOLVER;

  struct session session
    = { question, z3->mk_simple_solver (z3->context), NULL };
  session.values = values;
  PG_Z3 (z3, solver_inc_ref, session.solver);
  PG_Z3 (z3, solver_set_params, session.solver, parameters);
  pg_begin_walk (question->facts.at[0]->table);
  PG_FOR_EACH (fact, question->facts)
    assert_fact (&session, *fact);

  Z3_lbool result = PG_Z3 (z3, solver_check, session.solver);
  if (result == Z3_L_TRUE && question->example->terms.length)
    {
      read_example (&session);
      if (n_shrunk++ < MAX_SHRUNK_EXAMPLES)
	for (unsigned i = 0; i < question->example->n_inputs; i++)
	  shrink (&session, i);
    }
  PG_Z3 (z3, solver_dec_ref, session.solver);
  return result == Z3_L_FALSE  ? PG_HOLDS
	 : result == Z3_L_TRUE ? PG_FAILS
			       : PG_OUT_OF_BUDGET;
}
