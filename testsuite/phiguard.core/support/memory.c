/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The interpreter's memory.  */

#include "memory.h"

/* The cells from START up to END, as bits.  */

static uint16_t
span (int start, int end)
{
  end = end < N_CELLS ? end : N_CELLS;
  return start < end ? (1U << end) - (1U << start) : 0;
}

/* The cells of the object that has any of CELLS.  */

static uint16_t
object_of (unsigned cells)
{
  static const int bounds[]
    = { LOCAL_CELL, HEAP_CELL, SECOND_HEAP_CELL, GLOBAL_CELL, N_CELLS };
  for (unsigned i = 1; i < COUNT_OF (bounds); i++)
    if (cells & span (bounds[i - 1], bounds[i]))
      return span (bounds[i - 1], bounds[i]);
  return 0;
}

struct value
pointer_to (int cell)
{
  return (struct value){ (int16_t) cell, object_of (1U << cell) };
}

struct value
pick_pointer (unsigned bits)
{
  enum
  {
    FIRST = HEAP_CELL,
    SECOND = SECOND_HEAP_CELL,
    MIDDLE = SECOND + ARRAY_LENGTH
  };
  static const struct
  {
    int16_t address, start, end;
  } choices[] = { { 0, 0, 0 },
		  { FIRST, FIRST, SECOND },
		  { SECOND, FIRST, SECOND },
		  { SECOND, SECOND, GLOBAL_CELL },
		  { SECOND, SECOND, GLOBAL_CELL },
		  { SECOND, SECOND, GLOBAL_CELL },
		  { SECOND + 1, SECOND, GLOBAL_CELL },
		  { MIDDLE, SECOND, MIDDLE },
		  { MIDDLE, MIDDLE, GLOBAL_CELL },
		  { GLOBAL_CELL, SECOND, GLOBAL_CELL },
		  { GLOBAL_CELL, GLOBAL_CELL, N_CELLS } };
  unsigned i = bits % COUNT_OF (choices);
  return (struct value){ choices[i].address,
			 span (choices[i].start, choices[i].end) };
}

/* Half are of alias set 0, or few functions would run to their end.  */

enum path
pick_type (unsigned bits)
{
  return bits % 2 ? AS_CHAR : bits / 2 % ACCESS_PATHS;
}

struct value
advance (struct value pointer, int offset)
{
  uint8_t address = pointer.number + offset;
  return (struct value){ address, address ? pointer.reach : 0 };
}

struct value
element_address (struct value record, enum path path, int index)
{
  int array = record.number + paths[path].offset;
  record.reach &= span (array, array + ARRAY_LENGTH);
  return advance (record, paths[path].offset + index);
}

bool
is_before_its_object (struct value pointer)
{
  return pointer.reach
	 && !(object_of (pointer.reach) & span (0, pointer.number + 1));
}

bool
can_access (struct value pointer, enum path path)
{
  int end = pointer.number + paths[path].base_size;
  return end <= N_CELLS && !(span (pointer.number, end) & ~pointer.reach);
}

bool
has_other_fields (const struct cell *cells, int address, enum path path)
{
  for (enum path field = 0; field < ACCESS_PATHS; field++)
    if (field != path && paths[field].base == paths[path].base
	&& !can_read (field, cells[address + paths[field].offset].type))
      return false;
  return true;
}

enum difference
compare_values (struct value old, struct value new)
{
  if (old.number != new.number)
    return OTHER_BEHAVIOR;
  return old.reach & ~new.reach ? LESS_PROVENANCE : NO_DIFFERENCE;
}

enum difference
compare_cells (struct cell old, struct cell new)
{
  enum difference difference = compare_values (old.value, new.value);
  if (difference || old.type == new.type)
    return difference;
  for (enum path load = 0; load < ACCESS_PATHS; load++)
    if (can_read (load, old.type) && !can_read (load, new.type))
      return STRICTER_TYPE;
  return NO_DIFFERENCE;
}
