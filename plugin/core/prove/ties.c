/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A branch says which of two equal addresses it yields.  A MIN or MAX does
   not, and a later pass that finds them equal puts either one for it.  That
   may be the end of one array, where the branch gave the start of the next.

   A pointer counts as an address wherever it comes from, since inlining may
   yet show its array.  An integer counts if it is made from a pointer, or by a
   call that is const or pure.  */

#include "core/prove/ties.h"

#include "core/prove/provenance.h"

enum
{
  /* An integer with more definitions than this is taken for an address.  */
  MAX_NAMES = 256
};

struct search
{
  const struct pg_change *change;
  bool counts_inlinable_calls;
  unsigned n_seen, seen[MAX_NAMES];
};

static bool is_address (struct search *search, const struct pg_expr *expr);
static bool name_is_address (struct search *search, unsigned name);

static bool
argument_is_address (struct search *search, struct pg_argument argument)
{
  const struct pg_oracle *oracle = search->change->oracle;
  if (argument.name)
    return name_is_address (search, argument.name);
  return argument.constant
	 && is_address (search,
			oracle->constant (oracle->data, argument.constant));
}

static bool
name_is_address (struct search *search, unsigned name)
{
  for (unsigned i = 0; i < search->n_seen; i++)
    if (search->seen[i] == name)
      return false;
  if (search->n_seen == MAX_NAMES)
    return true;
  search->seen[search->n_seen++] = name;

  const struct pg_function *fn = search->change->functions[PG_AFTER];
  const struct pg_phi *phi = pg_defining_phi (fn, name);
  for (unsigned i = 0; phi && i < phi->n_arguments; i++)
    if (argument_is_address (search, phi->arguments[i]))
      return true;
  const struct pg_stmt *stmt = pg_defining_stmt (fn, name);
  if (!stmt)
    return false;
  const struct pg_meaning *meaning = pg_meaning_of (search->change, stmt);
  if (meaning->calls_pure_function
      || (meaning->may_be_inlined && search->counts_inlinable_calls))
    return pg_facts_of (search->change, PG_AFTER, name)
      ->type->can_hold_address;
  return meaning->value && is_address (search, meaning->value);
}

static bool
is_address (struct search *search, const struct pg_expr *expr)
{
  if (!expr->type->can_hold_address || expr->is_distance)
    return false;
  if (expr->type->is_pointer || expr->operation == PG_OBJECT
      || expr->operation == PG_LITERAL)
    return true;
  if (expr->operation == PG_NAME)
    return name_is_address (search, expr->number);
  /* A builtin that reads memory, such as strlen, only counts.  */
  if (expr->operation == PG_LOAD || expr->reads_memory)
    return false;
  /* A call's result that is subtracted is a count.  */
  if (expr->operation == PG_MINUS && search->counts_inlinable_calls)
    return is_address (search, expr->operands[0]);
  for (unsigned i = 0; i < pg_count_donors (expr); i++)
    if (is_address (search, expr->operands[i]))
      return true;
  return false;
}

/* What a call returns is most often a count, so it is taken for an address
   only when it is compared with what may be another.  */

static bool
compares_addresses (const struct pg_change *change, const struct pg_expr *expr)
{
  struct search of_either = { .change = change };
  struct search of_first
    = { .change = change, .counts_inlinable_calls = true };
  struct search of_second = of_first;
  return is_address (&of_either, expr)
	 || (is_address (&of_first, expr->operands[0])
	     && is_address (&of_second, expr->operands[1]));
}

struct pg_term *
pg_qualify_tie (struct pg_scope *scope, const struct pg_expr *expr,
		struct pg_term *sources)
{
  struct pg_proof *proof = scope->proof;
  if ((expr->operation != PG_MIN && expr->operation != PG_MAX)
      || scope->side == PG_BEFORE || !pg_is_either (sources)
      || proof->change->old_block_of[scope->stmt->id] != PG_NONE
      || !compares_addresses (proof->change, expr))
    return sources;
  struct pg_term *const *arms = sources->args;
  struct pg_term *are_alike
    = pg_and (pg_reaches_as_much (proof, arms[0], arms[1]),
	      pg_reaches_as_much (proof, arms[1], arms[0]));
  struct pg_term *differ
    = pg_not (pg_eq (pg_evaluate (scope, expr->operands[0]),
		     pg_evaluate (scope, expr->operands[1])));
  return pg_add_proviso (sources, pg_or (are_alike, differ));
}
