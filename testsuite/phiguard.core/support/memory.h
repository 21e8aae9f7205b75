/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The interpreter's memory: objects, the provenance of what points into them,
   and the dynamic types of their bytes.  */

#ifndef PHIGUARD_MEMORY_MODEL_H
#define PHIGUARD_MEMORY_MODEL_H

#include "program.h"

/* Where the objects start.  The last three adjoin, so that one past the end of
   one is the start of the next.  */
enum
{
  LOCAL_CELL = 1,
  HEAP_CELL = 4,
  SECOND_HEAP_CELL = HEAP_CELL + 2 * ARRAY_LENGTH,
  GLOBAL_CELL = SECOND_HEAP_CELL + 2 * ARRAY_LENGTH,
  N_CELLS = GLOBAL_CELL + RECORD_SIZE / 8
};

struct value
{
  int16_t number;
  /* Its provenance: the cells that it, or what is derived from it, may be used
     to access, as bits.  */
  uint16_t reach;
};

struct cell
{
  struct value value;
  /* The path of the last store.  */
  enum path type;
};

/* How the new code falls short of the old.  */
enum difference
{
  NO_DIFFERENCE,
  OTHER_BEHAVIOR,
  LESS_PROVENANCE,
  STRICTER_TYPE,
  DIFFERENCES
};

/* A pointer to CELL, which belongs to the object that has that cell.  */
struct value pointer_to (int cell);

/* The pointer that BITS pick.  Two are often equal, and yet belong to
   different objects or arrays.  */
struct value pick_pointer (unsigned bits);

/* The dynamic type that BITS pick.  */
enum path pick_type (unsigned bits);

/* POINTER plus OFFSET.  Zero has no provenance.  */
struct value advance (struct value pointer, int offset);

/* The address of element INDEX of the array that PATH picks from *RECORD.  */
struct value element_address (struct value record, enum path path, int index);

bool is_before_its_object (struct value pointer);

/* Whether POINTER may be used for all of the base of PATH.  */
bool can_access (struct value pointer, enum path path);

/* Whether the other fields of the record at ADDRESS in CELLS, of which PATH
   picks one, can be read as such.  */
bool has_other_fields (const struct cell *cells, int address, enum path path);

/* Whether later code can use NEW in all the ways that it could use OLD.  */
enum difference compare_values (struct value old, struct value new);
enum difference compare_cells (struct cell old, struct cell new);

#endif
