/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes GIMPLE as the C expressions that it came from.  */

#ifndef PHIGUARD_EXPRESSION_H
#define PHIGUARD_EXPRESSION_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* An expression, and how loosely it binds.  TEXT is null if there is none.  */
struct phrase
{
  const char *text;
  enum binding
  {
    POSTFIX,
    PREFIX,
    /* A cast counts as this.  */
    INFIX
  } level;
  /* If this is "*P", then P as the operand of a "->".  */
  const char *pointer = NULL;
  /* If this is "&X", then X as the operand of a ".".  */
  const char *object = NULL;
  /* If this is a base class of what TEXT names, the type of that.  */
  tree derived = NULL_TREE;
};

/* SIDE of CHANGE must be shown while this is used.  */
class expression_writer
{
public:
  expression_writer (pg_arena *arena, const pg_change *change, pg_side side)
    : m_arena (arena), m_fn (change->functions[side]),
      m_dominators (change->dominators[side].immediate)
  {
  }

  /* What the source calls the SSA name NAME; null for a temporary.  */
  const char *variable (tree name);
  /* From now on, let no variable stand for another value than it does in the
     expression for NAME.  */
  void tell_apart_from (tree name);
  phrase value (tree expr);
  phrase computation (gimple *stmt);
  /* The text of INNER, in parentheses if it binds more loosely than LEVEL.  */
  const char *operand (phrase inner, phrase::binding level = phrase::PREFIX);

private:
  const char *dump (tree expr);
  gassign *definition (tree expr, tree_code code = ERROR_MARK);
  phrase named_value (tree name, const char *text);
  phrase address_of (phrase object);
  phrase cast (tree type, phrase inner);
  const char *in_bytes (tree pointer);
  phrase pointer_arithmetic (tree_code code, tree type, const tree *operands);
  phrase arithmetic (tree_code code, tree type, const tree *operands,
		     unsigned n_operands);
  phrase temporary (tree name);
  phrase argument (pg_argument argument);
  phrase choice (const pg_phi *phi, unsigned join, unsigned from);
  phrase dereference (phrase pointer);
  phrase operation (tree_code code, tree type, const tree *operands,
		    unsigned n_operands);
  phrase call (const char *callee, const tree *operands, unsigned n_operands);
  phrase member (phrase whole, tree field);
  phrase part (phrase whole, tree type, HOST_WIDE_INT offset, tree wanted);
  phrase uncast (tree number, bool is_part);
  phrase index (tree offset, HOST_WIDE_INT scale, bool is_part = false);
  phrase pointee (tree pointer);
  phrase indirection (tree ref);

  pg_arena *m_arena;
  const pg_function *m_fn;
  const unsigned *m_dominators;
  /* How many more temporaries and blocks may be written out.  */
  static const unsigned max_steps = 16;
  unsigned m_steps_left = max_steps;
  /* The values of variables that have been written.  */
  auto_vec<tree> m_named_values;
};

} // namespace phiguard

#endif
