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
  /* A value is kept in memory, and worked on a piece at a time.  */
  bool is_in_memory;
  bool is_pointer;
  /* A pointer, or an integer that can hold one.  */
  bool can_hold_address;
  /* Its least and greatest values, if WIDTH bits can hold others; else null.
   */
  const struct pg_expr *least, *greatest;

  /* For an opaque type that is a PG_PAIR of another: that type.  */
  const struct pg_type *half;
  /* For a vector, whose first lane is in its low bits: their type.  */
  const struct pg_type *lane;

  /* It is, or is made of, floats whose rounding mode a call may change.  */
  bool rounds_dynamically;
  unsigned exponent_width;
  bool has_nans, has_signalling_nans, has_infinities, has_signed_zeros;
  bool may_trap;
  /* Arithmetic rounds to nearest and may not be rearranged.  */
  bool is_exact;
  /* -fassociative-math is in force; and -freciprocal-math too.  */
  bool may_regroup, may_invert;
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
  /* The first operand in the low bits, and each other above the last.  */
  PG_PAIR,
  /* The lanes of two vectors that those of a third pick.  */
  PG_PERMUTE,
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
  /* A float to the power of an integer.  */
  PG_POWER,
  PG_SATURATING_PLUS,
  PG_SATURATING_MINUS,
  /* A PG_PAIR of the wrapped result and whether it overflowed.  NUMBER is 1
     if the result is signed.  */
  PG_CHECKED_PLUS,
  PG_CHECKED_MINUS,
  PG_CHECKED_TIMES,
  /* These report an overflow, and are known only to commute.  */
  PG_SANITIZED_PLUS,
  PG_SANITIZED_TIMES
};

enum pg_outcome
{
  PG_LESS = 1,
  PG_EQUAL = 2,
  PG_GREATER = 4,
  PG_UNORDERED = 8
};

/* One component of a reference such as P->A[I].F: an aggregate of the type
   TYPE starts OFFSET bits after the address BASE, or anywhere if that is null.
   OUTER is the component that led to this aggregate.  */
struct pg_component
{
  unsigned type;
  /* Unless 0, which member of a union is picked.  */
  unsigned member;
  const struct pg_expr *base;
  int64_t offset;
  /* Alias analysis goes by it, and not only dependence analysis.  */
  bool is_typed;
  /* The reference is to all of this aggregate, which only its alias set
     claims to be there.  */
  bool is_whole;
  const struct pg_component *outer;
};

/* What a reference tells later passes of the objects that it goes through.  */
struct pg_access_path
{
  /* Of the reference and of its outermost object.  0 tells nothing.  */
  unsigned alias_set, base_alias_set;
  const struct pg_component *components;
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
  /* The difference of two pointers, which leads to neither object.  */
  bool is_distance;
  /* For the address of something with a varying index: that, or null.  */
  const struct pg_place *addressed;
  /* For such an address, the components that it is spelt with.  */
  const struct pg_component *components;
  /* For a built-in function: if not null, a constant that it never exceeds;
     and whether it gives just that.  */
  const struct pg_expr *greatest;
  bool is_greatest;
};

enum pg_writability
{
  PG_MAY_BE_READ_ONLY,
  /* It is read-only only if the program casts a qualifier away.  */
  PG_LIKELY_WRITABLE,
  PG_WRITABLE
};

/* Storage that is there from the start of the function: a variable, or what a
   special parameter such as "this" points to.  */
struct pg_base_object
{
  const struct pg_expr *address;
  /* In bits.  */
  int64_t size, alignment;
  enum pg_writability writability;
  bool may_be_freed;
};

/* So many bits on either side of a place.  */
struct pg_margins
{
  int64_t before, after;
};

/* SIZE bits of memory, OFFSET bits after the address BASE.  */
struct pg_place
{
  const struct pg_expr *base;
  int64_t offset, size;
  const struct pg_type *type;
  /* The rest of the outermost record of which this is a field; and the rest of
     a bit-field's representative, which an access touches too.  */
  struct pg_margins record, representative;
  bool is_big_endian;
  /* Its bytes are in the opposite order to the target's.  */
  bool is_reversed;
  /* A load and a store here may not carry all of the SIZE bits.  */
  bool has_padding;

  /* What BASE is derived from, if known.  The place may lie outside it.  */
  const struct pg_base_object *base_object;
  /* It is in a variable that ends with the function; in one that no pointer
     leads to.  */
  bool is_local, is_private;
  /* Declared with the type that it has here, which no pointer can change.  */
  bool has_fixed_type;
  /* It is in a constant whose value the compiler knows.  */
  bool has_known_contents;
  /* In a constant table, it is the one of these ELEMENTS that INDEX picks.  */
  const struct pg_expr *index;
  PG_VECTOR (const struct pg_expr *) elements;

  /* The rest is what an access here tells later passes.  Its address in bits
     is MISALIGNMENT modulo ALIGNMENT, which is a power of two or 0.  */
  int64_t alignment, misalignment;
  struct pg_access_path path;
  /* Unless null, a name from which BASE starts, and which is taken not to
     point before the object.  */
  const struct pg_expr *pointer;
  /* Unless 0, which restricted pointer it is based on, or is not.  */
  unsigned restrict_tag;
  /* Alias analysis may take it to be apart from a restricted pointer.  */
  bool may_get_restrict_tag;
  /* True if its indices are within their arrays; null if it has none.  */
  const struct pg_expr *is_in_bounds;
  bool is_marked_not_to_trap;
  void *handle;
};

static inline bool
pg_is_in_table (const struct pg_place *place)
{
  return place->index;
}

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
  /* It may throw an exception.  If it is no PG_EFFECT, it does so by its one
     access to memory, and not to code in this function; statements with one
     HANDLER then have the same outcome.  */
  bool may_throw;
  int handler;
  /* A PG_STORE that only marks its place as holding no value, and perhaps as
     free for another variable.  */
  bool is_clobber, ends_storage;
  /* The rest is for a PG_EFFECT.  */
  bool is_volatile_access;
  /* It only computes its results from its uses, and cannot trap: an asm that
     is not volatile and touches no memory.  */
  bool is_function_of_uses;
  /* It is an effect only for want of a description.  */
  bool is_unmodelled;
  /* The compiler knows what it does, as of arithmetic that may throw.  */
  bool is_builtin;
  bool may_not_return;
  /* Even so, it clears no floating-point exception and sets no mode.  */
  bool keeps_float_state;
  /* It may hand memory to a handler in a caller, whatever it reads itself.  */
  bool may_unwind;
  /* To get here is undefined.  */
  bool is_unreachable;
  /* May free memory, or synchronise with another thread.  */
  bool is_barrier;
};

/* Memory that an effect reads or writes by name.  */
struct pg_operand_place
{
  const struct pg_place *place;
  bool is_store;
};

/* A switch goes to the block TARGET for values from LOW to HIGH.  */
struct pg_case
{
  const struct pg_expr *low, *high;
  unsigned target;
};

/* A PG_EFFECT, taken apart.  Two with the same words do the same if their
   operands have the same types and values, and their places the same
   addresses.  */
struct pg_outline
{
  PG_VECTOR (uint64_t) words;
  PG_VECTOR (const struct pg_expr *) operands;
  PG_VECTOR (struct pg_operand_place) places;
  /* A switch has one operand.  Its cases do not overlap.  */
  PG_VECTOR (struct pg_case) cases;
  unsigned default_target;
};

/* The sign of the result of a built-in function, where that is no NaN.  */
enum pg_sign
{
  PG_ANY_SIGN,
  PG_NEVER_NEGATIVE,
  PG_SIGN_OF_ARGUMENT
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
  /* The compiler may know more, from its type or from an attribute.  */
  bool is_approximate;
  enum pg_sign sign;
  /* The facts may come from another function, or from a __builtin_unreachable
     on only some paths from its definition, and so be false where its value is
     not needed.  Otherwise they follow from definitions, dominating
     conditions, types and declarations.  */
  bool is_doubtful;
  /* The handle of the branch that leads to that call, if known; else null.  */
  const void *assumed_under;
  /* A parameter that the compiler made of a piece of memory.  */
  bool is_from_memory;
  /* A float that the source has, and not bits that a pass read ahead of need.
     So it is a signalling NaN only if the flags allow for those.  */
  bool is_float_of_program;
};

/* The compiler's answers.  They must stay valid until the check ends.  */
struct pg_oracle
{
  void *data;
  const struct pg_meaning *(*meaning) (void *data, const struct pg_stmt *);
  /* Null if the effect cannot be taken apart.  */
  const struct pg_outline *(*outline) (void *data, const struct pg_stmt *);
  const struct pg_expr *(*constant) (void *data, void *handle);
  const struct pg_facts *(*facts) (void *data, enum pg_side, unsigned name);
  /* False only if NAME, by the definition that it has now, raises no doubt
     that it is valid.  This is far cheaper than its facts and its meaning.  */
  bool (*may_start_doubts) (void *data, unsigned name);
  /* Whether two accesses that a valid program makes may touch the same bits.
     Only if BY_TYPE do their alias sets count.  */
  bool (*may_overlap) (const struct pg_place *a, const struct pg_place *b,
		       bool by_type);
  /* Whether STMT, from the new code, may read any of PLACE.  */
  bool (*may_read) (const struct pg_stmt *stmt, const struct pg_place *place,
		    bool by_type);
  /* The same for writing.  It only judges witnesses, and may be null.  */
  bool (*may_write) (const struct pg_stmt *stmt, const struct pg_place *place);
  /* Whether memory can be accessed with both of two alias sets.  */
  bool (*sets_conflict) (unsigned a, unsigned b);
  /* -fstrict-aliasing, -fallow-store-data-races and -fsanitize=thread.  */
  bool has_strict_aliasing, allows_store_races, reports_races;
};

/* Whether EXPR is a constant, or an address that is.  */
bool pg_is_invariant (const struct pg_expr *expr);

/* Whether the last operation of EXPR depends on the rounding mode in force. */
bool pg_depends_on_rounding (const struct pg_expr *expr);

/* Whether A and B are spelt the same.  */
bool pg_same_expr (const struct pg_expr *a, const struct pg_expr *b);

#endif
