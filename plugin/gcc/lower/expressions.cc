/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes what statements compute.  A function here returns null for what it
   cannot describe, and the statement then counts as an unknown effect.  */

#include "gcc/lower/oracle.h"

#include "gcc/inventory/inventory.h"

namespace phiguard
{

/* Unmodelled tree codes, combined_fns and callees are numbered apart.  */
const unsigned first_function_number = MAX_TREE_CODES;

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
oracle::half_of (const pg_expr *whole, bool is_imaginary)
{
  pg_expr *part = make (PG_PART, whole->type->half, whole);
  part->number = is_imaginary ? part->type->width : 0;
  return part;
}

/* EXPR, which applies CODE to complex numbers, in terms of their halves if
   that can be done.  */

const pg_expr *
oracle::split_complex (tree_code code, const pg_expr *expr)
{
  bool is_comparison = code == EQ_EXPR || code == NE_EXPR;
  const pg_expr *first = expr->operands[0];
  if (!is_comparison && code != NEGATE_EXPR && code != CONJ_EXPR
      && code != PLUS_EXPR && code != MINUS_EXPR)
    return expr;
  const pg_expr *halves[2];
  for (unsigned i = 0; i < 2; i++)
    {
      pg_expr *half = make (
	code == CONJ_EXPR ? PG_NEGATE : expr->operation,
	is_comparison ? expr->type : first->type->half, half_of (first, i),
	expr->n_operands > 1 ? half_of (expr->operands[1], i) : NULL);
      half->number = outcomes_of (code);
      halves[i] = code == CONJ_EXPR && !i ? half->operands[0] : half;
    }
  return make (code == EQ_EXPR	 ? PG_BIT_AND
	       : code == NE_EXPR ? PG_BIT_OR
				 : PG_PAIR,
	       expr->type, halves[0], halves[1]);
}

const pg_expr *
oracle::describe_operation (tree_code code, tree type, const tree *operands,
			    unsigned n_operands)
{
  pg_operation operation;
  pg_expr *expr = look_up_operation (code, &operation)
		    ? apply (operation, type, operands, n_operands)
		    : NULL;
  if (!expr)
    return NULL;
  if (expr->operation == PG_COMPARE)
    expr->number = outcomes_of (code);
  else if (code == POINTER_PLUS_EXPR)
    return make (PG_POINTER_PLUS, expr->type, expr->operands[0],
		 resize (expr->operands[1], expr->type));
  else if (code == POINTER_DIFF_EXPR)
    {
      pg_expr *distance = make (PG_MINUS, expr->operands[0]->type,
				expr->operands[0], expr->operands[1]);
      distance->is_distance = true;
      return make (PG_CONVERT, expr->type, distance);
    }
  else if (code == COMPLEX_EXPR
	     ? expr->type->half != NULL
	     : code == CONSTRUCTOR && expr->type->lane
		 && n_operands * expr->operands[0]->type->width
		      == expr->type->width)
    expr->operation = PG_PAIR;
  else if (expr->operation == PG_UNMODELLED)
    expr->number = code;
  return expr->operands[0]->type->half ? split_complex (code, expr) : expr;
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
  else if (code != BIT_FIELD_REF && whole->half)
    return half_of (expr->operands[0], code == IMAGPART_EXPR);
  else if (code == BIT_FIELD_REF && !BYTES_BIG_ENDIAN
	   && (whole->lane
	       || (whole->kind == PG_TYPE_INTEGER && !whole->has_spare_bits))
	   && tree_fits_uhwi_p (TREE_OPERAND (part, 2))
	   && compare_tree_int (TREE_OPERAND (part, 1), expr->type->width) == 0
	   && tree_to_uhwi (TREE_OPERAND (part, 2)) + expr->type->width
		<= whole->width)
    {
      expr->operation = PG_PART;
      expr->n_operands = 1;
      expr->number = tree_to_uhwi (TREE_OPERAND (part, 2));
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
    case COMPLEX_CST:
      return describe_type (type)->half
	       ? make (PG_PAIR, describe_type (type),
		       describe_value (TREE_REALPART (value)),
		       describe_value (TREE_IMAGPART (value)))
	       : literal (value);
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
	return is_plain_reference (value)
		   && !(TREE_CODE (value) == BIT_FIELD_REF
			&& REF_REVERSE_STORAGE_ORDER (value))
		 ? describe_part (value)
		 : NULL;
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

/* The greatest length that the string at POINTER can have.  */

static wide_int
longest_string_at (tree pointer)
{
  tree size = TYPE_MAX_VALUE (ptrdiff_type_node);
  tree base = TREE_CODE (pointer) == ADDR_EXPR
		? get_base_address (TREE_OPERAND (pointer, 0))
		: NULL_TREE;
  /* An initialiser can make a record longer than its type.  */
  if (base && DECL_P (base) && TREE_CODE (TREE_TYPE (base)) == ARRAY_TYPE
      && tree_fits_uhwi_p (DECL_SIZE_UNIT (base))
      && !integer_zerop (DECL_SIZE_UNIT (base)))
    return wi::to_wide (DECL_SIZE_UNIT (base)) - 1;
  return wi::to_wide (size) - 2;
}

/* What STMT, which has no landing pad, calls if it throws; 0 if it throws to
   the caller.  Regions that must not throw differ only in that.  */

static int
handler_of (gimple *stmt)
{
  int region = -lookup_stmt_eh_lp (stmt);
  return region ? DECL_UID (
	   get_eh_region_from_number (region)->u.must_not_throw.failure_decl)
		: 0;
}

/* Whether an exception from STMT must be kept.  One that may be deleted with
   its call is only another way for that call not to return.  */

static bool
must_keep_throw (gimple *stmt)
{
  return stmt_could_throw_p (cfun, stmt)
	 && !(cfun->can_delete_dead_exceptions && is_gimple_call (stmt)
	      && gimple_call_combined_fn (stmt) == CFN_LAST
	      && lookup_stmt_eh_lp (stmt) <= 0);
}

/* Whether VALUE is an integer constant, or a few copies or conversions away
   from one.  GCC is sure to find that, so __builtin_constant_p gives 1.  */

static bool
is_converted_constant (tree value)
{
  for (unsigned i = 0; i < 4 && TREE_CODE (value) == SSA_NAME; i++)
    {
      gassign *def = safe_dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value));
      if (!def
	  || !(gimple_assign_single_p (def) || gimple_assign_cast_p (def)))
	break;
      value = gimple_assign_rhs1 (def);
    }
  return TREE_CODE (value) == INTEGER_CST;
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

  pg_operation operation = PG_CALL;
  if (fn != CFN_LAST && !look_up_operation (fn, &operation))
    return NULL;
  if (fn != CFN_LAST && !lhs)
    operation = PG_UNMODELLED;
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
  if (stmt_could_throw_p (cfun, call))
    expr->number = 1 + handler_of (call);
  if (operation == PG_CHECKED_PLUS || operation == PG_CHECKED_MINUS
      || operation == PG_CHECKED_TIMES)
    {
      const pg_type *half = expr->type->half;
      expr->number = half && half->is_signed;
      if (!half || half->kind != PG_TYPE_INTEGER)
	expr->operation = PG_UNMODELLED;
    }
  if (fn == CFN_BUILT_IN_STRLEN && lhs)
    expr->greatest
      = integer (expr->type, wide_int::from (longest_string_at (operands[0]),
					     expr->type->width, UNSIGNED));
  expr->is_greatest = fn == CFN_BUILT_IN_CONSTANT_P && lhs
		      && is_converted_constant (operands[0]);
  if (expr->is_greatest)
    expr->greatest = integer (expr->type, wi::one (expr->type->width));
  if (expr->operation == PG_UNMODELLED)
    expr->number = first_function_number + fn;
  return expr;
}

/* Whether CALL is an effect only for want of a description.  What an internal
   function does is not known at all.  */

static bool
is_unmodelled_call (gcall *call)
{
  return gimple_call_internal_p (call)
	 || (!gimple_has_side_effects (call) && !gimple_vdef (call)
	     && !stmt_could_throw_p (cfun, call));
}

/* Whether CALL neither clears a floating-point exception nor sets a mode.  A
   function that GCC knows to free nothing is a leaf of the C library; or it
   has no volatile asm, and calls only its like in this unit.  */

static bool
keeps_float_state (gimple *call)
{
  combined_fn fn = gimple_call_combined_fn (call);
  return !IN_RANGE (fn, CFN_BUILT_IN_FECLEAREXCEPT, CFN_BUILT_IN_FEUPDATEENV)
	 && (fn == CFN_BUILT_IN_FREE || nonfreeing_call_p (call));
}

static void
describe_effect (gimple *stmt, pg_meaning *meaning)
{
  bool is_call = is_gimple_call (stmt), is_asm = is_a<gasm *> (stmt);
  bool is_resx = gimple_code (stmt) == GIMPLE_RESX;
  *meaning = {};
  meaning->kind = PG_EFFECT;
  meaning->is_volatile_access
    = is_gimple_assign (stmt) && gimple_has_volatile_ops (stmt);
  meaning->is_function_of_uses
    = is_asm && !gimple_vuse (stmt)
      && !gimple_asm_volatile_p (as_a<gasm *> (stmt))
      && !gimple_asm_nlabels (as_a<gasm *> (stmt));
  meaning->may_throw = !is_call && stmt_could_throw_p (cfun, stmt);
  meaning->is_builtin
    = is_call ? gimple_call_internal_p (stmt) || gimple_call_builtin_p (stmt)
	      : !gimple_vuse (stmt) && is_gimple_assign (stmt);
  meaning->is_unmodelled
    = is_call ? is_unmodelled_call (as_a<gcall *> (stmt))
	      : is_gimple_assign (stmt) && !meaning->is_volatile_access;
  /* A resx with a landing pad becomes a plain jump.  */
  meaning->may_not_return = is_resx ? lookup_stmt_eh_lp (stmt) <= 0
				    : is_call || is_asm || meaning->may_throw;
  meaning->keeps_float_state = is_call && keeps_float_state (stmt);
  meaning->may_unwind = stmt_can_throw_external (cfun, stmt);
  meaning->is_unreachable = gimple_call_builtin_p (stmt, BUILT_IN_UNREACHABLE);
  meaning->is_barrier
    = gimple_vdef (stmt)
      && (is_call ? !nonfreeing_call_p (stmt) || !nonbarrier_call_p (stmt)
		  : !is_gimple_assign (stmt) || gimple_clobber_p (stmt));
}

/* Whether STMT can do more than compute and store a value, or throw, to no
   code of this function, for want of the one place that it loads or stores. */

static bool
has_other_effects (gimple *stmt)
{
  if (!is_plain_stmt (stmt)
      || (gimple_has_side_effects (stmt) && !gimple_clobber_p (stmt)))
    return true;
  return must_keep_throw (stmt)
	 && (lookup_stmt_eh_lp (stmt) > 0 || !gimple_assign_single_p (stmt)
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

  meaning->may_throw
    = meaning->value && meaning->kind != PG_BRANCH && must_keep_throw (stmt);
  if (meaning->may_throw)
    meaning->handler = handler_of (stmt);
  if (meaning->value && stores)
    meaning->place = describe_place (lhs);
  meaning->is_clobber = gimple_clobber_p (stmt);
  meaning->ends_storage = meaning->is_clobber && DECL_P (lhs);
  if (!meaning->value || (stores && !meaning->place))
    describe_effect (stmt, meaning);
}

} // namespace phiguard
