/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes the toy compiler's functions to the core, as plugin/gcc does
   GCC's.  */

#include <string.h>

#include "graph.h"
#include "places.h"

static const char type_letters[] = "usbfpwm";

enum
{
  N_TYPES = sizeof type_letters - 1,
  N_CONSTANTS = 256,
  /* Stands for all virtual operands while they await renaming.  */
  ANY_MEMORY = MAX_NAMES - 1
};

struct lowering
{
  const struct program *programs[PG_SIDES];
  struct pg_function *functions[PG_SIDES];
  struct pg_oracle oracle;
  struct pg_type types[N_TYPES];
  /* Shared, since the core compares constants by their handles.  */
  struct pg_expr *constants[N_TYPES][N_CONSTANTS];
  struct pg_facts facts[PG_SIDES][MAX_NAMES];
  char kinds[MAX_NAMES];
  unsigned n_ids;
};

static unsigned
type_index (char letter)
{
  return letter ? strchr (type_letters, letter) - type_letters : 0;
}

static void
describe_types (struct pg_type *types, unsigned width)
{
  for (unsigned i = 0; i < N_TYPES; i++)
    types[i] = (struct pg_type){ PG_TYPE_INTEGER, width, .id = i };
  types[type_index ('s')].is_signed = true;
  types[type_index ('s')].overflow = PG_OVERFLOW_UNDEFINED;
  types[type_index ('b')].width = 1;
  types[type_index ('b')].has_spare_bits = true;
  types[type_index ('p')].width = types[type_index ('w')].width = 8;
  types[type_index ('p')].is_pointer = true;
  for (unsigned i = 0; i < N_TYPES; i++)
    types[i].can_hold_address = can_hold_address (type_letters[i]);
  types[type_index ('f')] = (struct pg_type){ PG_TYPE_FLOAT,
					      32,
					      type_index ('f'),
					      .exponent_width = 8,
					      .has_nans = true,
					      .has_infinities = true,
					      .has_signed_zeros = true,
					      .may_trap = true,
					      .is_exact = true };
}

static struct pg_expr *
new_expr (struct lowering *lowering, enum pg_operation operation, char type)
{
  struct pg_expr *expr = PG_NEW (arena, struct pg_expr, 1);
  expr->operation = operation;
  expr->type = &lowering->types[type_index (type)];
  return expr;
}

static struct pg_expr *
lower_constant (struct lowering *lowering, char type, int value)
{
  uint64_t *word = PG_NEW (arena, uint64_t, 1);
  unsigned width = can_hold_address (type) ? 8 : lowering->programs[0]->width;
  *word = (unsigned) value % (1U << width);
  struct pg_expr **known = &lowering->constants[type_index (type)][*word];
  if (!*known)
    {
      *known = new_expr (lowering, PG_CONSTANT, type);
      (*known)->words = word;
    }
  return *known;
}

static const struct pg_expr *
lower_operand (struct lowering *lowering, const struct insn *insn, unsigned i)
{
  static const struct pg_object objects[]
    = { [GLOBAL_OBJECT] = { GLOBAL_OBJECT, RECORD_SIZE / 8, 1 },
	[LOCAL_OBJECT] = { LOCAL_OBJECT, RECORD_SIZE / 8, 1 } };
  struct operand operand = insn->operands[i];
  if (operand.kind == CONSTANT)
    return lower_constant (lowering, working_type (insn), operand.number);
  struct pg_expr *expr = is_name (operand)
			   ? new_expr (lowering, PG_NAME, operand.kind)
			   : new_expr (lowering, PG_OBJECT, 'p');
  if (is_name (operand))
    expr->number = operand.number;
  else
    expr->object = &objects[operand.number];
  return expr;
}

static const struct pg_place *
place_of (struct lowering *lowering, const struct insn *insn)
{
  return lower_place (lowering->programs[0], insn,
		      lower_operand (lowering, insn, 0),
		      &lowering->types[type_index (working_type (insn))]);
}

static const struct pg_expr *
convert (struct lowering *lowering, char type, const struct pg_expr *value)
{
  struct pg_expr *expr = new_expr (lowering, PG_CONVERT, type);
  if (expr->type == value->type)
    return value;
  expr->operands = PG_NEW (arena, const struct pg_expr *, 1);
  expr->operands[expr->n_operands++] = value;
  return expr;
}

static struct pg_expr *
add_to_pointer (struct lowering *lowering, enum pg_operation operation,
		const struct pg_expr *pointer, const struct pg_expr *offset)
{
  struct pg_expr *expr = new_expr (lowering, operation, 'p');
  expr->operands = PG_NEW (arena, const struct pg_expr *, 2);
  expr->operands[expr->n_operands++] = pointer;
  expr->operands[expr->n_operands++] = convert (lowering, 'p', offset);
  return expr;
}

static const struct pg_expr *
lower_element (struct lowering *lowering, const struct insn *insn)
{
  const struct pg_expr *record = lower_operand (lowering, insn, 0);
  const struct pg_expr *indexed = add_to_pointer (
    lowering, PG_PLUS, record, lower_operand (lowering, insn, 1));
  struct pg_expr *address = add_to_pointer (
    lowering, PG_PLUS, indexed,
    lower_constant (lowering, 'p', paths[insn->path].offset));
  address->components = lower_element_path (insn->path, record);
  return address;
}

static const struct pg_expr *
lower_value (struct lowering *lowering, const struct insn *insn)
{
  static const enum pg_operation operations[OPCODES]
    = { PG_PLUS,    PG_MINUS,	   PG_TIMES,   PG_DIVIDE,  PG_BIT_AND,
	PG_BIT_OR,  PG_BIT_XOR,	   PG_MIN,     PG_MAX,	   PG_COMPARE,
	PG_COMPARE, PG_COMPARE,	   PG_COMPARE, PG_CONVERT, PG_NEGATE,
	PG_ABS,	    PG_COMPLEMENT, PG_SELECT,  PG_PLUS,	   PG_UNMODELLED,
	PG_LOAD };
  static const unsigned outcomes[OPCODES]
    = { [OP_LT] = PG_LESS,
	[OP_LE] = PG_LESS | PG_EQUAL,
	[OP_EQ] = PG_EQUAL,
	[OP_NE] = PG_LESS | PG_GREATER | PG_UNORDERED };
  if (insn->opcode == OP_COPY)
    return convert (lowering, insn->result.kind,
		    lower_operand (lowering, insn, 0));
  if (insn->opcode == OP_ELEMENT)
    return lower_element (lowering, insn);
  if (insn->opcode == OP_ADD && insn->result.kind == 'p')
    return add_to_pointer (lowering, PG_POINTER_PLUS,
			   lower_operand (lowering, insn, 0),
			   lower_operand (lowering, insn, 1));
  struct pg_expr *expr = new_expr (lowering, operations[insn->opcode],
				   insn->is_branch ? 'b' : insn->result.kind);
  if (insn->opcode == OP_LOAD)
    {
      expr->place = place_of (lowering, insn);
      return expr;
    }
  expr->number = outcomes[insn->opcode];
  expr->operands = PG_NEW (arena, const struct pg_expr *, MAX_OPERANDS);
  for (unsigned i = 0; i < MAX_OPERANDS && insn->operands[i].kind; i++)
    expr->operands[expr->n_operands++] = lower_operand (lowering, insn, i);
  return expr;
}

static const struct pg_meaning *
meaning_of (void *lowering, const struct pg_stmt *stmt)
{
  const struct insn *insn = stmt->handle;
  struct pg_meaning *meaning = PG_NEW (arena, struct pg_meaning, 1);
  if (insn->opcode == OP_STORE)
    *meaning
      = (struct pg_meaning){ PG_STORE, lower_operand (lowering, insn, 1),
			     .place = place_of (lowering, insn) };
  else if (insn->opcode > OP_STORE)
    *meaning = (struct pg_meaning){ PG_EFFECT, .may_not_return = true,
				    .may_unwind = true, .is_barrier = true };
  else
    *meaning = (struct pg_meaning){ insn->is_branch ? PG_BRANCH : PG_ASSIGN,
				    .value = lower_value (lowering, insn) };
  meaning->may_throw = insn->trait == THROWING_ACCESS;
  return meaning;
}

static const struct pg_outline *
outline_of (void *lowering, const struct pg_stmt *stmt)
{
  (void) lowering;
  (void) stmt;
  return NULL;
}

static const struct pg_expr *
constant_of (void *lowering, void *handle)
{
  (void) lowering;
  return handle;
}

static const struct pg_facts *
facts_of (void *data, enum pg_side side, unsigned name)
{
  struct lowering *lowering = data;
  const struct name_notes *notes = &lowering->programs[side]->names[name];
  const struct name_notes *other = &lowering->programs[!side]->names[name];
  bool is_unchanged = !lowering->functions[PG_AFTER]->names[name].has_new_facts
		      && notes->has_range == other->has_range
		      && notes->points_to == other->points_to;
  struct pg_facts *facts = &lowering->facts[is_unchanged ? 0 : side][name];
  if (facts->type)
    return facts;
  char kind = lowering->kinds[name];
  facts->type = &lowering->types[type_index (kind)];
  facts->variable = lowering->programs[0]->has_variable_per_name
		      ? pg_format (arena, "%c%u", kind, name)
		      : pg_format (arena, "%c", kind);
  facts->points_to = notes->points_to;
  facts->has_new_points_to
    = side == PG_AFTER && notes->points_to != other->points_to;
  facts->n_ranges = notes->has_range;
  facts->bounds = PG_NEW (arena, const struct pg_expr *, 2);
  facts->bounds[0] = lower_constant (lowering, kind, notes->low);
  facts->bounds[1] = lower_constant (lowering, kind, notes->high);
  return facts;
}

static bool
may_start_doubts (void *lowering, unsigned name)
{
  (void) lowering;
  (void) name;
  return true;
}

/* The version of OPERAND if it is a name, else 0.  */

static unsigned
declare (struct lowering *lowering, struct pg_function *fn,
	 struct operand operand)
{
  if (!is_name (operand))
    return 0;
  lowering->kinds[operand.number] = operand.kind;
  fn->names[operand.number].is_virtual = operand.kind == 'm';
  fn->memory_awaits_renaming &= operand.kind != 'm';
  return operand.number;
}

static struct pg_phi
lower_phi (struct lowering *lowering, struct pg_function *fn, unsigned b,
	   const struct insn *insn)
{
  struct pg_phi phi
    = { declare (lowering, fn, insn->result), fn->blocks[b].n_preds,
	PG_NEW (arena, struct pg_argument, MAX_BLOCKS) };
  for (unsigned i = 0; i < MAX_OPERANDS && insn->operands[i].kind; i++)
    {
      const struct pg_edge *edge = pg_find_edge (fn, insn->sources[i], b);
      struct pg_argument *argument
	= &phi.arguments[edge ? edge->index : phi.n_arguments++];
      argument->name = declare (lowering, fn, insn->operands[i]);
      if (!argument->name)
	argument->constant = (void *) lower_operand (lowering, insn, i);
      else if (edge && edge->kind == PG_EDGE_ABNORMAL)
	fn->names[argument->name].is_abnormal
	  = fn->names[phi.result].is_abnormal = true;
    }
  return phi;
}

static struct pg_stmt
lower_stmt (struct lowering *lowering, struct pg_function *fn,
	    const struct insn *insn)
{
  struct pg_stmt stmt = { lowering->n_ids++, .handle = (void *) insn,
			  .defs = PG_NEW (arena, unsigned, 1),
			  .uses = PG_NEW (arena, unsigned, MAX_OPERANDS) };
  stmt.former_id = lowering->functions[PG_BEFORE] ? PG_NONE : stmt.id;
  unsigned name = declare (lowering, fn, insn->result);
  if (insn->result.kind == 'm')
    stmt.memory_out = name;
  else if (name)
    stmt.defs[stmt.n_defs++] = name;
  for (unsigned i = 0; i < MAX_OPERANDS; i++)
    {
      name = declare (lowering, fn, insn->operands[i]);
      if (insn->operands[i].kind == 'm')
	stmt.memory_in = name;
      else if (name)
	stmt.uses[stmt.n_uses++] = name;
    }
  return stmt;
}

static void
add_virtual_operands (struct pg_block *block)
{
  for (unsigned i = 0; i < block->n_stmts; i++)
    {
      struct pg_stmt *stmt = &block->stmts[i];
      enum opcode opcode = ((const struct insn *) stmt->handle)->opcode;
      if (opcode >= OP_LOAD)
	stmt->memory_in = ANY_MEMORY;
      if (opcode == OP_STORE || opcode == OP_CALL)
	stmt->memory_out = ANY_MEMORY;
    }
}

static void
lower_block (struct lowering *lowering, struct pg_function *fn, unsigned b,
	     const struct block *from)
{
  struct pg_block *block = &fn->blocks[b];
  block->exists = from->exists;
  block->phis = PG_NEW (arena, struct pg_phi, from->n_insns);
  block->stmts = PG_NEW (arena, struct pg_stmt, from->n_insns);
  for (unsigned i = 0; i < from->n_insns; i++)
    if (from->insns[i].opcode == OP_PHI)
      block->phis[block->n_phis++]
	= lower_phi (lowering, fn, b, &from->insns[i]);
    else
      block->stmts[block->n_stmts++]
	= lower_stmt (lowering, fn, &from->insns[i]);
}

static struct pg_function *
lower_function (struct lowering *lowering, const struct program *program)
{
  struct pg_function *fn = new_function (MAX_BLOCKS, MAX_NAMES);
  fn->memory_awaits_renaming = fn->names[ANY_MEMORY].is_virtual = true;
  fn->names[UNINITIALIZED_NAME].is_uninitialized
    = fn->names[UNINITIALIZED_NAME].is_indeterminate = true;
  for (unsigned name = 1; name < MAX_NAMES; name++)
    {
      fn->names[name].is_default = name < FIRST_LOCAL;
      fn->names[name].is_released = program->names[name].is_released;
    }
  for (unsigned b = 0; b < MAX_BLOCKS; b++)
    for (unsigned i = 0; i < program->blocks[b].n_jumps; i++)
      {
	struct jump jump = program->blocks[b].jumps[i];
	add_edge (fn, b, jump.target, jump.kind)->is_dead = jump.is_dead;
      }
  for (unsigned b = 0; b < MAX_BLOCKS; b++)
    lower_block (lowering, fn, b, &program->blocks[b]);
  for (unsigned b = 0; b < MAX_BLOCKS && fn->memory_awaits_renaming; b++)
    add_virtual_operands (&fn->blocks[b]);
  pg_find_definitions (fn);
  return fn;
}

static bool
same_insn (const struct insn *a, const struct insn *b)
{
  for (unsigned i = 0; i < MAX_OPERANDS; i++)
    if (!same_operand (a->operands[i], b->operands[i]))
      return false;
  return a->opcode == b->opcode && a->trait == b->trait && a->path == b->path
	 && a->field_offset == b->field_offset
	 && a->field_size == b->field_size
	 && same_operand (a->result, b->result);
}

/* Give the statements of NEW that have no twin yet the ids of equal ones in
   OLD.  IS_PAIRED is indexed by id.  */

static void
pair_stmts (const struct pg_block *old, struct pg_block *new, bool *is_paired)
{
  for (unsigned i = 0; i < new->n_stmts; i++)
    for (unsigned j = 0; j < old->n_stmts; j++)
      if (!is_paired[new->stmts[i].id] && !is_paired[old->stmts[j].id]
	  && same_insn (new->stmts[i].handle, old->stmts[j].handle))
	{
	  new->stmts[i].id = new->stmts[i].former_id = old->stmts[j].id;
	  is_paired[old->stmts[j].id] = true;
	}
}

/* A statement that gave way to another for the same name, or a branch to
   another branch, counts as edited in place.  */

static void
mark_edits (struct pg_block *old, struct pg_block *new, const bool *is_paired)
{
  for (unsigned i = 0; i < new->n_stmts; i++)
    for (unsigned j = 0; j < old->n_stmts; j++)
      {
	const struct insn *a = new->stmts[i].handle, *b = old->stmts[j].handle;
	if (!is_paired[new->stmts[i].id] && !is_paired[old->stmts[j].id]
	    && (a->result.kind ? same_operand (a->result, b->result)
			       : a->is_branch && b->is_branch))
	  {
	    new->stmts[i].is_edited = old->stmts[j].is_edited = true;
	    new->stmts[i].former_id = old->stmts[j].id;
	  }
      }
}

static void
compare_sides (struct lowering *lowering)
{
  struct pg_block *old = lowering->functions[PG_BEFORE]->blocks;
  struct pg_block *new = lowering->functions[PG_AFTER]->blocks;
  bool *is_paired = PG_NEW (arena, bool, lowering->n_ids);
  /* Twins in the same block come first.  */
  for (unsigned shift = 0; shift < MAX_BLOCKS; shift++)
    for (unsigned b = 0; b < MAX_BLOCKS; b++)
      pair_stmts (&old[(b + shift) % MAX_BLOCKS], &new[b], is_paired);
  for (unsigned b = 0; b < MAX_BLOCKS; b++)
    mark_edits (&old[b], &new[b], is_paired);

  for (unsigned name = 1; name < MAX_NAMES; name++)
    {
      struct name_notes was = lowering->programs[PG_BEFORE]->names[name];
      struct name_notes is = lowering->programs[PG_AFTER]->names[name];
      lowering->functions[PG_AFTER]->names[name].has_new_facts
	= (is.has_range
	   && (!was.has_range || was.low != is.low || was.high != is.high))
	  || (is.points_to && is.points_to != was.points_to);
    }
}

struct pg_change *
lower_change (const struct program *before, const struct program *after)
{
  struct lowering *lowering = PG_NEW (arena, struct lowering, 1);
  struct pg_change *change = PG_NEW (arena, struct pg_change, 1);
  lowering->programs[PG_BEFORE] = before;
  lowering->programs[PG_AFTER] = after;
  lowering->oracle = (struct pg_oracle){ lowering,
					 meaning_of,
					 outline_of,
					 constant_of,
					 facts_of,
					 may_start_doubts,
					 may_overlap,
					 may_read,
					 .sets_conflict = sets_conflict,
					 .has_strict_aliasing = true };
  describe_types (lowering->types, before->width);
  for (unsigned side = 0; side < PG_SIDES; side++)
    change->functions[side] = lowering->functions[side]
      = lower_function (lowering, lowering->programs[side]);
  compare_sides (lowering);
  change->arena = arena;
  change->oracle = &lowering->oracle;
  change->n_stmt_ids = lowering->n_ids;
  return change;
}

const struct pg_judgement *
worst_judgement (const struct pg_change *change)
{
  const struct pg_judgement *worst = &change->stray;
  PG_FOR_EACH (region, change->regions)
    if (pg_verdict_rank (region->judgement.verdict)
	> pg_verdict_rank (worst->verdict))
      worst = &region->judgement;
  return worst;
}
