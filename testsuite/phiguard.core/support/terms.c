/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Evaluates and prints terms without simplifying them.  */

#include "terms.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static pg_bits
load_bits (pg_bits memory, pg_bits address, unsigned size)
{
  return (memory << MEMORY_BITS | memory) >> address & pg_mask (size);
}

static pg_bits
store_bits (pg_bits memory, pg_bits address, unsigned size, pg_bits value)
{
  pg_bits flipped = (load_bits (memory, address, size) ^ value) << address;
  return (memory ^ flipped ^ flipped >> MEMORY_BITS) & pg_mask (MEMORY_BITS);
}

static bool
are_disjoint (const struct pg_term *term, pg_bits a, pg_bits b)
{
  for (unsigned i = 0; i < pg_first (term->attribute); i++)
    for (unsigned j = 0; j < pg_second (term->attribute); j++)
      if ((((a + i) ^ (b + j)) & pg_mask (term->args[0]->width)) == 0)
	return false;
  return true;
}

__extension__ typedef __int128 signed_bits;

static signed_bits
as_signed (pg_bits value, unsigned width)
{
  return (signed_bits) ((value ^ pg_top_bit (width)) - pg_top_bit (width));
}

static bool
overflows (const struct pg_term *term, const pg_bits *values)
{
  unsigned width = term->args[0]->width;
  signed_bits a = as_signed (values[0], width);
  signed_bits b = as_signed (values[1], width), exact;
  bool too_wide
    = term->op == PG_T_ADD_OVERFLOWS   ? __builtin_add_overflow (a, b, &exact)
      : term->op == PG_T_SUB_OVERFLOWS ? __builtin_sub_overflow (a, b, &exact)
				       : __builtin_mul_overflow (a, b, &exact);
  return too_wide
	 || exact != as_signed ((pg_bits) exact & pg_mask (width), width);
}

static pg_bits
fold (const struct pg_term *term, const pg_bits *values)
{
  struct pg_term copy = *term, args[2];
  for (unsigned i = 0; i < 2 && i < term->arity; i++)
    {
      args[i] = (struct pg_term){ values[i], PG_T_CONSTANT,
				  .width = term->args[i]->width };
      copy.args[i] = &args[i];
    }
  const struct pg_term *result = pg_compute_constant (&copy);
  if (!result)
    abort ();
  return result->attribute;
}

pg_bits
evaluate (struct pg_term *term, const pg_bits *symbols)
{
  pg_bits values[PG_MAX_ARITY] = { 0 };
  for (unsigned i = 0; i < term->arity; i++)
    values[i] = evaluate (term->args[i], symbols);
  switch (term->op)
    {
    case PG_T_CONSTANT:
      return term->attribute;
    case PG_T_SYMBOL:
      return symbols[pg_second (term->attribute)]
	     & pg_mask (term->width ? term->width : MEMORY_BITS);
    case PG_T_ITE:
      return values[0] ? values[1] : values[2];
    case PG_T_LOAD:
      return load_bits (values[0], values[1], term->width);
    case PG_T_STORE:
      return store_bits (values[0], values[1], term->args[2]->width,
			 values[2]);
    case PG_T_DISJOINT:
      return are_disjoint (term, values[0], values[1]);
    case PG_T_ADD_OVERFLOWS:
    case PG_T_SUB_OVERFLOWS:
    case PG_T_MUL_OVERFLOWS:
      return overflows (term, values);
    default:
      return fold (term, values);
    }
}

struct pg_term *
substitute (struct pg_term *term, struct pg_term **values)
{
  if (term->op == PG_T_SYMBOL)
    return values[pg_second (term->attribute)];
  struct pg_term *args[PG_MAX_ARITY] = { 0 };
  for (unsigned i = 0; i < term->arity; i++)
    args[i] = substitute (term->args[i], values);
  return pg_intern (term->table, term->op, term->width, term->attribute,
		    args[0], args[1], args[2]);
}

static struct pg_term *
extend_by_one (struct pg_term *a)
{
  return pg_intern (a->table, PG_T_SEXT, a->width + 1, 0, a, NULL, NULL);
}

/* Whether OP on A and B gives another result with one more bit.  */

static struct pg_term *
needs_another_bit (enum pg_operator op, struct pg_term *a, struct pg_term *b)
{
  struct pg_term *wrapped = pg_intern (a->table, op, a->width, 0, a, b, NULL);
  struct pg_term *exact = pg_intern (
    a->table, op, a->width + 1, 0, extend_by_one (a), extend_by_one (b), NULL);
  return raw_test (PG_T_NOT,
		   raw_test (PG_T_EQ, exact, extend_by_one (wrapped)), NULL);
}

/* TERM without the two operators that pg_make never leaves for Z3.  */

static struct pg_term *
spell_out_overflows (struct pg_term *term)
{
  if (!pg_first_visit (term))
    return term->note.pointer;
  struct pg_term *args[PG_MAX_ARITY] = { 0 };
  for (unsigned i = 0; i < term->arity; i++)
    args[i] = spell_out_overflows (term->args[i]);
  bool adds = term->op == PG_T_ADD_OVERFLOWS;
  if (args[1] && (adds || term->op == PG_T_SUB_OVERFLOWS))
    return term->note.pointer
	   = needs_another_bit (adds ? PG_T_ADD : PG_T_SUB, args[0], args[1]);
  return term->note.pointer
	 = pg_intern (term->table, term->op, term->width, term->attribute,
		      args[0], args[1], args[2]);
}

enum pg_answer
ask_z3 (struct pg_term *goal, const pg_term_list *hypotheses)
{
  const struct pg_plan plan = { .address_width = POINTER_WIDTH };
  pg_term_list facts = { 0 };
  PG_PUSH (arena, facts, raw_test (PG_T_NOT, goal, NULL));
  for (unsigned i = 0; hypotheses && i < hypotheses->length; i++)
    PG_PUSH (arena, facts, hypotheses->at[i]);
  pg_begin_walk (goal->table);
  PG_FOR_EACH (fact, facts)
    *fact = spell_out_overflows (*fact);
  enum pg_answer answer = pg_ask_z3 (facts, &plan, NULL);
  EXPECT (answer != PG_NO_SOLVER);
  return answer;
}

static void
print_bits (pg_bits bits)
{
  if (bits >> 64)
    printf ("0x%" PRIx64 "%016" PRIx64, (uint64_t) (bits >> 64),
	    (uint64_t) bits);
  else
    printf ("0x%" PRIx64, (uint64_t) bits);
}

static void
print_tree (const struct pg_term *term)
{
  static const char *const names[PG_T_DISJOINT + 1] = { "constant",
							"symbol",
							"not",
							"and",
							"or",
							"xor",
							"add",
							"sub",
							"mul",
							"udiv",
							"sdiv",
							"urem",
							"srem",
							"shl",
							"lshr",
							"ashr",
							"popcount",
							"clz",
							"ctz",
							"eq",
							"ult",
							"slt",
							"add-overflows",
							"sub-overflows",
							"mul-overflows",
							"ite",
							"zext",
							"sext",
							"extract",
							"concat",
							"fadd",
							"fmul",
							"fdiv",
							"float-to-float",
							"signed-to-float",
							"load",
							"store",
							"disjoint" };
  printf (" (%s:%u", names[term->op], term->width);
  if (term->attribute || !term->arity)
    {
      putchar (' ');
      print_bits (term->attribute);
    }
  for (unsigned i = 0; i < term->arity; i++)
    print_tree (term->args[i]);
  putchar (')');
}

void
print_term (const char *label, const struct pg_term *term)
{
  printf ("  %s:", label);
  print_tree (term);
  putchar ('\n');
}
