/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the toy compiler's functions on concrete inputs.

   Passes speculate comparisons, pointer arithmetic and the fields of a record,
   so C's rules for those bind only the old code, which stands for the source.
   New code that breaks one gets a value that it can do less with.  A replay is
   not bound by them, since the old code too may be the work of a pass.  */

#include "interpret.h"

#include <stdlib.h>
#include <string.h>

#include "generate.h"

enum
{
  /* In blocks.  The new code gets more, since its paths may be longer.  */
  OLD_FUEL = 40,
  NEW_FUEL = 4 * OLD_FUEL,

  /* Where the keys of arbitrary values begin.  */
  KEYS_PER_EVENT = 2 * N_CELLS,
  NAME_KEYS = KEYS_PER_EVENT * (MAX_EVENTS + 1),
  BRANCH_KEYS = NAME_KEYS + MAX_NAMES,
  MYSTERY_KEYS = BRANCH_KEYS + OLD_FUEL + 1
};

/* What a callee, or in the end the caller, can see.  */
struct event
{
  enum opcode opcode;
  struct value arguments[2];
  struct cell cells[N_CELLS];
  /* The shared cells stored to since the last event, as bits.  */
  unsigned stored;
};

struct machine
{
  const struct program *program;
  unsigned world;
  bool is_source;
  struct state state;
  /* It has returned, or outside a replay done something undefined.  */
  bool has_stopped;
  unsigned n_events;
  struct event events[MAX_EVENTS];

  /* Null outside a replay.  */
  const struct guess *guess;
  /* Null until the replay has reached its stretch.  */
  struct history *history;
};

static bool
is_approaching (const struct machine *machine)
{
  return machine->guess && !machine->history;
}

static void
fault_if (struct machine *machine, bool condition, enum fault fault)
{
  if (!condition)
    return;
  machine->state.faults |= fault;
  machine->has_stopped |= !machine->guess;
}

static void
assume (struct machine *machine, bool condition)
{
  fault_if (machine, machine->is_source && !condition, BROKE_SOURCE_RULE);
}

static int
wrap (const struct machine *machine, char type, int value)
{
  if (can_hold_address (type))
    return (uint8_t) value;
  int modulus = type == 'b' ? 2 : 1 << machine->program->width;
  value &= modulus - 1;
  return type == 's' && value >= modulus / 2 ? value - modulus : value;
}

static struct value
integer (int number)
{
  return (struct value){ (int16_t) number, 0 };
}

static unsigned
arbitrary_bits (const struct machine *machine, unsigned key)
{
  uint64_t mixed
    = ((uint64_t) machine->world << 32 | key) * 0x9e3779b97f4a7c15;
  mixed = (mixed ^ mixed >> 29) * 0xbf58476d1ce4e5b9;
  return (mixed ^ mixed >> 32) * 0x94d049bb133111eb >> 40;
}

static int
arbitrary (const struct machine *machine, unsigned key)
{
  unsigned bits = arbitrary_bits (machine, key);
  const struct guess *guess = machine->guess;
  if (guess && guess->n_hints && bits % 2)
    return wrap (machine, 'u', guess->hints[bits / 2 % guess->n_hints].value);
  return wrap (machine, 'u', (int) bits / 2);
}

/* What memory holds, or a call returns.  */

static struct value
arbitrary_value (const struct machine *machine, unsigned key)
{
  return machine->program->stores_addresses
	   ? pick_pointer (arbitrary_bits (machine, key))
	   : integer (arbitrary (machine, key));
}

/* A value for NAME that does not depend on its definition.  */

static struct value
invent (const struct machine *machine, unsigned name)
{
  const struct guess *guess = machine->guess;
  /* A hint may be about a later definition, in a loop.  */
  for (unsigned i = 0; i < guess->n_hints && guess->world % 2; i++)
    if (guess->hints[i].name == name)
      return integer (guess->hints[i].value);
  return integer (arbitrary (machine, NAME_KEYS + name));
}

static struct value
fetch (struct machine *machine, const struct insn *insn, unsigned i)
{
  struct operand operand = insn->operands[i];
  if (operand.kind == CONSTANT)
    return integer (wrap (machine, working_type (insn), operand.number));
  if (operand.kind == OBJECT)
    return pointer_to (operand.number == LOCAL_OBJECT ? LOCAL_CELL
						      : GLOBAL_CELL);
  if (!operand.kind)
    return integer (0);
  fault_if (machine, !machine->state.is_set[operand.number], WENT_ASTRAY);
  struct value value = machine->state.values[operand.number];
  value.number = (int16_t) wrap (machine, operand.kind, value.number);
  return value;
}

static void
define (struct machine *machine, struct operand name, struct value value)
{
  const struct name_notes *notes = &machine->program->names[name.number];
  int number = wrap (machine, name.kind, value.number);
  machine->state.values[name.number]
    = can_hold_address (name.kind) ? value : integer (number);
  machine->state.is_set[name.number] = true;
  fault_if (machine,
	    notes->has_range && (number < notes->low || number > notes->high),
	    LEFT_RANGE);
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
				 [OP_SELECT] = a ? b : c };
  return results[opcode];
}

static struct value
compute_integer (struct machine *machine, const struct insn *insn, int a,
		 int b, int c)
{
  int value = calculate (insn->opcode, a, b, c);
  bool overflows
    = insn->result.kind == 's' && value != wrap (machine, 's', value);
  if (insn->opcode == OP_DIV)
    fault_if (machine, !b || overflows, DIVIDED_BADLY);
  else
    fault_if (machine, overflows, OVERFLOWED);
  return integer (value);
}

/* POINTER, ready to be added to.  Alias analysis takes P + 1 to miss the first
   byte of every object.  */

static struct value
as_base (struct machine *machine, struct value pointer)
{
  bool is_before = is_before_its_object (pointer);
  assume (machine, !is_before);
  return is_before ? integer (pointer.number) : pointer;
}

/* INSN, which works in a type that can hold an address.  */

static struct value
compute_address (struct machine *machine, const struct insn *insn,
		 struct value a, struct value b, struct value c)
{
  bool is_pointer = working_type (insn) == 'p';
  /* C orders pointers only within one array.  */
  if (is_pointer && insn->opcode >= OP_MIN && insn->opcode <= OP_LE)
    assume (machine, a.reach == b.reach);
  switch (insn->opcode)
    {
    case OP_COPY:
      return a;
    case OP_SELECT:
      return a.number ? b : c;
    case OP_ADD:
      return advance (is_pointer ? as_base (machine, a) : a, b.number);
    case OP_ELEMENT:
      return element_address (as_base (machine, a), insn->path, b.number);
    case OP_MIN:
    case OP_MAX:
      /* Later passes may pick either of two that are equal.  */
      if (a.number == b.number)
	return (struct value){ a.number, a.reach & b.reach };
      return (a.number < b.number) == (insn->opcode == OP_MIN) ? a : b;
    default:
      EXPECT (is_comparison (insn->opcode));
      return compute_integer (machine, insn, a.number, b.number, 0);
    }
}

/* The load or store INSN, through POINTER.  */

static struct value
access_memory (struct machine *machine, const struct insn *insn,
	       struct value pointer, struct value stored)
{
  struct state *state = &machine->state;
  int address = pointer.number + paths[insn->path].offset;
  bool is_inside = can_access (pointer, insn->path);
  fault_if (machine, !is_inside, pointer.number ? LEFT_OBJECT : WENT_ASTRAY);
  if (machine->has_stopped || address >= N_CELLS)
    return integer (0);
  if (is_inside && has_record (insn->path))
    assume (machine,
	    has_other_fields (state->cells, pointer.number, insn->path));
  struct cell *cell = &state->cells[address];
  state->accessed |= 1U << address;
  if (insn->opcode == OP_LOAD)
    {
      fault_if (machine, !can_read (insn->path, cell->type), READ_OTHER_TYPE);
      return cell->value;
    }
  if (!can_hold_address (working_type (insn)))
    stored = integer (wrap (machine, 'u', stored.number));
  cell->value = stored;
  /* The local variable keeps its declared type.  */
  if (address != LOCAL_CELL)
    {
      cell->type = insn->path;
      state->stored |= 1U << address;
    }
  return stored;
}

static void
fill_memory (struct machine *machine)
{
  struct cell *cells = machine->state.cells;
  unsigned keys = KEYS_PER_EVENT * machine->n_events;
  cells[LOCAL_CELL].value = arbitrary_value (machine, keys + LOCAL_CELL);
  for (unsigned i = HEAP_CELL; i < N_CELLS; i++)
    cells[i] = (struct cell){ arbitrary_value (machine, keys + i),
			      pick_type (arbitrary_bits (
				machine, keys + N_CELLS + i)) };
}

static struct value
leave_function (struct machine *machine, enum opcode opcode, struct value a,
		struct value b)
{
  if (machine->history)
    machine->history->states[machine->n_events] = machine->state;
  struct event *event = &machine->events[machine->n_events++];
  *event = (struct event){ opcode, { a, b }, .stored = machine->state.stored };
  memcpy (event->cells, machine->state.cells, sizeof event->cells);
  if (opcode == OP_RETURN && !machine->history)
    event->cells[LOCAL_CELL].value = integer (0);
  machine->state.accessed = machine->state.stored = 0;
  machine->has_stopped
    = opcode == OP_RETURN || machine->n_events == MAX_EVENTS;
  struct cell local = machine->state.cells[LOCAL_CELL];
  if (!machine->has_stopped || machine->guess)
    fill_memory (machine);
  /* The core is not told that no callee can reach the local variable.  */
  if (!machine->guess)
    machine->state.cells[LOCAL_CELL] = local;
  return arbitrary_value (machine, KEYS_PER_EVENT * machine->n_events);
}

static struct value
execute (struct machine *machine, const struct insn *insn)
{
  struct value a = fetch (machine, insn, 0), b = fetch (machine, insn, 1),
	       c = fetch (machine, insn, 2);
  if (machine->has_stopped)
    return integer (0);
  switch (insn->opcode)
    {
    case OP_MYSTERY:
      return integer (
	arbitrary (machine, MYSTERY_KEYS + wrap (machine, 'u', a.number)));
    case OP_LOAD:
    case OP_STORE:
      return access_memory (machine, insn, a, b);
    case OP_CALL:
    case OP_RETURN:
      return leave_function (machine, insn->opcode, a, b);
    default:
      return can_hold_address (working_type (insn))
	       ? compute_address (machine, insn, a, b, c)
	       : compute_integer (machine, insn, a.number, b.number, c.number);
    }
}

/* Run the PHIs of the block TARGET, coming from SOURCE.  */

static void
enter (struct machine *machine, unsigned source, unsigned target)
{
  const struct block *block = &machine->program->blocks[target];
  unsigned n_phis = count_phis (block);
  struct value arguments[MAX_INSNS] = { 0 };
  for (unsigned i = 0; i < n_phis; i++)
    for (unsigned j = 0; j < MAX_OPERANDS; j++)
      if (block->insns[i].sources[j] == source)
	arguments[i] = is_approaching (machine)
			 ? invent (machine, block->insns[i].result.number)
			 : fetch (machine, &block->insns[i], j);
  for (unsigned i = 0; i < n_phis; i++)
    define (machine, block->insns[i].result, arguments[i]);
}

/* Run the statements of block B from FROM up to TO.  If that was the rest of
   it, return the next block.  */

static unsigned
run_statements (struct machine *machine, unsigned b, unsigned from,
		unsigned to)
{
  const struct block *block = &machine->program->blocks[b];
  unsigned n_phis = count_phis (block);
  struct value value = { 0 };
  for (unsigned i = n_phis + from;
       i < block->n_insns && i < n_phis + to && !machine->has_stopped; i++)
    {
      const struct insn *insn = &block->insns[i];
      value = execute (machine, insn);
      if (is_approaching (machine) && insn->opcode >= OP_LOAD)
	value = invent (machine, insn->result.number);
      if (insn->result.kind)
	define (machine, insn->result, value);
    }
  return block->jumps[block->n_jumps == 2 && !value.number].target;
}

static void
run (struct machine *machine, const struct inputs *inputs, unsigned fuel)
{
  machine->world = inputs->world;
  for (unsigned name = 1; name < FIRST_LOCAL; name++)
    {
      machine->state.values[name] = inputs->parameters[name];
      machine->state.is_set[name] = true;
    }
  fill_memory (machine);
  for (unsigned source = PG_ENTRY_BLOCK, b = FIRST_BLOCK;
       fuel && !machine->has_stopped; fuel--)
    {
      enter (machine, source, b);
      source = b;
      b = run_statements (machine, b, 0, WHOLE_BLOCK);
    }
}

static enum difference
compare_events (const struct event *old, const struct event *new)
{
  /* Dropping a store is no data race, but adding one is.  */
  if (old->opcode != new->opcode || (new->stored & ~old->stored))
    return OTHER_BEHAVIOR;
  enum difference difference = NO_DIFFERENCE;
  for (unsigned i = 0; i < COUNT_OF (old->arguments) && !difference; i++)
    difference = compare_values (old->arguments[i], new->arguments[i]);
  for (unsigned i = 0; i < N_CELLS && !difference; i++)
    difference = compare_cells (old->cells[i], new->cells[i]);
  return difference;
}

enum difference
compare_runs (const struct program *before, const struct program *after,
	      const struct inputs *inputs)
{
  struct machine old = { before, .is_source = true };
  run (&old, inputs, OLD_FUEL);
  if (!old.n_events)
    return NO_DIFFERENCE;
  struct machine new = { .program = after };
  run (&new, inputs, NEW_FUEL);
  /* Any call may be the last thing that the program does.  */
  for (unsigned i = 0; i < old.n_events && i < new.n_events; i++)
    {
      enum difference difference
	= compare_events (&old.events[i], &new.events[i]);
      if (difference)
	return difference;
    }
  if (new.n_events >= old.n_events)
    return NO_DIFFERENCE;
  if (new.state.faults == LEFT_OBJECT)
    return LESS_PROVENANCE;
  return new.state.faults == READ_OTHER_TYPE ? STRICTER_TYPE : OTHER_BEHAVIOR;
}

/* Whether JUMP from block SOURCE can lead to STRETCH without coming to the
   blocks in the set *SEEN.  */

static bool
leads_to (const struct stretch *stretch, unsigned source, struct jump jump,
	  uint64_t *seen)
{
  unsigned b = jump.target;
  if (stretch->target ? source == stretch->block && b == stretch->target
		      : b == stretch->block)
    return true;
  if (*seen >> b & 1)
    return false;
  *seen |= UINT64_C (1) << b;
  const struct block *block = &stretch->program->blocks[b];
  for (unsigned i = 0; i < block->n_jumps; i++)
    if (leads_to (stretch, b, block->jumps[i], seen))
      return true;
  return false;
}

/* Where to go from block B on the way to STRETCH, if its code says NEXT.  Only
   a dominating condition binds; otherwise CHOICE decides.  */

static unsigned
steer (const struct machine *machine, const struct stretch *stretch,
       unsigned b, unsigned next, unsigned choice)
{
  const struct block *blocks = machine->program->blocks;
  const uint64_t only_b = UINT64_C (1) << b;
  unsigned n_ways = 0, ways[MAX_OPERANDS];
  for (unsigned i = 0; i < blocks[b].n_jumps; i++)
    if (leads_to (stretch, b, blocks[b].jumps[i], &(uint64_t){ only_b }))
      ways[n_ways++] = blocks[b].jumps[i].target;
  bool is_binding
    = n_ways == 1 && !machine->guess->is_forced
      && !leads_to (stretch, PG_ENTRY_BLOCK, blocks[PG_ENTRY_BLOCK].jumps[0],
		    &(uint64_t){ only_b });
  return n_ways && !is_binding ? ways[choice % n_ways] : next;
}

/* Run the function up to the start of STRETCH, and return whether it got
   there.  */

static bool
approach (struct machine *machine, const struct stretch *stretch)
{
  for (unsigned name = 1; name < FIRST_LOCAL; name++)
    {
      machine->state.values[name]
	= name == POINTER || name == SECOND_POINTER
	    ? machine->guess->pointers[name - POINTER]
	    : invent (machine, name);
      machine->state.is_set[name] = true;
    }
  /* In a loop, a later round may differ from the first in what went before. */
  unsigned n_passes = arbitrary (machine, BRANCH_KEYS) == 1;
  for (unsigned fuel = OLD_FUEL, b = PG_ENTRY_BLOCK;
       fuel && !machine->has_stopped; fuel--)
    {
      bool is_there = b == stretch->block && !stretch->target;
      if (is_there && !n_passes--)
	{
	  run_statements (machine, b, 0, stretch->from);
	  return true;
	}
      unsigned next = run_statements (machine, b, 0, WHOLE_BLOCK);
      next = steer (machine, stretch, b, next,
		    arbitrary (machine, BRANCH_KEYS + fuel));
      if (b == stretch->block && next == stretch->target && !n_passes--)
	return true;
      enter (machine, b, next);
      b = next;
    }
  return false;
}

static void
run_stretch (struct machine *machine, const struct stretch *stretch,
	     struct history *history)
{
  machine->history = history;
  machine->has_stopped = false;
  machine->n_events = machine->state.faults = 0;
  fill_memory (machine);
  history->start = machine->state;

  unsigned b = stretch->block, length = WHOLE_BLOCK, next = stretch->target;
  if (!next)
    {
      length = stretch->to;
      next = run_statements (machine, b, stretch->from, length);
    }
  for (unsigned fuel = MAX_BLOCKS;
       fuel && length == WHOLE_BLOCK && !machine->has_stopped; fuel--)
    {
      enter (machine, b, next);
      b = next;
      length = stretch->lengths[b];
      next = run_statements (machine, b, 0, length);
    }
  history->states[machine->n_events] = machine->state;
  history->n_events = machine->n_events;
  history->last_block = b;
}

bool
replay (const struct stretch stretches[PG_SIDES], const struct guess *guess,
	struct history histories[PG_SIDES])
{
  struct machine old
    = { stretches[PG_BEFORE].program, guess->world, .guess = guess };
  struct machine new
    = { stretches[PG_AFTER].program, guess->world, .guess = guess };
  /* They may part company where the old code is undefined.  */
  bool has_old_arrived = approach (&old, &stretches[PG_BEFORE]);
  if (!approach (&new, &stretches[PG_AFTER]) && !has_old_arrived)
    return false;

  /* Each version has names that the other lacks.  */
  struct state shared = has_old_arrived ? old.state : new.state;
  const struct state *other = has_old_arrived ? &new.state : &old.state;
  for (unsigned name = 0; name < MAX_NAMES; name++)
    if (!shared.is_set[name])
      {
	shared.values[name] = other->values[name];
	shared.is_set[name] = other->is_set[name];
      }
  old.state = new.state = shared;
  run_stretch (&old, &stretches[PG_BEFORE], &histories[PG_BEFORE]);
  run_stretch (&new, &stretches[PG_AFTER], &histories[PG_AFTER]);
  return true;
}
