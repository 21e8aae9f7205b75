/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the toy compiler's functions on concrete inputs.  */

#include "interpret.h"

#include <stdlib.h>
#include <string.h>

enum
{
  /* In blocks.  The new code gets more, since its paths may be longer.  */
  OLD_FUEL = 40,
  NEW_FUEL = 4 * OLD_FUEL,
  MAX_EVENTS = 16
};

/* What a callee, or in the end the caller, can see.  */
struct event
{
  enum opcode opcode;
  int arguments[2], cells[N_CELLS];
  /* The shared cells stored to since the last event, as bits.  */
  unsigned stored;
};

struct machine
{
  const struct program *program;
  unsigned world;
  int values[MAX_NAMES];
  bool is_set[MAX_NAMES];
  int cells[N_CELLS];
  unsigned stored;
  /* It has returned, or done something undefined.  */
  bool has_stopped;
  unsigned n_events;
  struct event events[MAX_EVENTS];
};

static int
wrap (const struct machine *machine, char type, int value)
{
  int modulus = type == 'b' ? 2 : 1 << machine->program->width;
  value &= modulus - 1;
  return type == 's' && value >= modulus / 2 ? value - modulus : value;
}

static int
arbitrary (const struct machine *machine, unsigned key)
{
  unsigned mixed = (machine->world * 977 + key) * 2654435761U;
  return wrap (machine, 'u', (int) ((mixed ^ mixed >> 15) * 40503U >> 12));
}

static int
fetch (struct machine *machine, const struct insn *insn, unsigned i)
{
  struct operand operand = insn->operands[i];
  if (operand.kind == CONSTANT)
    return wrap (machine, working_type (insn), operand.number);
  if (!is_name (operand))
    return operand.number;
  machine->has_stopped |= !machine->is_set[operand.number];
  return wrap (machine, operand.kind, machine->values[operand.number]);
}

static void
define (struct machine *machine, struct operand name, int value)
{
  const struct name_notes *notes = &machine->program->names[name.number];
  value = wrap (machine, name.kind, value);
  machine->values[name.number] = value;
  machine->is_set[name.number] = true;
  machine->has_stopped
    |= notes->has_range && (value < notes->low || value > notes->high);
}

/* The exact result of OPCODE, which does not divide by zero.  */

static int
calculate (enum opcode opcode, int a, int b, int c)
{
  const int results[OPCODES] = { [OP_ADD] = a + b,
				 [OP_SUB] = a - b,
				 [OP_MUL] = a * b,
				 [OP_DIV] = b ? a / b : 0,
				 [OP_AND] = a & b,
				 [OP_OR] = a | b,
				 [OP_XOR] = a ^ b,
				 [OP_MIN] = a < b ? a : b,
				 [OP_MAX] = a < b ? b : a,
				 [OP_LT] = a < b,
				 [OP_LE] = a <= b,
				 [OP_EQ] = a == b,
				 [OP_NE] = a != b,
				 [OP_COPY] = a,
				 [OP_NEG] = -a,
				 [OP_ABS] = abs (a),
				 [OP_NOT] = ~a,
				 [OP_SELECT] = a ? b : c,
				 [OP_MYSTERY] = (a * a + 1) & 3 };
  return results[opcode];
}

static int
leave_function (struct machine *machine, enum opcode opcode, int a, int b)
{
  struct event *event = &machine->events[machine->n_events++];
  *event = (struct event){ opcode, { a, b }, .stored = machine->stored };
  memcpy (event->cells, machine->cells, sizeof event->cells);
  machine->stored = 0;
  machine->has_stopped
    = opcode == OP_RETURN || machine->n_events == MAX_EVENTS;
  machine->cells[GLOBAL_OBJECT] = arbitrary (machine, 8 * machine->n_events);
  return arbitrary (machine, 8 * machine->n_events + 1);
}

static int
execute (struct machine *machine, const struct insn *insn)
{
  int a = fetch (machine, insn, 0), b = fetch (machine, insn, 1);
  int value = calculate (insn->opcode, a, b, fetch (machine, insn, 2));
  bool is_access = insn->opcode == OP_LOAD || insn->opcode == OP_STORE;
  machine->has_stopped
    |= (is_access && !a) || (insn->opcode == OP_DIV && !b)
       || (insn->result.kind == 's' && value != wrap (machine, 's', value));
  if (machine->has_stopped)
    return 0;
  switch (insn->opcode)
    {
    case OP_LOAD:
      return machine->cells[a];
    case OP_STORE:
      machine->stored |= a == LOCAL_OBJECT ? 0 : 1U << a;
      return machine->cells[a] = wrap (machine, 'u', b);
    case OP_CALL:
    case OP_RETURN:
      return leave_function (machine, insn->opcode, a, b);
    default:
      return value;
    }
}

/* Run BLOCK, coming from SOURCE, and return the next block.  */

static unsigned
run_block (struct machine *machine, const struct block *block, unsigned source)
{
  int arguments[MAX_INSNS] = { 0 }, value = 0;
  for (unsigned i = 0; i < block->n_insns; i++)
    for (unsigned j = 0; block->insns[i].opcode == OP_PHI && j < MAX_OPERANDS;
	 j++)
      if (block->insns[i].sources[j] == source)
	arguments[i] = fetch (machine, &block->insns[i], j);

  for (unsigned i = 0; i < block->n_insns && !machine->has_stopped; i++)
    {
      const struct insn *insn = &block->insns[i];
      value = insn->opcode == OP_PHI ? arguments[i] : execute (machine, insn);
      if (insn->result.kind)
	define (machine, insn->result, value);
    }
  return block->jumps[block->n_jumps == 2 && !value].target;
}

static void
run (struct machine *machine, const struct inputs *inputs, unsigned fuel)
{
  machine->world = inputs->world;
  for (unsigned name = 1; name < FIRST_LOCAL; name++)
    {
      machine->values[name] = inputs->parameters[name];
      machine->is_set[name] = true;
    }
  for (unsigned cell = 1; cell < N_CELLS; cell++)
    machine->cells[cell] = arbitrary (machine, cell);
  for (unsigned source = PG_ENTRY_BLOCK, b = FIRST_BLOCK;
       fuel && !machine->has_stopped; fuel--)
    {
      unsigned next
	= run_block (machine, &machine->program->blocks[b], source);
      source = b;
      b = next;
    }
}

bool
refines (const struct program *before, const struct program *after,
	 const struct inputs *inputs)
{
  struct machine old = { .program = before }, new = { .program = after };
  run (&old, inputs, OLD_FUEL);
  run (&new, inputs, NEW_FUEL);
  if (new.n_events < old.n_events)
    return false;
  /* Any call may be the last thing that the program does.  */
  for (unsigned i = 0; i < old.n_events; i++)
    {
      /* Dropping a store is no data race, but adding one is.  */
      new.events[i].stored |= old.events[i].stored;
      if (memcmp (&old.events[i], &new.events[i], sizeof *old.events) != 0)
	return false;
    }
  return true;
}
