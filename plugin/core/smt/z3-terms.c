/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Terms as Z3 expressions.  Every term but a memory becomes a bit vector, and
   a memory an array of bytes.  */

#include "core/smt/z3-query.h"

#include "core/smt/identities.h"

typedef Z3_ast binary_builder (Z3_context, Z3_ast, Z3_ast);

static Z3_ast
number (const struct pg_z3 *z3, unsigned width, pg_bits value)
{
  if (width > 64)
    return PG_Z3 (z3, mk_concat, number (z3, width - 64, value >> 64),
		  number (z3, 64, value));
  return PG_Z3 (z3, mk_unsigned_int64, (uint64_t) (value & pg_mask (width)),
		PG_Z3 (z3, mk_bv_sort, width));
}

static Z3_ast
bits (const struct pg_z3 *z3, Z3_ast value, unsigned low, unsigned width)
{
  return PG_Z3 (z3, mk_extract, low + width - 1, low, value);
}

static Z3_ast
as_bit (const struct pg_z3 *z3, Z3_ast truth)
{
  return PG_Z3 (z3, mk_ite, truth, number (z3, 1, 1), number (z3, 1, 0));
}

static Z3_ast
is_set (const struct pg_z3 *z3, Z3_ast bit)
{
  return PG_Z3 (z3, mk_eq, bit, number (z3, 1, 1));
}

static Z3_ast
count_bits (const struct pg_z3 *z3, const struct pg_term *term, Z3_ast value)
{
  unsigned width = term->width;
  /* A narrow counter keeps the adders small.  */
  unsigned narrow = 32 - (unsigned) __builtin_clz (width);
  Z3_ast count = number (z3, narrow, term->op == PG_T_POPCOUNT ? 0 : width);
  for (unsigned i = width; i-- > 0;)
    {
      Z3_ast bit
	= bits (z3, value, term->op == PG_T_CLZ ? width - 1 - i : i, 1);
      count = term->op == PG_T_POPCOUNT
		? PG_Z3 (z3, mk_bvadd, count,
			 PG_Z3 (z3, mk_zero_ext, narrow - 1, bit))
		: PG_Z3 (z3, mk_ite, is_set (z3, bit), number (z3, narrow, i),
			 count);
    }
  return PG_Z3 (z3, mk_zero_ext, width - narrow, count);
}

/* pg_make turns the other tests for overflow into comparisons.  */

static Z3_ast
product_overflows (const struct pg_z3 *z3, unsigned width, Z3_ast a, Z3_ast b)
{
  Z3_ast exact = PG_Z3 (z3, mk_bvmul, PG_Z3 (z3, mk_sign_ext, width, a),
			PG_Z3 (z3, mk_sign_ext, width, b));
  Z3_ast wrapped = PG_Z3 (z3, mk_sign_ext, width, PG_Z3 (z3, mk_bvmul, a, b));
  return PG_Z3 (z3, mk_bvnot, as_bit (z3, PG_Z3 (z3, mk_eq, exact, wrapped)));
}

static Z3_sort
float_sort (const struct pg_z3 *z3, unsigned width, unsigned exponent_width)
{
  return PG_Z3 (z3, mk_fpa_sort, exponent_width, width - exponent_width);
}

static Z3_ast
float_operation (const struct pg_z3 *z3, const struct pg_term *term,
		 const Z3_ast *args)
{
  Z3_ast nearest = z3->mk_fpa_rne (z3->context);
  unsigned exponent_width = pg_first (term->attribute);
  Z3_sort sort = float_sort (z3, term->width, exponent_width);
  Z3_ast in[2] = { 0 }, out;
  for (unsigned i = 0; i < term->arity && term->op != PG_T_SIGNED_TO_FLOAT;
       i++)
    in[i] = PG_Z3 (
      z3, mk_fpa_to_fp_bv, args[i],
      float_sort (z3, term->args[i]->width, pg_second (term->attribute)));
  if (term->arity == 1)
    out = in[0] ? PG_Z3 (z3, mk_fpa_to_fp_float, nearest, in[0], sort)
		: PG_Z3 (z3, mk_fpa_to_fp_signed, nearest, args[0], sort);
  else
    out = (term->op == PG_T_FADD ? z3->mk_fpa_add
	   : term->op == PG_T_FMUL
	     ? z3->mk_fpa_mul
	     : z3->mk_fpa_div) (z3->context, nearest, in[0], in[1]);
  /* Z3 leaves the bits of a NaN open; make it the usual quiet one.  */
  pg_bits nan = pg_mask (exponent_width + 1)
		<< (term->width - exponent_width - 2);
  return PG_Z3 (z3, mk_ite, PG_Z3 (z3, mk_fpa_is_nan, out),
		number (z3, term->width, nan),
		PG_Z3 (z3, mk_fpa_to_ieee_bv, out));
}

/* The address of byte INDEX of ACCESS, a load or store at the bit ADDRESS.  */

static Z3_ast
byte_address (const struct pg_z3 *z3, const struct pg_term *access,
	      Z3_ast address, unsigned index)
{
  unsigned width = access->args[1]->width - 3;
  return PG_Z3 (z3, mk_bvadd, bits (z3, address, 3, width),
		number (z3, width, index));
}

/* The whole bytes that hold the SIZE bits of ACCESS.  */

static Z3_ast
read_bytes (const struct pg_z3 *z3, const struct pg_term *access,
	    const Z3_ast *args, unsigned size)
{
  Z3_ast bytes = NULL;
  for (unsigned i = 0; 8 * i < access->attribute + size; i++)
    {
      Z3_ast byte = PG_Z3 (z3, mk_select, args[0],
			   byte_address (z3, access, args[1], i));
      bytes = bytes ? PG_Z3 (z3, mk_concat, byte, bytes) : byte;
    }
  return bytes;
}

static Z3_ast
store (const struct pg_z3 *z3, const struct pg_term *term, const Z3_ast *args)
{
  unsigned low = (unsigned) term->attribute, size = term->args[2]->width;
  unsigned end = low + size, spare = -end % 8;
  Z3_ast bytes = args[2], memory = args[0];
  if (low || spare)
    {
      Z3_ast old = read_bytes (z3, term, args, size);
      if (low)
	bytes = PG_Z3 (z3, mk_concat, bytes, bits (z3, old, 0, low));
      if (spare)
	bytes = PG_Z3 (z3, mk_concat, bits (z3, old, end, spare), bytes);
    }
  for (unsigned i = 0; 8 * i < end; i++)
    memory = PG_Z3 (z3, mk_store, memory, byte_address (z3, term, args[1], i),
		    bits (z3, bytes, 8 * i, 8));
  return memory;
}

/* An arbitrary function, known by the operator and attribute of TERM.  */

static Z3_ast
symbol (const struct pg_z3 *z3, unsigned address_width,
	const struct pg_term *term, const Z3_ast *args)
{
  Z3_sort range
    = term->width == PG_MEMORY_WIDTH
	? PG_Z3 (z3, mk_array_sort, PG_Z3 (z3, mk_bv_sort, address_width),
		 PG_Z3 (z3, mk_bv_sort, 8))
	: PG_Z3 (z3, mk_bv_sort, term->width);
  Z3_sort domain[PG_MAX_ARITY];
  for (unsigned i = 0; i < term->arity; i++)
    domain[i] = PG_Z3 (z3, get_sort, args[i]);
  const char *name = pg_format (term->table->arena, "s%x.%llx.%llx", term->op,
				(unsigned long long) (term->attribute >> 64),
				(unsigned long long) term->attribute);
  Z3_func_decl function
    = PG_Z3 (z3, mk_func_decl, PG_Z3 (z3, mk_string_symbol, name), term->arity,
	     domain, range);
  return PG_Z3 (z3, mk_app, function, term->arity, args);
}

static Z3_ast
operation (const struct pg_z3 *z3, const struct pg_plan *plan,
	   const struct pg_term *term, const Z3_ast *args)
{
  Z3_ast a = args[0], b = args[1];
  unsigned width = term->args[0]->width;
  binary_builder *const builders[PG_T_DISJOINT + 1]
    = { [PG_T_AND] = z3->mk_bvand,    [PG_T_OR] = z3->mk_bvor,
	[PG_T_XOR] = z3->mk_bvxor,    [PG_T_ADD] = z3->mk_bvadd,
	[PG_T_SUB] = z3->mk_bvsub,    [PG_T_MUL] = z3->mk_bvmul,
	[PG_T_UDIV] = z3->mk_bvudiv,  [PG_T_SDIV] = z3->mk_bvsdiv,
	[PG_T_UREM] = z3->mk_bvurem,  [PG_T_SREM] = z3->mk_bvsrem,
	[PG_T_SHL] = z3->mk_bvshl,    [PG_T_LSHR] = z3->mk_bvlshr,
	[PG_T_ASHR] = z3->mk_bvashr,  [PG_T_EQ] = z3->mk_eq,
	[PG_T_ULT] = z3->mk_bvult,    [PG_T_SLT] = z3->mk_bvslt,
	[PG_T_CONCAT] = z3->mk_concat };
  switch (term->op)
    {
    case PG_T_NOT:
      return PG_Z3 (z3, mk_bvnot, a);
    case PG_T_POPCOUNT:
    case PG_T_CLZ:
    case PG_T_CTZ:
      return count_bits (z3, term, a);
    case PG_T_MUL_OVERFLOWS:
      return product_overflows (z3, width, a, b);
    case PG_T_ITE:
      return PG_Z3 (z3, mk_ite, is_set (z3, a), b, args[2]);
    case PG_T_ZEXT:
      return PG_Z3 (z3, mk_zero_ext, term->width - width, a);
    case PG_T_SEXT:
      return PG_Z3 (z3, mk_sign_ext, term->width - width, a);
    case PG_T_EXTRACT:
      return bits (z3, a, (unsigned) term->attribute, term->width);
    case PG_T_FADD:
    case PG_T_FMUL:
    case PG_T_FDIV:
    case PG_T_FLOAT_TO_FLOAT:
    case PG_T_SIGNED_TO_FLOAT:
      return float_operation (z3, term, args);
    case PG_T_LOAD:
      return bits (z3, read_bytes (z3, term, args, term->width),
		   (unsigned) term->attribute, term->width);
    case PG_T_STORE:
      return store (z3, term, args);
    case PG_T_DISJOINT:
      return pg_translate (z3, plan, pg_spell_out_disjoint (term));
    case PG_T_EQ:
    case PG_T_ULT:
    case PG_T_SLT:
      return as_bit (z3, builders[term->op](z3->context, a, b));
    default:
      return builders[term->op](z3->context, a, b);
    }
}

Z3_ast
pg_translate (const struct pg_z3 *z3, const struct pg_plan *plan,
	      struct pg_term *term)
{
  if (!pg_first_visit (term))
    return term->note.pointer;
  Z3_ast args[PG_MAX_ARITY] = { 0 };
  for (unsigned i = 0; i < term->arity; i++)
    args[i] = pg_translate (z3, plan, term->args[i]);
  return term->note.pointer = term->op == PG_T_CONSTANT
				? number (z3, term->width, term->attribute)
			      : term->op == PG_T_SYMBOL
				  || (plan->is_abstract && pg_is_dear (term))
				? symbol (z3, plan->address_width, term, args)
				: operation (z3, plan, term, args);
}

Z3_ast
pg_translate_facts (const struct pg_z3 *z3, const struct pg_plan *plan,
		    pg_term_list facts)
{
  Z3_ast *all = PG_NEW (facts.at[0]->table->arena, Z3_ast, facts.length);
  for (unsigned i = 0; i < facts.length; i++)
    all[i] = is_set (z3, pg_translate (z3, plan, facts.at[i]));
  return PG_Z3 (z3, mk_and, facts.length, all);
}
