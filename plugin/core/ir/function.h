/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The skeleton of a function in SSA form: blocks, edges, and which names each
   statement defines and uses.  What a statement means is asked for only when
   it is needed; see meaning.h.  */

#ifndef PHIGUARD_FUNCTION_H
#define PHIGUARD_FUNCTION_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

#include "core/base/arena.h"

/* No block, position or region.  Names start at 1, and 0 is no name.  */
#define PG_NONE UINT_MAX
#define PG_ENTRY_BLOCK 0U

/* A function before and after a pass.  Blocks, names and loops keep their
   numbers from one to the other.  */
enum pg_side
{
  PG_BEFORE,
  PG_AFTER,
  PG_SIDES
};

enum pg_edge_kind
{
  PG_EDGE_PLAIN,
  PG_EDGE_TRUE,
  PG_EDGE_FALSE,
  PG_EDGE_EH,
  PG_EDGE_ABNORMAL
};

/* Two blocks are joined by at most one edge.  */
struct pg_edge
{
  unsigned source, target;
  /* The position among TARGET's predecessors, and so of its PHI arguments.  */
  unsigned index;
  enum pg_edge_kind kind;
  /* SOURCE ends in a constant branch that goes the other way.  */
  bool is_dead;
  /* If SOURCE ends in an asm goto, bit I is set if its label I leads here, and
     the top bit if it falls through to here.  */
  uint32_t labels;
};

/* A name, or the compiler's handle for a constant; neither if missing.  */
struct pg_argument
{
  unsigned name;
  void *constant;
};

struct pg_phi
{
  unsigned result;
  unsigned n_arguments;
  struct pg_argument *arguments;
};

/* Labels and debug statements are left out.  */
struct pg_stmt
{
  /* Equal on both sides if the statement is the same, wherever it stands.  */
  unsigned id;
  /* The pass altered it in place, so it has another id on each side.  */
  bool is_edited;
  /* Its id before the pass, or PG_NONE if it is new.  */
  unsigned former_id;
  void *handle;
  unsigned n_defs, n_uses;
  unsigned *defs, *uses;
  /* The virtual operands.  */
  unsigned memory_in, memory_out;
};

struct pg_block
{
  bool exists;
  /* The last statement is a two-way branch, or a switch.  */
  bool is_conditional, is_switch;
  unsigned loop;
  unsigned n_preds, n_succs, n_phis, n_stmts;
  struct pg_edge **preds, **succs;
  struct pg_phi *phis;
  struct pg_stmt *stmts;
};

/* The INDEXth PHI or statement of BLOCK.  */
struct pg_position
{
  unsigned block, index;
  bool is_phi;
};

struct pg_name
{
  /* Has its value on entry: a parameter, or an uninitialised variable.  */
  bool is_default;
  bool is_uninitialized;
  /* Uninitialised, or a filler that the compiler takes to be so.  */
  bool is_indeterminate;
  bool is_virtual;
  bool is_released;
  /* Occurs in a PHI on an abnormal edge.  */
  bool is_abnormal;
  /* The pass recorded a range or the like for it, or altered one.  */
  bool has_new_facts;
  /* Set by pg_find_definitions; the block is PG_NONE if there is none.  */
  struct pg_position definition;
};

/* Loop 0 is the whole function.  */
struct pg_loop
{
  /* PG_NONE if there is no such loop any more.  */
  unsigned header;
  unsigned parent;
  bool is_finite;
  /* Its iterations are declared not to depend on one another through memory.
   */
  bool is_parallel;
  bool has_bound;
  uint64_t bound;
};

struct pg_function
{
  unsigned n_blocks, n_names, n_loops;
  struct pg_block *blocks;
  struct pg_name *names;
  struct pg_loop *loops;
  bool memory_awaits_renaming;
};

void pg_find_definitions (const struct pg_function *fn);

/* The PHI or statement that defines NAME, or null.  */
const struct pg_phi *pg_defining_phi (const struct pg_function *fn,
				      unsigned name);
const struct pg_stmt *pg_defining_stmt (const struct pg_function *fn,
					unsigned name);

/* The edge from SOURCE to TARGET, or null.  */
const struct pg_edge *pg_find_edge (const struct pg_function *fn,
				    unsigned source, unsigned target);

/* The last statement of BLOCK, or null.  */
static inline const struct pg_stmt *
pg_last_stmt (const struct pg_block *block)
{
  return block->n_stmts ? &block->stmts[block->n_stmts - 1] : NULL;
}

/* Where the branch of BLOCK is, or else its end.  */
static inline unsigned
pg_branch_index (const struct pg_block *block)
{
  return block->n_stmts - (block->is_conditional || block->is_switch);
}

/* Whether BLOCK goes on to one other, whatever its last statement does.  */
static inline bool
pg_falls_through (const struct pg_block *block)
{
  return block->n_succs == 1 && block->succs[0]->kind == PG_EDGE_PLAIN
	 && pg_branch_index (block) == block->n_stmts;
}

static inline bool
pg_is_defined (const struct pg_function *fn, unsigned name)
{
  return fn->names[name].definition.block != PG_NONE;
}

static inline bool
pg_same_argument (struct pg_argument a, struct pg_argument b)
{
  return a.name == b.name && a.constant == b.constant;
}

#endif
