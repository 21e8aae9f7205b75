/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A toy compiler's functions, which stand in for GIMPLE.  As text:

     bb 2; if lt u1 u2; goto 3 4;
     bb 3; u10 = add u1 1; store p3 u10; goto 4;
     bb 4; u11 = phi 2:0 3:u10; return u11;

   The entry leads to block 2.  A name is a letter for its type and a version:
   u and s are unsigned and signed integers, b a boolean, f a float, p a
   pointer, w an integer as wide as a pointer, and m a state of memory.
   Versions below FIRST_LOCAL are defined on entry.  @1 is the address of a
   global variable, and @2 that of a local one.  "copy" also converts.
   A target may be marked as in "4:dead", "4:eh" or "4:abnormal".
   "range u10 1 5" records a range, and "release u10" releases the name.
   "points p10 1" records that it points into set 1.
   An access may end with "padded" or "throwing", and with "[8+4]" for the
   field of 4 bits at bit 8 in an array of two-byte records.  "big-endian"
   makes the whole function so.  It may also end with a path from paths.h, as
   in "load p3 T.y"; "typed" is "int", and the default is "char".
   "element p3 u1 S.b" is &p3->b[u1].

   Where no state of memory is named, virtual operands await renaming.  */

#ifndef PHIGUARD_PROGRAM_H
#define PHIGUARD_PROGRAM_H

#include "core/guard/check.h"
#include "harness.h"
#include "paths.h"

enum
{
  FIRST_BLOCK = 2,
  MAX_BLOCKS = 32,
  MAX_INSNS = 24,
  MAX_OPERANDS = 4,

  UNINITIALIZED_NAME = 9,
  FIRST_LOCAL = 10,
  MAX_NAMES = 160,

  GLOBAL_OBJECT = 1,
  LOCAL_OBJECT = 2,
  RECORD_SIZE = 16,

  /* The kinds of operand that are not names.  */
  CONSTANT = '#',
  OBJECT = '@'
};

enum opcode
{
  OP_ADD,
  OP_SUB,
  OP_MUL,
  OP_DIV,
  OP_AND,
  OP_OR,
  OP_XOR,
  OP_MIN,
  OP_MAX,
  OP_LT,
  OP_LE,
  OP_EQ,
  OP_NE,
  OP_COPY,
  OP_NEG,
  OP_ABS,
  OP_NOT,
  OP_SELECT,
  OP_ELEMENT,
  /* An operation that the core does not model.  */
  OP_MYSTERY,
  OP_LOAD,
  OP_STORE,
  OP_CALL,
  OP_RETURN,
  OP_PHI,
  OPCODES
};

struct operand
{
  /* A type's letter, CONSTANT or OBJECT; 0 if there is no operand.  */
  char kind;
  int number;
};

enum access_trait
{
  PLAIN_ACCESS,
  /* A store leaves some of its bits unspecified.  */
  PADDED_ACCESS,
  THROWING_ACCESS,
  ACCESS_TRAITS
};

struct insn
{
  enum opcode opcode;
  bool is_branch;
  struct operand result, operands[MAX_OPERANDS];
  /* For a PHI, the block that each operand comes from.  */
  unsigned sources[MAX_OPERANDS];
  enum access_trait trait;
  enum path path;
  /* In bits.  The size is 0 unless this is an access to a field.  */
  int field_offset, field_size;
};

struct jump
{
  unsigned target;
  enum pg_edge_kind kind;
  bool is_dead;
};

struct block
{
  bool exists;
  unsigned n_insns, n_jumps;
  struct insn insns[MAX_INSNS];
  struct jump jumps[MAX_OPERANDS];
};

struct name_notes
{
  bool is_released, has_range;
  int low, high;
  unsigned points_to;
};

struct program
{
  /* Of u and s; at most 8.  */
  unsigned width;
  bool is_big_endian;
  /* Memory holds addresses, and calls return them.  */
  bool stores_addresses;
  /* A witness then says "u10" rather than "u".  */
  bool has_variable_per_name;
  struct block blocks[MAX_BLOCKS];
  struct name_notes names[MAX_NAMES];
};

static inline bool
is_name (struct operand operand)
{
  return operand.kind && operand.kind != CONSTANT && operand.kind != OBJECT;
}

static inline bool
is_comparison (enum opcode opcode)
{
  return opcode >= OP_LT && opcode <= OP_NE;
}

static inline bool
is_access (enum opcode opcode)
{
  return opcode == OP_LOAD || opcode == OP_STORE;
}

static inline bool
same_operand (struct operand a, struct operand b)
{
  return a.kind == b.kind && a.number == b.number;
}

/* The letter of the type of OPERAND, which is no constant.  */

static inline char
type_of (struct operand operand)
{
  return (char) (operand.kind == OBJECT ? 'p' : operand.kind);
}

static inline bool
can_hold_address (char type)
{
  return type == 'p' || type == 'w';
}

/* program.c */

struct program *parse_program (const char *text);
void print_program (const struct program *program);

/* The letter of the type that INSN computes in, and its constants have.  */
char working_type (const struct insn *insn);

unsigned count_phis (const struct block *block);

/* lower.c */

/* The change from BEFORE to AFTER, with an oracle, ready to be checked.  */
struct pg_change *lower_change (const struct program *before,
				const struct program *after);

/* The gravest judgement in CHANGE, which has been checked.  */
const struct pg_judgement *worst_judgement (const struct pg_change *change);

#endif
