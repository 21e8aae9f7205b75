/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What statements mean, as the compiler describes them to the core.  */

#ifndef PHIGUARD_MEANING_H
#define PHIGUARD_MEANING_H

#include "core/ir/function.h"

enum pg_type_kind
{
  /* Also booleans, enumerations and pointers.  */
  PG_TYPE_INTEGER,
  /* IEEE 754 binary: a sign, an exponent, and a hidden leading bit.  */
  PG_TYPE_FLOAT,
  /* Bits that only unmodelled operations can interpret.  */
  PG_TYPE_OPAQUE
};

enum pg_overflow
{
  PG_OVERFLOW_WRAPS,
  PG_OVERFLOW_UNDEFINED,
  PG_OVERFLOW_TRAPS
};

/* A type, under the flags in force for the function.  */
struct pg_type
{
  enum pg_type_kind kind;
  unsigned width;
  /* Tells apart types that are not interchangeable.  */
  unsigned id;

  bool is_signed;
  enum pg_overflow overflow;
  /* A register of this type has more than WIDTH bits, like a _Bool's.  */
  bool has_spare_bits;

  unsigned exponent_width;
  bool has_nans, has_signalling_nans, has_infinities, has_signed_zeros;
  bool may_trap;
  /* Arithmetic rounds to nearest and may not be rearranged.  */
  bool is_exact;
};

enum pg_operation
{
  /* Leaves.  */
  PG_NAME,
  PG_CONSTANT,
  /* A constant that is not modelled, known by its number.  */
  PG_LITERAL,
  /* The address of an object.  */
  PG_OBJECT,
  PG_LOAD,

  /* Functions of their operands, known by their numbers.  The compiler knows
     more about the first kind than the core does; about the second, a call
     without side effects, it knows nothing.  */
  PG_UNMODELLED,
  PG_CALL,

  PG_CONVERT,
  /* The same bits as another type.  */
  PG_VIEW,
  /* The bits from bit NUMBER up.  */
  PG_PART,
  /* The first operand in the low bits, the second above it.  */
  PG_PAIR,
  PG_SELECT,

  PG_NEGATE,
  PG_ABS,
  PG_COMPLEMENT,
  PG_PLUS,
  /* A pointer plus a signed offset of the same width.  */
  PG_POINTER_PLUS,
  PG_MINUS,
  PG_TIMES,
  PG_DIVIDE,
  PG_EXACT_DIVIDE,
  PG_FLOOR_DIVIDE,
  PG_CEILING_DIVIDE,
  PG_MODULO,
  PG_FLOOR_MODULO,
  PG_CEILING_MODULO,
  PG_MIN,
  PG_MAX,
  PG_BIT_AND,
  PG_BIT_OR,
  PG_BIT_XOR,
  PG_SHIFT_LEFT,
  PG_SHIFT_RIGHT,
  PG_ROTATE_LEFT,
  PG_ROTATE_RIGHT,

  /* NUMBER is the set of pg_outcomes for which it is true.  */
  PG_COMPARE,

  PG_POPCOUNT,
  PG_PARITY,
  PG_FIRST_SET,
  /* Undefined at zero, unless a second operand gives the result there.  */
  PG_LEADING_ZEROS,
  PG_TRAILING_ZEROS,
  PG_REDUNDANT_SIGN_BITS,
  PG_SWAP_BYTES,
  PG_COPY_SIGN,
  PG_SATURATING_PLUS,
  PG_SATURATING_MINUS,
  /* A PG_PAIR of the wrapped result and whether it overflowed.  NUMBER is 1
     if the result is signed.  */
  PG_CHECKED_PLUS,
  PG_CHECKED_MINUS,
  PG_CHECKED_TIMES
};

enum pg_outcome
{
  PG_LESS = 1,
  PG_EQUAL = 2,
  PG_GREATER = 4,
  PG_UNORDERED = 8
};

struct pg_object
{
  unsigned id;
  /* In bytes.  The size is 0 if the object may be null or share its address
     with another.  */
  uint64_t size, alignment;
};

struct pg_expr
{
  enum pg_operation operation;
  const struct pg_type *type;
  unsigned n_operands;
  const struct pg_expr **operands;
  /* The name, literal or function, or as the operation says.  */
  unsigned number;
  /* A PG_CONSTANT's bits, least significant word first.  */
  const uint64_t *words;
  const struct pg_object *object;
  const struct pg_place *place;
  /* For a function: it also depends on memory.  */
  bool reads_memory;
};

/* SIZE bits of memory, OFFSET bits after the address BASE.  */
struct pg_place
{
  const struct pg_expr *base;
  int64_t offset, size;
  /* The record of which this is a field, or else the place itself.  */
  int64_t record_offset, record_size;
  bool is_big_endian;

  bool cannot_trap;
  bool is_writable;
  /* No other thread can see it, or the flags allow races.  */
  bool cannot_race;
  /* A load and a store here may not carry all of the SIZE bits.  */
  bool has_padding;
  /* Only ever accessed as the type it has here.  */
  bool has_fixed_type;
  /* The access tells alias analysis nothing by its type.  */
  bool aliases_all;
  void *handle;
};

enum pg_stmt_kind
{
  /* Computes VALUE for its one name, if any, and has no other effect.  */
  PG_ASSIGN,
  PG_STORE,
  /* Takes the true edge if VALUE is nonzero.  */
  PG_BRANCH,
  /* Anything else.  It may do anything with its uses, and with memory if it
     has virtual operands.  */
  PG_EFFECT
};

struct pg_meaning
{
  enum pg_stmt_kind kind;
  const struct pg_expr *value;
  const struct pg_place *place;
  /* It may throw an exception: if it is no PG_EFFECT, by its one access to
     memory, and out of the function.  */
  bool may_throw;
  /* The rest is for a PG_EFFECT.  */
  bool is_volatile_access;
  bool may_not_return;
  /* May free memory, or synchronise with another thread.  */
  bool is_barrier;
};

/* What the compiler has recorded about a name.  */
struct pg_facts
{
  const struct pg_type *type;
  /* The variable in the source, or null.  */
  const char *variable;
  /* If N_RANGES is not 0, the value lies between two of these constants, at
     an even index and the next, or is a NaN that is not excluded.  */
  unsigned n_ranges;
  const struct pg_expr **bounds;
  bool excludes_nan, is_nan;
  /* If not null, the bits in KNOWN_MASK are those of KNOWN_BITS.  */
  const struct pg_expr *known_mask, *known_bits;
  /* Unless 0, the number of the set of objects that it may point into.  */
  unsigned points_to;
  bool has_new_points_to;
  /* The pass recorded something else, which the core cannot check.  */
  bool has_unmodelled;
};

/* An access to memory, for questions about aliasing.  */
struct pg_reference
{
  const struct pg_place *place;
  bool is_store;
};

/* The compiler's answers.  They must stay valid until the check ends.  */
struct pg_oracle
{
  void *data;
  const struct pg_meaning *(*meaning) (void *data, const struct pg_stmt *);
  const struct pg_expr *(*constant) (void *data, void *handle);
  const struct pg_facts *(*facts) (void *data, enum pg_side, unsigned name);
  /* Whether two accesses that a valid program makes in this order may touch
     the same bits.  */
  bool (*may_overlap) (struct pg_reference earlier, struct pg_reference later);
  /* Whether an access to AFTER claims no more about type, alignment and
     restricted pointers than one to BEFORE.  */
  bool (*claims_no_more) (const struct pg_place *after,
			  const struct pg_place *before);
};

/* Whether A and B are spelt the same.  */
bool pg_same_expr (const struct pg_expr *a, const struct pg_expr *b);

#endif
