/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes what statements compute.  A function here returns null for what it
   cannot describe, and the statement then counts as an unknown effect.  */

#include "gcc/lower/oracle.h"

namespace phiguard
{

/* Unmodelled tree codes, combined_fns and callees are numbered apart.  */
const unsigned first_function_number = MAX_TREE_CODES;

static pg_operation
operation_of (tree_code code)
{
  switch (code)
    {
    CASE_CONVERT:
    case FLOAT_EXPR:
    case FIX_TRUNC_EXPR:
      return PG_CONVERT;
    case COND_EXPR:
      return PG_SELECT;
    case NEGATE_EXPR:
      return PG_NEGATE;
    case ABS_EXPR:
    case ABSU_EXPR:
      return PG_ABS;
    case BIT_NOT_EXPR:
      return PG_COMPLEMENT;
    case PLUS_EXPR:
      return PG_PLUS;
    case MINUS_EXPR:
      return PG_MINUS;
    case MULT_EXPR:
      return PG_TIMES;
    case RDIV_EXPR:
    case TRUNC_DIV_EXPR:
      return PG_DIVIDE;
    case EXACT_DIV_EXPR:
      return PG_EXACT_DIVIDE;
    case FLOOR_DIV_EXPR:
      return PG_FLOOR_DIVIDE;
    case CEIL_DIV_EXPR:
      return PG_CEILING_DIVIDE;
    case TRUNC_MOD_EXPR:
      return PG_MODULO;
    case FLOOR_MOD_EXPR:
      return PG_FLOOR_MODULO;
    case CEIL_MOD_EXPR:
      return PG_CEILING_MODULO;
    case MIN_EXPR:
      return PG_MIN;
    case MAX_EXPR:
      return PG_MAX;
    case BIT_AND_EXPR:
      return PG_BIT_AND;
    case BIT_IOR_EXPR:
      return PG_BIT_OR;
    case BIT_XOR_EXPR:
      return PG_BIT_XOR;
    case LSHIFT_EXPR:
      return PG_SHIFT_LEFT;
    case RSHIFT_EXPR:
      return PG_SHIFT_RIGHT;
    case LROTATE_EXPR:
      return PG_ROTATE_LEFT;
    case RROTATE_EXPR:
      return PG_ROTATE_RIGHT;
    default:
      return TREE_CODE_CLASS (code) == tcc_comparison ? PG_COMPARE
						      : PG_UNMODELLED;
    }
}

/* The pg_outcomes for which the comparison CODE is true.  */

static unsigned
outcomes_of (tree_code code)
{
  switch (code)
    {
    case LT_EXPR:
      return PG_LESS;
    case LE_EXPR:
      return PG_LESS | PG_EQUAL;
    case GT_EXPR:
      return PG_GREATER;
    case GE_EXPR:
      return PG_GREATER | PG_EQUAL;
    case EQ_EXPR:
      return PG_EQUAL;
    case NE_EXPR:
      return PG_LESS | PG_GREATER | PG_UNORDERED;
    case LTGT_EXPR:
      return PG_LESS | PG_GREATER;
    case ORDERED_EXPR:
      return PG_LESS | PG_EQUAL | PG_GREATER;
    case UNORDERED_EXPR:
      return PG_UNORDERED;
    case UNLT_EXPR:
      return PG_UNORDERED | PG_LESS;
    case UNLE_EXPR:
      return PG_UNORDERED | PG_LESS | PG_EQUAL;
    case UNGT_EXPR:
      return PG_UNORDERED | PG_GREATER;
    case UNGE_EXPR:
      return PG_UNORDERED | PG_GREATER | PG_EQUAL;
    case UNEQ_EXPR:
      return PG_UNORDERED | PG_EQUAL;
    default:
      gcc_unreachable ();
    }
}

/* Whether the two halves of the complex TYPE are all of its bits, with the
   real part below.  */

static bool
has_plain_halves (const pg_type *type, const pg_type *half)
{
  return !BYTES_BIG_ENDIAN && type->width == 2 * half->width;
}

pg_expr *
oracle::make (pg_operation operation, const pg_type *type,
	      const pg_expr *first, const pg_expr *second)
{
  pg_expr *expr = allocate<pg_expr> (m_arena);
  expr->operation = operation;
  expr->type = type;
  expr->n_operands = second ? 2 : first ? 1 : 0;
  if (first)
    {
      expr->operands = allocate<const pg_expr *> (m_arena, 2);
      expr->operands[0] = first;
      expr->operands[1] = second;
    }
  return expr;
}

pg_expr *
oracle::apply (pg_operation operation, tree type, const tree *operands,
	       unsigned n_operands)
{
  pg_expr *expr = make (operation, describe_type (type));
  expr->n_operands = n_operands;
  expr->operands = allocate<const pg_expr *> (m_arena, n_operands);
  for (unsigned i = 0; i < n_operands; i++)
    {
      expr->operands[i] = describe_value (operands[i]);
      if (!expr->operands[i])
	return NULL;
    }
  return expr;
}

const pg_expr *
oracle::describe_operation (tree_code code, tree type, const tree *operands,
			    unsigned n_operands)
{
  pg_expr *expr = apply (operation_of (code), type, operands, n_operands);
  if (!expr)
    return NULL;
  if (expr->operation == PG_COMPARE)
    expr->number = outcomes_of (code);
  else if (code == POINTER_PLUS_EXPR)
    return make (PG_POINTER_PLUS, expr->type, expr->operands[0],
		 resize (expr->operands[1], expr->type));
  else if (code == POINTER_DIFF_EXPR)
    return make (PG_CONVERT, expr->type,
		 make (PG_MINUS, expr->operands[0]->type, expr->operands[0],
		       expr->operands[1]));
  else if (code == COMPLEX_EXPR
	   && has_plain_halves (expr->type, expr->operands[0]->type))
    expr->operation = PG_PAIR;
  else if (expr->operation == PG_UNMODELLED)
    expr->number = code;
  return expr;
}

/* PART refers to some or all of the bits of a register or a constant.  */

const pg_expr *
oracle::describe_part (tree part)
{
  tree_code code = TREE_CODE (part);
  pg_expr *expr = apply (PG_UNMODELLED, TREE_TYPE (part),
			 &TREE_OPERAND (part, 0), TREE_OPERAND_LENGTH (part));
  if (!expr)
    return NULL;
  const pg_type *whole = expr->operands[0]->type;
  expr->number = code;
  if (code == VIEW_CONVERT_EXPR)
    expr->operation = PG_VIEW;
  else if (code != BIT_FIELD_REF && has_plain_halves (whole, expr->type))
    {
      expr->operation = PG_PART;
      expr->number = code == IMAGPART_EXPR ? expr->type->width : 0;
    }
  return expr;
}

const pg_expr *
oracle::describe_value (tree value)
{
  tree type = TREE_TYPE (value);
  switch (TREE_CODE (value))
    {
    case SSA_NAME:
      {
	pg_expr *name = make (PG_NAME, describe_type (type));
	name->number = SSA_NAME_VERSION (value);
	return name;
      }
    case INTEGER_CST:
      return describe_type (type)->kind == PG_TYPE_INTEGER
	       ? integer (describe_type (type), wi::to_wide (value))
	       : literal (value);
    case REAL_CST:
      {
	const REAL_VALUE_TYPE &number = TREE_REAL_CST (value);
	bool has_payload
	  = real_isnan (&number) && (!number.canonical || number.signalling);
	return describe_type (type)->kind == PG_TYPE_FLOAT && !has_payload
		 ? real (type, number)
		 : literal (value);
      }
    case ADDR_EXPR:
      return describe_address (value);
    case CONSTRUCTOR:
      {
	auto_vec<tree, 16> elements;
	for (unsigned i = 0; i < CONSTRUCTOR_NELTS (value); i++)
	  elements.safe_push (CONSTRUCTOR_ELT (value, i)->value);
	return elements.is_empty ()
		 ? literal (value)
		 : describe_operation (CONSTRUCTOR, type, elements.address (),
				       elements.length ());
      }
    case VIEW_CONVERT_EXPR:
    case REALPART_EXPR:
    case IMAGPART_EXPR:
    case BIT_FIELD_REF:
      if (TREE_CODE (TREE_OPERAND (value, 0)) == SSA_NAME
	  || is_gimple_min_invariant (TREE_OPERAND (value, 0)))
	return describe_part (value);
      break;
    default:
      if (CONSTANT_CLASS_P (value))
	return literal (value);
      if (COMPARISON_CLASS_P (value))
	return describe_operation (TREE_CODE (value), type,
				   &TREE_OPERAND (value, 0), 2);
      break;
    }

  pg_expr *load = make (PG_LOAD, describe_type (type));
  load->place = describe_place (value);
  return load->place ? load : NULL;
}

/* The operation that the built-in or internal function FN performs.  Going by
   name covers all widths, and functions that only some GCCs have.  */

static pg_operation
operation_of (combined_fn fn)
{
  static const struct
  {
    const char *stem;
    pg_operation operation;
    bool is_only_internal;
  } known[] = { { "POPCOUNT", PG_POPCOUNT, false },
		{ "PARITY", PG_PARITY, false },
		{ "FFS", PG_FIRST_SET, false },
		{ "CLZ", PG_LEADING_ZEROS, false },
		{ "CTZ", PG_TRAILING_ZEROS, false },
		{ "CLRSB", PG_REDUNDANT_SIGN_BITS, false },
		{ "BSWAP", PG_SWAP_BYTES, false },
		{ "COPYSIGN", PG_COPY_SIGN, false },
		{ "SAT_ADD", PG_SATURATING_PLUS, true },
		{ "SAT_SUB", PG_SATURATING_MINUS, true },
		{ "ADD_OVERFLOW", PG_CHECKED_PLUS, true },
		{ "SUB_OVERFLOW", PG_CHECKED_MINUS, true },
		{ "MUL_OVERFLOW", PG_CHECKED_TIMES, true } };
  const char *name
    = internal_fn_p (fn)
	? internal_fn_name (as_internal_fn (fn))
	: built_in_names[as_builtin_fn (fn)] + strlen ("BUILT_IN_");
  for (const auto &entry : known)
    if (internal_fn_p (fn)
	  ? !strcmp (name, entry.stem)
	  : !entry.is_only_internal
	      && !strncmp (name, entry.stem, strlen (entry.stem)))
      return entry.operation;
  return PG_UNMODELLED;
}

/* CALL has no side effects.  */

const pg_expr *
oracle::describe_call (gcall *call)
{
  tree lhs = gimple_call_lhs (call);
  combined_fn fn = gimple_call_combined_fn (call);
  auto_vec<tree, 8> operands;
  for (unsigned i = 0; i < gimple_call_num_args (call); i++)
    operands.safe_push (gimple_call_arg (call, i));
  if (fn == CFN_LAST)
    operands.safe_push (gimple_call_fn (call));
  if (gimple_call_chain (call))
    operands.safe_push (gimple_call_chain (call));

  pg_operation operation = fn == CFN_LAST ? PG_CALL
			   : lhs	  ? operation_of (fn)
					  : PG_UNMODELLED;
  int at_zero;
  if ((operation == PG_LEADING_ZEROS || operation == PG_TRAILING_ZEROS)
      && internal_fn_p (fn) && operands.length () == 1
      && implicit_value_at_zero (operation, TREE_TYPE (operands[0]), at_zero))
    operands.safe_push (build_int_cst (integer_type_node, at_zero));

  pg_expr *expr = apply (operation, lhs ? TREE_TYPE (lhs) : void_type_node,
			 operands.address (), operands.length ());
  if (!expr)
    return NULL;
  expr->reads_memory = gimple_vuse (call) != NULL_TREE;
  if (operation == PG_CHECKED_PLUS || operation == PG_CHECKED_MINUS
      || operation == PG_CHECKED_TIMES)
    {
      const pg_type *half = describe_type (TREE_TYPE (TREE_TYPE (lhs)));
      expr->number = half->is_signed;
      if (half->kind != PG_TYPE_INTEGER
	  || !has_plain_halves (expr->type, half))
	expr->operation = PG_UNMODELLED;
    }
  if (expr->operation == PG_UNMODELLED)
    expr->number = first_function_number + fn;
  return expr;
}

static void
describe_effect (gimple *stmt, pg_meaning *meaning)
{
  bool is_call = is_gimple_call (stmt), is_asm = is_a<gasm *> (stmt);
  *meaning = {};
  meaning->kind = PG_EFFECT;
  meaning->is_volatile_access
    = is_gimple_assign (stmt) && gimple_has_volatile_ops (stmt);
  meaning->may_throw = !is_call && stmt_could_throw_p (cfun, stmt);
  meaning->may_not_return = is_call || is_asm || meaning->may_throw;
  meaning->is_barrier
    = is_call ? !nonfreeing_call_p (stmt) || !nonbarrier_call_p (stmt)
	      : !is_gimple_assign (stmt) && gimple_vdef (stmt);
}

/* Whether STMT can do more than compute and store a value, or throw out of the
   function for want of the one place that it loads or stores.  */

static bool
has_other_effects (gimple *stmt)
{
  if (gimple_has_side_effects (stmt) && !gimple_clobber_p (stmt))
    return true;
  return stmt_could_throw_p (cfun, stmt)
	 && (lookup_stmt_eh_lp (stmt) || !gimple_assign_single_p (stmt)
	     || gimple_assign_load_p (stmt) == gimple_store_p (stmt));
}

void
oracle::describe_stmt (gimple *stmt, pg_meaning *meaning)
{
  tree lhs = gimple_get_lhs (stmt);
  bool stores = lhs && TREE_CODE (lhs) != SSA_NAME;
  meaning->kind = stores ? PG_STORE : PG_ASSIGN;
  if (gcond *cond = dyn_cast<gcond *> (stmt))
    {
      meaning->kind = PG_BRANCH;
      meaning->value
	= describe_operation (gimple_cond_code (cond), boolean_type_node,
			      gimple_cond_lhs_ptr (cond), 2);
    }
  else if (has_other_effects (stmt))
    ;
  else if (gimple_assign_single_p (stmt))
    meaning->value = describe_value (gimple_assign_rhs1 (stmt));
  else if (is_gimple_assign (stmt))
    meaning->value
      = describe_operation (gimple_assign_rhs_code (stmt), TREE_TYPE (lhs),
			    gimple_ops (stmt) + 1, gimple_num_ops (stmt) - 1);
  else if (is_gimple_call (stmt) && !gimple_vdef (stmt))
    meaning->value = describe_call (as_a<gcall *> (stmt));

  meaning->may_throw = meaning->value && meaning->kind != PG_BRANCH
		       && stmt_could_throw_p (cfun, stmt);
  if (meaning->value && stores)
    meaning->place = describe_place (lhs);
  if (!meaning->value || (stores && !meaning->place))
    describe_effect (stmt, meaning);
}

} // namespace phiguard
