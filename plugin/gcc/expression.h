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
  phrase value (tree expr);
  phrase computation (gimple *stmt);
  /* The text of INNER, in parentheses if it binds more loosely than LEVEL.  */
  const char *operand (phrase inner, phrase::binding level = phrase::PREFIX);

private:
  const char *dump (tree expr);
  gassign *definition (tree expr, tree_code code = ERROR_MARK);
  phrase temporary (tree name);
  phrase argument (pg_argument argument);
  phrase choice (const pg_phi *phi, unsigned join, unsigned from);
  phrase dereference (phrase pointer);
  phrase operation (tree_code code, tree type, const tree *operands,
		    unsigned n_operands);
  phrase call (const char *callee, const tree *operands, unsigned n_operands);
  phrase member (phrase whole, tree field);
  phrase part (phrase whole, tree type, HOST_WIDE_INT offset, tree wanted);
  const char *index (tree offset, HOST_WIDE_INT scale);
  phrase pointee (tree pointer);
  phrase indirection (tree ref);

  pg_arena *m_arena;
  const pg_function *m_fn;
  const unsigned *m_dominators;
  /* How many more temporaries and blocks may be written out.  */
  unsigned m_steps_left = 16;
};

} // namespace phiguard

#endif
