/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The operands and straight-line code of random functions.  Random choices are
   made in separate statements, as in generate.c.  */

#include "statements.h"

struct operand
random_constant (void)
{
  int range = one_in (2) ? 2 : 1 << RANDOM_WIDTH;
  return (struct operand){ CONSTANT, (int) random_below (range) };
}

void
record_random_range (struct program *program, struct operand name)
{
  int least = name.kind == 's' ? -(1 << RANDOM_WIDTH) / 2 : 0;
  int low = least + (int) random_below (3);
  int high = least + (1 << RANDOM_WIDTH) - 1 - (int) random_below (3);
  program->names[name.number]
    = (struct name_notes){ .has_range = true, low, high };
}

enum path
random_path (void)
{
  return random_below (ACCESS_PATHS);
}

struct operand
random_name (const struct generator *generator)
{
  unsigned n = generator->n_visible;
  return generator->visible[n - 1 - random_below (one_in (2) ? 2 : n)];
}

struct operand
random_name_of (const struct generator *generator, char type)
{
  for (;;)
    {
      struct operand name = random_name (generator);
      if (name.kind == type)
	return name;
    }
}

struct operand
random_value (const struct generator *generator, char type)
{
  if (!can_hold_address (type))
    return one_in (3) ? random_constant () : random_name (generator);
  if (!one_in (5))
    return random_name_of (generator, type);
  return type == 'p' && one_in (2) ? (struct operand){ OBJECT, GLOBAL_OBJECT }
				   : (struct operand){ CONSTANT, 0 };
}

struct insn *
append (struct generator *generator, enum opcode opcode)
{
  struct block *block = &generator->program->blocks[generator->block];
  struct insn *insn = &block->insns[block->n_insns++];
  insn->opcode = opcode;
  return insn;
}

void
add_result (struct generator *generator, struct insn *insn, char type)
{
  insn->result = (struct operand){ type, generator->n_names++ };
  generator->visible[generator->n_visible++] = insn->result;
  if (generator->theme == ARITHMETIC && one_in (10))
    record_random_range (generator->program, insn->result);
}

/* Add "OPCODE A B", and return its result, which has TYPE.  */

static struct operand
add_operation (struct generator *generator, char type, enum opcode opcode,
	       struct operand a, struct operand b)
{
  struct insn *insn = append (generator, opcode);
  insn->operands[0] = a;
  insn->operands[1] = b;
  add_result (generator, insn, type);
  return insn->result;
}

static void
add_arithmetic (struct generator *generator)
{
  static const enum opcode opcodes[]
    = { OP_ADD,	    OP_ADD,   OP_SUB,  OP_MUL,	OP_DIV,	  OP_AND,   OP_OR,
	OP_XOR,	    OP_MIN,   OP_MAX,  OP_COPY, OP_NEG,	  OP_ABS,   OP_NOT,
	OP_MYSTERY, OP_LOAD,  OP_LOAD, OP_LOAD, OP_STORE, OP_STORE, OP_STORE,
	OP_STORE,   OP_STORE, OP_CALL, OP_CALL };
  static const struct operand pointers[] = { { 'p', POINTER },
					     { 'p', POINTER },
					     { OBJECT, GLOBAL_OBJECT },
					     { OBJECT, LOCAL_OBJECT } };
  struct insn *insn = append (generator, ONE_OF (opcodes));
  insn->operands[0]
    = is_access (insn->opcode) ? ONE_OF (pointers) : random_name (generator);
  if (insn->opcode <= OP_MAX || insn->opcode == OP_STORE)
    insn->operands[1] = random_value (generator, generator->type);
  if (insn->opcode != OP_STORE)
    add_result (generator, insn, generator->type);
}

static struct insn *
add_access (struct generator *generator, enum opcode opcode)
{
  static const struct operand pointers[] = { { 'p', POINTER },
					     { 'p', POINTER },
					     { 'p', POINTER },
					     { 'p', SECOND_POINTER },
					     { OBJECT, GLOBAL_OBJECT } };
  struct insn *insn = append (generator, opcode);
  bool has_addresses = can_hold_address (generator->type);
  insn->operands[0] = has_addresses && one_in (2)
			? random_name_of (generator, 'p')
			: ONE_OF (pointers);
  insn->path = has_addresses && !one_in (4) ? AS_CHAR : random_path ();
  if (opcode == OP_STORE)
    insn->operands[1] = random_name (generator);
  else
    add_result (generator, insn, generator->type);
  return insn;
}

/* Add an access, and often a store of the same value, so that the bits in
   memory do not show the order of the two.  */

static void
add_accesses (struct generator *generator)
{
  bool is_load = one_in (2);
  const struct insn *first
    = add_access (generator, is_load ? OP_LOAD : OP_STORE);
  if (one_in (is_load ? 4 : 2))
    add_access (generator, OP_STORE)->operands[1]
      = is_load ? first->result : first->operands[1];
}

static struct operand
random_index (void)
{
  return (struct operand){ 'u', one_in (2) ? FIRST_INTEGER : SECOND_INTEGER };
}

static struct operand
add_element (struct generator *generator, struct operand record,
	     struct operand index, enum path path)
{
  struct insn *insn = append (generator, OP_ELEMENT);
  insn->operands[0] = record;
  insn->operands[1] = index;
  insn->path = path;
  add_result (generator, insn, 'p');
  return insn->result;
}

static struct operand
add_conversion (struct generator *generator, struct operand value)
{
  return add_operation (generator, value.kind == 'p' ? 'w' : 'p', OP_COPY,
			value, (struct operand){ 0 });
}

/* Add an address of the type of START, and derived from it.  */

static struct operand
add_derivation (struct generator *generator, struct operand start)
{
  static const int offsets[] = { -1, 0, 1, 2, 4 };
  struct operand index = random_index ();
  if (start.kind == 'p' && one_in (2))
    return add_element (generator, start, index, one_in (2) ? S_A : S_B);
  struct operand offset = start.kind == 'p' && one_in (2)
			    ? index
			    : (struct operand){ CONSTANT, ONE_OF (offsets) };
  return add_operation (generator, start.kind, OP_ADD, start, offset);
}

/* Add a choice between NAME and another, by a test of the two.  */

static void
add_select (struct generator *generator, struct operand name)
{
  struct operand other = random_name_of (generator, name.kind);
  struct insn *test = append (generator, OP_LT + random_below (4));
  test->result = (struct operand){ 'b', generator->n_names++ };
  test->operands[0] = name;
  test->operands[1] = other;
  struct insn *select = append (generator, OP_SELECT);
  select->operands[0] = test->result;
  select->operands[1] = name;
  select->operands[2] = other;
  add_result (generator, select, name.kind);
}

static void
add_address (struct generator *generator)
{
  struct operand name = random_name (generator);
  if (one_in (8))
    {
      struct operand other = random_name_of (generator, name.kind);
      add_operation (generator, name.kind, one_in (2) ? OP_MIN : OP_MAX, name,
		     other);
    }
  else if (one_in (8))
    add_select (generator, name);
  else if (generator->theme == CAST_POINTERS && one_in (2))
    add_conversion (generator, name);
  else
    add_derivation (generator, name);
}

/* Store one address twice, once as that of an element.  */

static void
add_twin_stores (struct generator *generator)
{
  struct operand record = random_name_of (generator, 'p');
  struct operand index = random_index (), twins[2];
  twins[0] = add_operation (generator, 'p', OP_ADD, record, index);
  twins[1] = add_element (generator, record, index, S_A);
  unsigned first = random_below (2);
  add_access (generator, OP_STORE)->operands[1] = twins[first];
  add_access (generator, OP_STORE)->operands[1] = twins[!first];
}

void
add_statements (struct generator *generator)
{
  for (unsigned n = random_below (3); n > 0; n--)
    if (generator->theme == ARITHMETIC)
      add_arithmetic (generator);
    else if (one_in (12))
      add_operation (generator, generator->type, OP_CALL,
		     random_name (generator), (struct operand){ 0 });
    else if (can_hold_address (generator->type) && one_in (2))
      (one_in (4) ? add_twin_stores : add_address) (generator);
    else
      add_accesses (generator);
}

/* Set OPERANDS to two addresses that may well be equal.  */

static void
add_compared_addresses (struct generator *generator, struct operand *operands)
{
  struct operand start = random_name (generator);
  bool are_related = one_in (2);
  operands[0]
    = are_related && !one_in (3) ? add_derivation (generator, start) : start;
  operands[1] = are_related ? add_derivation (generator, start)
			    : random_value (generator, start.kind);
  if (generator->theme == CAST_POINTERS && operands[1].kind == 'p'
      && one_in (2))
    for (unsigned i = 0; i < 2; i++)
      operands[i] = add_conversion (generator, operands[i]);
}

struct insn *
add_test (struct generator *generator)
{
  struct insn test = { .opcode = OP_LT + random_below (4) };
  if (can_hold_address (generator->type))
    {
      if (one_in (3))
	test.opcode = OP_EQ;
      add_compared_addresses (generator, test.operands);
    }
  else
    {
      test.operands[0] = random_name (generator);
      test.operands[1] = random_value (generator, generator->type);
    }
  struct insn *insn = append (generator, test.opcode);
  *insn = test;
  return insn;
}
