/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Evaluates a statement as phiguard sees it: described by the oracle, and
   given its meaning by the core.  */

#include "folding.h"

extern "C"
{
#include "core/semantics/numbers.h"
#include "core/smt/solver.h"
}

namespace
{

class model
{
public:
  model () : m_arena (), m_terms (), m_oracle (&m_arena, NULL)
  {
    m_terms.arena = &m_arena;
    for (pg_term *&condition : m_safe_if)
      condition = pg_truth (&m_terms, true);
  }

  ~model ()
  {
    pg_arena_clear (&m_arena);
  }

  bool agrees (gimple *stmt, const expectation &wanted);

private:
  pg_term *evaluate (const pg_expr *expr, gimple *stmt, unsigned position);
  pg_term *constant (tree value);
  bool holds (pg_term *goal);

  pg_arena m_arena;
  pg_terms m_terms;
  phiguard::oracle m_oracle;
  pg_term *m_safe_if[PG_HAZARD_KINDS];
};

tree
operand_of (gimple *stmt, unsigned position)
{
  if (is_gimple_call (stmt))
    return gimple_call_arg (stmt, position);
  tree operand = gimple_op (stmt, position + 1);
  return TREE_CODE (operand) == VIEW_CONVERT_EXPR ? TREE_OPERAND (operand, 0)
						  : operand;
}

/* EXPR is the value of STMT, or its operand at POSITION.  The oracle does not
   give the bits of a signalling NaN, so they stand in here as an input's
   would.  */

pg_term *
model::evaluate (const pg_expr *expr, gimple *stmt, unsigned position)
{
  if (expr->operation == PG_LITERAL)
    {
      tree nan = operand_of (stmt, position);
      gcc_assert (real_issignaling_nan (TREE_REAL_CST_PTR (nan)));
      return constant (nan);
    }
  if (expr->operation == PG_CONSTANT)
    return pg_wide_constant (&m_terms, expr->type->width, expr->words);
  gcc_assert (expr->n_operands);
  auto_vec<pg_term *> args;
  for (unsigned i = 0; i < expr->n_operands; i++)
    args.safe_push (evaluate (expr->operands[i], stmt, i));
  pg_result result = pg_apply (&m_terms, expr, args.address (), NULL);
  for (unsigned kind = 0; kind < PG_HAZARD_KINDS; kind++)
    if (result.safe_if[kind])
      m_safe_if[kind] = pg_and (m_safe_if[kind], result.safe_if[kind]);
  return result.value;
}

/* The bits of VALUE, found without the oracle's help.  */

pg_term *
model::constant (tree value)
{
  if (TREE_CODE (value) == COMPLEX_CST)
    return pg_concat (constant (TREE_IMAGPART (value)),
		      constant (TREE_REALPART (value)));
  wide_int bits = TREE_CODE (value) == REAL_CST
		    ? float_bits (value)
		    : wide_int (wi::to_wide (value));
  unsigned n_words = CEIL (bits.get_precision (), 64);
  uint64_t *words = phiguard::allocate<uint64_t> (&m_arena, n_words);
  for (unsigned i = 0; i < n_words; i++)
    words[i] = bits.elt (i);
  return pg_wide_constant (&m_terms, bits.get_precision (), words);
}

/* Z3 does the arithmetic on floats, and on integers of over 128 bits.  */

bool
model::holds (pg_term *goal)
{
  if (pg_is_constant (goal))
    return pg_is (goal, 1);
  pg_claim claim = {};
  pg_example no_example = {};
  claim.goal = goal;
  pg_solver_budget budget = pg_new_solver_budget (0);
  return pg_solve (&claim, &no_example, &budget) == PG_HOLDS;
}

bool
model::agrees (gimple *stmt, const expectation &wanted)
{
  pg_stmt skeleton = {};
  skeleton.handle = stmt;
  const pg_meaning *meaning = m_oracle.meaning (&skeleton);
  if (meaning->kind != PG_ASSIGN)
    return false;
  pg_term *value = evaluate (meaning->value, stmt, 0);
  if (wanted.is_undefined)
    return holds (pg_not (m_safe_if[PG_UNDEFINED]));

  pg_term *goal = m_safe_if[PG_UNDEFINED];
  if (wanted.must_trap)
    goal = pg_and (goal, pg_not (m_safe_if[PG_TRAP]));
  else if (!wanted.may_trap)
    goal = pg_and (goal, m_safe_if[PG_TRAP]);
  if (!wanted.value)
    return holds (goal);

  pg_term *folded = constant (wanted.value);
  if (folded->width != value->width)
    return false;
  /* Only views and the operations on signs say which NaN they give.  */
  pg_operation operation = meaning->value->operation;
  if (operation >= PG_CONVERT && operation != PG_NEGATE && operation != PG_ABS
      && operation != PG_COPY_SIGN && operation != PG_VIEW)
    {
      folded = pg_canonical (meaning->value->type, folded);
      value = pg_canonical (meaning->value->type, value);
    }
  return holds (pg_and (goal, pg_eq (value, folded)));
}

} // namespace

bool
model_agrees (gimple *stmt, const expectation &wanted)
{
  return model ().agrees (stmt, wanted);
}
