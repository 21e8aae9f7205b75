/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The face of this layer for building terms: bit vectors and memories, shared
   so that equal terms are one object.  The operators are total and mean what
   they do in SMT-LIB.  A truth value is one bit wide; a memory has width 0 and
   is addressed in bits.  */

#ifndef PHIGUARD_TERM_H
#define PHIGUARD_TERM_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/arena.h"

__extension__ typedef unsigned __int128 pg_bits;

enum
{
  /* Wider constants are built from parts, and never folded.  */
  PG_MAX_CONSTANT_WIDTH = 128,
  PG_MEMORY_WIDTH = 0,
  PG_MAX_ARITY = 3
};

enum pg_operator
{
  PG_T_CONSTANT,
  /* An arbitrary value, or an arbitrary function of the arguments.  The
     attribute tells them apart.  */
  PG_T_SYMBOL,

  PG_T_NOT,
  PG_T_AND,
  PG_T_OR,
  PG_T_XOR,
  PG_T_ADD,
  PG_T_SUB,
  PG_T_MUL,
  PG_T_UDIV,
  PG_T_SDIV,
  PG_T_UREM,
  PG_T_SREM,
  PG_T_SHL,
  PG_T_LSHR,
  PG_T_ASHR,
  /* The counts are as wide as the argument, and give its width for zero.  */
  PG_T_POPCOUNT,
  PG_T_CLZ,
  PG_T_CTZ,

  PG_T_EQ,
  PG_T_ULT,
  PG_T_SLT,
  /* Whether the signed operation overflows.  */
  PG_T_ADD_OVERFLOWS,
  PG_T_SUB_OVERFLOWS,
  PG_T_MUL_OVERFLOWS,

  PG_T_ITE,
  PG_T_ZEXT,
  PG_T_SEXT,
  /* The attribute is the lowest bit.  */
  PG_T_EXTRACT,
  /* The first argument is the high part.  */
  PG_T_CONCAT,

  /* On the bits of floats.  The attribute is a pg_pair of exponent widths:
     the result's, and the arguments'.  */
  PG_T_FADD,
  PG_T_FMUL,
  PG_T_FDIV,
  PG_T_FLOAT_TO_FLOAT,
  PG_T_SIGNED_TO_FLOAT,

  /* (memory, address) and (memory, address, value).  The attribute is the
     address modulo 8.  */
  PG_T_LOAD,
  PG_T_STORE,
  /* Two addresses, with a pg_pair of sizes as the attribute.  */
  PG_T_DISJOINT
};

enum pg_term_flag
{
  /* Holds a symbol that can take values which the real thing cannot.  */
  PG_APPROXIMATE = 1,
  /* Holds an uninitialised value.  */
  PG_UNINITIALIZED = 2,
  /* Holds any symbol.  */
  PG_VARIES = 4
};

struct pg_term
{
  /* A constant's value, or as the operator says.  */
  pg_bits attribute;
  enum pg_operator op;
  unsigned width, arity;
  struct pg_term *args[PG_MAX_ARITY];
  /* Arguments have lower ids than the terms that hold them.  */
  unsigned id;
  unsigned depth, flags;
  struct pg_terms *table;
  struct pg_term *next_in_bucket;

  /* For the creator of a symbol: what it stands for.  */
  void *origin;
  /* For any one walk at a time; see pg_begin_walk.  */
  unsigned walk;
  union
  {
    unsigned number;
    void *pointer;
  } note;
  /* For the fast path.  */
  struct pg_term *equal_to, *normal;
  unsigned normal_epoch;
};

typedef PG_VECTOR (struct pg_term *) pg_term_list;

/* All zeros but for the arena is an empty table.  */
struct pg_terms
{
  struct pg_arena *arena;
  struct pg_term **buckets;
  unsigned n_buckets, count;
  unsigned walk, epoch;
};

/* The term OP (A, B, C) exactly as given.  Unused arguments are null.  */
struct pg_term *pg_intern (struct pg_terms *terms, enum pg_operator op,
			   unsigned width, pg_bits attribute,
			   struct pg_term *a, struct pg_term *b,
			   struct pg_term *c);

/* A term equal to OP (A, B, C), simplified.  A is not null.  */
struct pg_term *pg_make (enum pg_operator op, unsigned width,
			 pg_bits attribute, struct pg_term *a,
			 struct pg_term *b, struct pg_term *c);

struct pg_term *pg_constant (struct pg_terms *terms, unsigned width,
			     pg_bits value);
struct pg_term *pg_wide_constant (struct pg_terms *terms, unsigned width,
				  const uint64_t *words);

/* The least signed value of the width of LIKE.  */
struct pg_term *pg_sign_bit (struct pg_term *like);

/* What symbols stand for.  */
enum pg_symbol_kind
{
  PG_SYMBOL_INPUT,
  PG_SYMBOL_RESULT,
  PG_SYMBOL_MEMORY,
  PG_SYMBOL_SUCCESSOR,
  PG_SYMBOL_THROWS,
  PG_SYMBOL_LITERAL,
  PG_SYMBOL_OBJECT,
  PG_SYMBOL_ARBITRARY,
  PG_SYMBOL_FUNCTION,
  PG_SYMBOL_DOMAIN,
  PG_SYMBOL_ARGUMENTS,
  PG_SYMBOL_CHOICE,
  PG_SYMBOL_POINTS_TO,
  PG_SYMBOL_ENCODING,
  PG_SYMBOL_VALID,
  PG_SYMBOL_SEEN,
  /* Its argument, in the rounding mode that its key stands for.  */
  PG_SYMBOL_ROUNDED,
  /* Arithmetic on floats that may be regrouped.  Its key is a pg_pair of the
     operator and the width of the exponent.  */
  PG_SYMBOL_REGROUPED,
  PG_SYMBOL_CALLS
};

/* The symbol known by KIND and KEY, applied to A and B if they are not null.
   FLAGS are pg_term_flags, and the same at each call for one symbol.  */
struct pg_term *pg_symbol (struct pg_terms *terms, enum pg_symbol_kind kind,
			   uint64_t key, unsigned width, unsigned flags,
			   struct pg_term *a, struct pg_term *b);

static inline bool
pg_is_symbol (const struct pg_term *term, enum pg_symbol_kind kind)
{
  return term->op == PG_T_SYMBOL && (uint32_t) (term->attribute >> 64) == kind;
}

/* TERM truncated or extended to WIDTH.  */
struct pg_term *pg_resize (struct pg_term *term, unsigned width,
			   bool is_signed);

/* TERM less its constant addend, which goes to *OFFSET; null if TERM is a
   constant.  */
struct pg_term *pg_split_offset (struct pg_term *term, pg_bits *offset);

/* Whether the A_SIZE bits at A and the B_SIZE bits at B are all different.  */
struct pg_term *pg_disjoint (struct pg_term *a, unsigned a_size,
			     struct pg_term *b, unsigned b_size);

/* Forget which terms pg_first_visit has seen.  */
static inline void
pg_begin_walk (struct pg_terms *terms)
{
  terms->walk++;
}

static inline bool
pg_first_visit (struct pg_term *term)
{
  bool is_first = term->walk != term->table->walk;
  term->walk = term->table->walk;
  return is_first;
}

static inline uint64_t
pg_pair (unsigned first, unsigned second)
{
  return (uint64_t) first << 32 | second;
}

static inline unsigned
pg_first (pg_bits pair)
{
  return (uint32_t) (pair >> 32);
}

static inline unsigned
pg_second (pg_bits pair)
{
  return (uint32_t) pair;
}

static inline pg_bits
pg_mask (unsigned width)
{
  return width >= PG_MAX_CONSTANT_WIDTH ? ~(pg_bits) 0
					: ((pg_bits) 1 << width) - 1;
}

/* The top bit of a constant of WIDTH bits.  */
static inline pg_bits
pg_top_bit (unsigned width)
{
  return pg_mask (width) ^ (pg_mask (width) >> 1);
}

static inline bool
pg_is_constant (const struct pg_term *term)
{
  return term->op == PG_T_CONSTANT;
}

/* Whether TERM is the constant VALUE, truncated to its width.  Of the
   constants that are built from parts, only 0 and 1 are recognised.  */
static inline bool
pg_is (const struct pg_term *term, pg_bits value)
{
  if (term->op == PG_T_ZEXT && value <= 1)
    term = term->args[0];
  return pg_is_constant (term)
	 && term->attribute == (value & pg_mask (term->width));
}

static inline struct pg_term *
pg_like (const struct pg_term *like, pg_bits value)
{
  return pg_constant (like->table, like->width, value);
}

static inline struct pg_term *
pg_truth (struct pg_terms *terms, bool value)
{
  return pg_constant (terms, 1, value);
}

static inline struct pg_term *
pg_unary (enum pg_operator op, struct pg_term *a)
{
  return pg_make (op, a->width, 0, a, NULL, NULL);
}

static inline struct pg_term *
pg_binary (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  return pg_make (op, a->width, 0, a, b, NULL);
}

static inline struct pg_term *
pg_test (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  return pg_make (op, 1, 0, a, b, NULL);
}

static inline struct pg_term *
pg_not (struct pg_term *a)
{
  return pg_unary (PG_T_NOT, a);
}

static inline struct pg_term *
pg_and (struct pg_term *a, struct pg_term *b)
{
  return pg_binary (PG_T_AND, a, b);
}

static inline struct pg_term *
pg_or (struct pg_term *a, struct pg_term *b)
{
  return pg_binary (PG_T_OR, a, b);
}

static inline struct pg_term *
pg_add (struct pg_term *a, struct pg_term *b)
{
  return pg_binary (PG_T_ADD, a, b);
}

static inline struct pg_term *
pg_sub (struct pg_term *a, struct pg_term *b)
{
  return pg_binary (PG_T_SUB, a, b);
}

static inline struct pg_term *
pg_negate (struct pg_term *a)
{
  return pg_sub (pg_like (a, 0), a);
}

static inline struct pg_term *
pg_eq (struct pg_term *a, struct pg_term *b)
{
  return pg_test (PG_T_EQ, a, b);
}

static inline struct pg_term *
pg_is_zero (struct pg_term *a)
{
  return pg_eq (a, pg_like (a, 0));
}

static inline struct pg_term *
pg_less (struct pg_term *a, struct pg_term *b, bool is_signed)
{
  return pg_test (is_signed ? PG_T_SLT : PG_T_ULT, a, b);
}

static inline struct pg_term *
pg_at_most (struct pg_term *a, struct pg_term *b, bool is_signed)
{
  return pg_not (pg_less (b, a, is_signed));
}

static inline struct pg_term *
pg_is_negative (struct pg_term *a)
{
  return pg_less (a, pg_like (a, 0), true);
}

static inline struct pg_term *
pg_ite (struct pg_term *condition, struct pg_term *a, struct pg_term *b)
{
  return pg_make (PG_T_ITE, a->width, 0, condition, a, b);
}

static inline struct pg_term *
pg_extract (struct pg_term *a, unsigned low, unsigned width)
{
  return pg_make (PG_T_EXTRACT, width, low, a, NULL, NULL);
}

static inline struct pg_term *
pg_concat (struct pg_term *high, struct pg_term *low)
{
  return pg_make (PG_T_CONCAT, high->width + low->width, 0, high, low, NULL);
}

#endif
