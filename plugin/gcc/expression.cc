/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes GIMPLE as the C expressions that it came from.  This _4 is "a[i]":

     _1 = (long unsigned int) i_5;
     _2 = _1 * 4;
     _3 = a_6 + _2;
     _4 = *_3;

   Definitions are taken from the skeleton, as the old PHIs may be freed.  */

#include "gcc/expression.h"

namespace phiguard
{

/* A temporary that is longer keeps the name that dumps give it.  */
const unsigned max_length = 72;

const char *
expression_writer::dump (tree expr)
{
  pretty_printer printer;
  dump_generic_node (&printer, expr, 0, TDF_SLIM, false);
  return pg_format (m_arena, "%s", pp_formatted_text (&printer));
}

const char *
expression_writer::operand (phrase inner, phrase::binding level)
{
  return inner.level > level ? pg_format (m_arena, "(%s)", inner.text)
			     : inner.text;
}

const char *
expression_writer::variable (tree name)
{
  tree decl = SSA_NAME_VAR (name);
  if (!decl || !DECL_NAME (decl))
    return NULL;
  const char *text = IDENTIFIER_POINTER (DECL_NAME (decl));
  if (strchr (text, '.'))
    return NULL;
  if (!DECL_ARTIFICIAL (decl) || !strchr (text, '$'))
    return text;
  /* SRA's s$len.  */
  if (VAR_P (decl) && DECL_HAS_DEBUG_EXPR_P (decl))
    return operand (value (DECL_DEBUG_EXPR (decl)));
  char *path = const_cast<char *> (pg_format (m_arena, "%s", text));
  std::replace (path, path + strlen (path), '$', '.');
  return path;
}

static const char *
name_in_dumps (pg_arena *arena, tree name)
{
  tree identifier = SSA_NAME_IDENTIFIER (name);
  return pg_format (arena, "%s_%u",
		    identifier ? IDENTIFIER_POINTER (identifier) : "",
		    SSA_NAME_VERSION (name));
}

void
expression_writer::tell_apart_from (tree name)
{
  value (name);
  m_steps_left = max_steps;
}

/* NAME, which the source calls TEXT.  Of several values of one variable, only
   the caller's goes by that.  */

phrase
expression_writer::named_value (tree name, const char *text)
{
  bool has_namesake = false;
  for (tree other : m_named_values)
    has_namesake
      |= other != name
	 && SSA_NAME_IDENTIFIER (other) == SSA_NAME_IDENTIFIER (name);
  m_named_values.safe_push (name);
  if (has_namesake && !SSA_NAME_IS_DEFAULT_DEF (name))
    text = name_in_dumps (m_arena, name);
  if (TREE_CODE (TREE_TYPE (name)) == REFERENCE_TYPE)
    return address_of ({ text, phrase::POSTFIX });
  return { text, phrase::POSTFIX };
}

phrase
expression_writer::address_of (phrase object)
{
  phrase address
    = { pg_format (m_arena, "&%s", operand (object)), phrase::PREFIX };
  address.object = operand (object, phrase::POSTFIX);
  return address;
}

/* The assignment that defines EXPR, if that is a temporary; with CODE, unless
   that is ERROR_MARK.  */

gassign *
expression_writer::definition (tree expr, tree_code code)
{
  const pg_stmt *stmt = TREE_CODE (expr) == SSA_NAME && !variable (expr)
			  ? pg_defining_stmt (m_fn, SSA_NAME_VERSION (expr))
			  : NULL;
  gassign *assign
    = stmt ? dyn_cast<gassign *> (static_cast<gimple *> (stmt->handle)) : NULL;
  return assign
	     && (code == ERROR_MARK || gimple_assign_rhs_code (assign) == code)
	   ? assign
	   : NULL;
}

phrase
expression_writer::argument (pg_argument argument)
{
  tree expr = argument.name ? ssa_name (argument.name)
			    : static_cast<tree> (argument.constant);
  return expr ? value (expr) : phrase{};
}

/* PHI of the block JOIN as "c ? a : b", once control is in the block FROM.  */

phrase
expression_writer::choice (const pg_phi *phi, unsigned join, unsigned from)
{
  const pg_block *block = &m_fn->blocks[from];
  if (!m_steps_left || !block->n_succs
      || block->n_succs > 1u + block->is_conditional)
    return {};
  m_steps_left--;
  phrase ways[2] = {};
  for (unsigned i = 0; i < block->n_succs; i++)
    {
      const pg_edge *way = block->succs[i];
      if (way->is_dead)
	continue;
      phrase result = way->target == join
			? argument (phi->arguments[way->index])
			: choice (phi, join, way->target);
      if (!result.text || block->n_succs == 1 || block->succs[!i]->is_dead)
	return result;
      ways[way->kind != PG_EDGE_TRUE] = result;
    }
  return {
    pg_format (
      m_arena, "%s ? %s : %s",
      computation (static_cast<gimple *> (pg_last_stmt (block)->handle)).text,
      operand (ways[0]), operand (ways[1])),
    phrase::INFIX
  };
}

phrase
expression_writer::temporary (tree name)
{
  unsigned version = SSA_NAME_VERSION (name);
  phrase result = {};
  if (m_steps_left)
    {
      m_steps_left--;
      if (const pg_stmt *stmt = pg_defining_stmt (m_fn, version))
	result = computation (static_cast<gimple *> (stmt->handle));
      else if (const pg_phi *phi = pg_defining_phi (m_fn, version))
	{
	  unsigned join = m_fn->names[version].definition.block,
		   head = m_dominators[join];
	  /* In a loop's header, that would be only the first value.  */
	  if (head != PG_NONE
	      && m_fn->blocks[head].loop == m_fn->blocks[join].loop)
	    result = choice (phi, join, head);
	}
    }
  if (result.text && strlen (result.text) <= max_length)
    return result;
  return { name_in_dumps (m_arena, name), phrase::POSTFIX };
}

phrase
expression_writer::call (const char *callee, const tree *operands,
			 unsigned n_operands)
{
  const char *list = "";
  for (unsigned i = 0; i < n_operands; i++)
    list = pg_format (m_arena, "%s%s%s", list, i ? ", " : "",
		      value (operands[i]).text);
  return { pg_format (m_arena, "%s (%s)", callee, list), phrase::POSTFIX };
}

/* Whether C makes the conversion FROM one type TO another by itself.  */

static bool
is_promotion (tree from, tree to)
{
  return INTEGRAL_TYPE_P (from) && types_compatible_p (to, integer_type_node)
	 && TYPE_PRECISION (from) < TYPE_PRECISION (to);
}

phrase
expression_writer::cast (tree type, phrase inner)
{
  return { pg_format (m_arena, "(%s) %s", dump (type), operand (inner)),
	   phrase::INFIX };
}

static HOST_WIDE_INT
size_of_pointee (tree pointer)
{
  tree type = TREE_TYPE (TREE_TYPE (pointer));
  return VOID_TYPE_P (type) ? 1 : int_size_in_bytes (type);
}

/* POINTER as an operand of arithmetic in bytes.  */

const char *
expression_writer::in_bytes (tree pointer)
{
  return pg_format (m_arena, "%s%s",
		    size_of_pointee (pointer) == 1 ? "" : "(char *) ",
		    operand (value (pointer)));
}

/* GIMPLE's arithmetic on pointers is in bytes, and C's in elements.  There is
   no text for any other.  */

phrase
expression_writer::pointer_arithmetic (tree_code code, tree type,
				       const tree *operands)
{
  if (code == POINTER_DIFF_EXPR)
    return { pg_format (m_arena, "%s - %s", in_bytes (operands[0]),
			in_bytes (operands[1])),
	     phrase::INFIX };
  if (code == POINTER_PLUS_EXPR)
    {
      HOST_WIDE_INT size = size_of_pointee (operands[0]);
      phrase number = index (operands[1], size);
      phrase sum
	= { pg_format (m_arena, "%s + %s",
		       number.text ? operand (value (operands[0]))
				   : in_bytes (operands[0]),
		       operand (number.text ? number : value (operands[1]))),
	    phrase::INFIX };
      return number.text
		 && types_compatible_p (TREE_TYPE (type),
					TREE_TYPE (TREE_TYPE (operands[0])))
	       ? sum
	       : cast (type, sum);
    }
  gassign *bytes = code == EXACT_DIV_EXPR && tree_fits_shwi_p (operands[1])
		     ? definition (operands[0], POINTER_DIFF_EXPR)
		     : NULL;
  if (!bytes)
    return {};
  tree end = gimple_assign_rhs1 (bytes), start = gimple_assign_rhs2 (bytes);
  if (size_of_pointee (end) != tree_to_shwi (operands[1])
      || size_of_pointee (start) != size_of_pointee (end))
    return {};
  return { pg_format (m_arena, "%s - %s", operand (value (end)),
		      operand (value (start))),
	   phrase::INFIX };
}

/* Whether C, which would do CODE in int, may get more than fits in TYPE.  */

static bool
needs_narrowing (tree_code code, tree type)
{
  return INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) > 1
	 && TYPE_PRECISION (type) < TYPE_PRECISION (integer_type_node)
	 && (code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
	     || code == LSHIFT_EXPR || code == NEGATE_EXPR
	     || code == BIT_NOT_EXPR);
}

phrase
expression_writer::operation (tree_code code, tree type, const tree *operands,
			      unsigned n_operands)
{
  phrase result = pointer_arithmetic (code, type, operands);
  if (!result.text)
    result = arithmetic (code, type, operands, n_operands);
  return needs_narrowing (code, type) ? cast (type, result) : result;
}

phrase
expression_writer::arithmetic (tree_code code, tree type, const tree *operands,
			       unsigned n_operands)
{
  if (code == MIN_EXPR || code == MAX_EXPR)
    return call (code == MIN_EXPR ? "MIN" : "MAX", operands, n_operands);
  if (code == ABS_EXPR || code == ABSU_EXPR)
    return call ("ABS", operands, n_operands);
  phrase first = value (operands[0]);
  const char *left = operand (first), *symbol = op_symbol_code (code);
  switch (code)
    {
    CASE_CONVERT:
    case FLOAT_EXPR:
    case FIX_TRUNC_EXPR:
      return is_promotion (TREE_TYPE (operands[0]), type) ? first
							  : cast (type, first);
    case NEGATE_EXPR:
    case BIT_NOT_EXPR:
      return { pg_format (m_arena, "%s%s",
			  code == BIT_NOT_EXPR && TYPE_PRECISION (type) == 1
			    ? "!"
			    : symbol,
			  operand (first, phrase::POSTFIX)),
	       phrase::PREFIX };
    case COND_EXPR:
      return { pg_format (m_arena, "%s ? %s : %s", left,
			  operand (value (operands[1])),
			  operand (value (operands[2]))),
	       phrase::INFIX };
    case EXACT_DIV_EXPR:
      symbol = "/";
      break;
    case LSHIFT_EXPR:
    case RSHIFT_EXPR:
      /* The count does not give the constant its type.  */
      if (TREE_CODE (operands[0]) == INTEGER_CST
	  && TYPE_PRECISION (type) > TYPE_PRECISION (integer_type_node))
	left = cast (type, first).text;
      break;
    case PLUS_EXPR:
      /* GCC writes x - 1 as x + -1, or as x + 4294967295.  */
      if (TREE_CODE (operands[1]) == INTEGER_CST
	  && wi::neg_p (wi::to_wide (operands[1]))
	  && !wi::only_sign_bit_p (wi::to_wide (operands[1])))
	return { pg_format (
		   m_arena, "%s - %s", left,
		   dump (wide_int_to_tree (type, -wi::to_wide (operands[1])))),
		 phrase::INFIX };
      break;
    default:
      break;
    }
  if (n_operands != 2 || strchr (symbol, '?'))
    return call (get_tree_code_name (code), operands, n_operands);
  return { pg_format (m_arena, "%s %s %s", left, symbol,
		      operand (value (operands[1]))),
	   phrase::INFIX };
}

phrase
expression_writer::computation (gimple *stmt)
{
  if (gcond *cond = dyn_cast<gcond *> (stmt))
    return operation (gimple_cond_code (cond), boolean_type_node,
		      gimple_cond_lhs_ptr (cond), 2);
  if (gimple_assign_single_p (stmt))
    return value (gimple_assign_rhs1 (stmt));
  if (is_gimple_assign (stmt))
    return operation (gimple_assign_rhs_code (stmt),
		      TREE_TYPE (gimple_assign_lhs (stmt)),
		      gimple_ops (stmt) + 1, gimple_num_ops (stmt) - 1);
  if (!is_gimple_call (stmt))
    return {};
  tree callee = gimple_call_fndecl (stmt);
  unsigned n_arguments = gimple_call_num_args (stmt);
  return call (gimple_call_internal_p (stmt)
		 ? internal_fn_name (gimple_call_internal_fn (stmt))
		 : operand (value (callee ? callee : gimple_call_fn (stmt)),
			    phrase::POSTFIX),
	       n_arguments ? gimple_call_arg_ptr (stmt, 0) : NULL,
	       n_arguments);
}

/* How many members NAME the record TYPE has, with those of its bases.  */

static unsigned
count_members (tree type, tree name)
{
  unsigned count = 0;
  for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
    if (TREE_CODE (field) != FIELD_DECL)
      continue;
    else if (DECL_NAME (field))
      count += DECL_NAME (field) == name;
    else if (RECORD_OR_UNION_TYPE_P (TREE_TYPE (field)))
      count += count_members (TREE_TYPE (field), name);
  return count;
}

phrase
expression_writer::member (phrase whole, tree field)
{
  /* A base class, or an anonymous union.  */
  if (!DECL_NAME (field) && AGGREGATE_TYPE_P (TREE_TYPE (field)))
    {
      if (!whole.derived)
	whole.derived = DECL_CONTEXT (field);
      return whole;
    }
  const char *name = dump (field);
  tree owner = TYPE_IDENTIFIER (DECL_CONTEXT (field));
  if (whole.derived && owner
      && count_members (whole.derived, DECL_NAME (field)) > 1)
    name = pg_format (m_arena, "%s::%s", IDENTIFIER_POINTER (owner), name);
  return { whole.pointer ? pg_format (m_arena, "%s->%s", whole.pointer, name)
			 : pg_format (m_arena, "%s.%s",
				      operand (whole, phrase::POSTFIX), name),
	   phrase::POSTFIX };
}

phrase
expression_writer::dereference (phrase pointer)
{
  if (pointer.object)
    return { pointer.object, phrase::POSTFIX };
  return { pg_format (m_arena, "*%s", operand (pointer)), phrase::PREFIX,
	   operand (pointer, phrase::POSTFIX) };
}

/* The part of the type WANTED that is OFFSET bytes into WHOLE, of TYPE.  */

phrase
expression_writer::part (phrase whole, tree type, HOST_WIDE_INT offset,
			 tree wanted)
{
  if (!offset && types_compatible_p (type, wanted))
    return whole;
  if (TREE_CODE (type) == ARRAY_TYPE && offset >= 0)
    {
      HOST_WIDE_INT size = int_size_in_bytes (TREE_TYPE (type));
      if (size <= 0)
	return {};
      return part (
	{ pg_format (m_arena, "%s[%lld]", operand (whole, phrase::POSTFIX),
		     static_cast<long long> (offset / size)),
	  phrase::POSTFIX },
	TREE_TYPE (type), offset % size, wanted);
    }
  if (RECORD_OR_UNION_TYPE_P (type))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (TREE_CODE (field) == FIELD_DECL && !DECL_BIT_FIELD_TYPE (field)
	  && tree_fits_shwi_p (DECL_FIELD_OFFSET (field)))
	{
	  HOST_WIDE_INT rest = offset - int_byte_position (field);
	  if (rest < 0 || rest >= int_size_in_bytes (TREE_TYPE (field)))
	    continue;
	  phrase found
	    = part (member (whole, field), TREE_TYPE (field), rest, wanted);
	  if (found.text)
	    return found;
	}
  return {};
}

/* NUMBER without a cast that C makes by itself for an index.  If it IS_PART of
   a sum or product, that must not wrap sooner without.  */

phrase
expression_writer::uncast (tree number, bool is_part)
{
  gassign *conversion = definition (number);
  if (!conversion || !gimple_assign_cast_p (conversion))
    return value (number);
  tree inner = gimple_assign_rhs1 (conversion), type = TREE_TYPE (inner);
  unsigned precision = TYPE_PRECISION (TREE_TYPE (number));
  bool wraps_sooner
    = TYPE_UNSIGNED (type) && TYPE_PRECISION (type) < precision
      && TYPE_PRECISION (type) >= TYPE_PRECISION (integer_type_node);
  return value (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) <= precision
		    && !(is_part && wraps_sooner)
		  ? inner
		  : number);
}

/* The OFFSET in bytes as a number of elements of SCALE bytes, if it is one.
   IS_PART is as for uncast.  */

phrase
expression_writer::index (tree offset, HOST_WIDE_INT scale, bool is_part)
{
  if (scale <= 0)
    return {};
  if (TREE_CODE (offset) == INTEGER_CST)
    {
      long long bytes = int_cst_value (offset);
      if (bytes % scale)
	return {};
      return { pg_format (m_arena, "%lld", bytes / scale),
	       bytes < 0 ? phrase::PREFIX : phrase::POSTFIX };
    }
  gassign *assign = definition (offset);
  tree_code code = assign ? gimple_assign_rhs_code (assign) : ERROR_MARK;
  if (code == NEGATE_EXPR)
    {
      phrase inner = index (gimple_assign_rhs1 (assign), scale, true);
      if (inner.text)
	return { pg_format (m_arena, "-%s", operand (inner, phrase::POSTFIX)),
		 phrase::PREFIX };
    }
  phrase constant = {};
  if ((code == PLUS_EXPR || code == MULT_EXPR)
      && TREE_CODE (gimple_assign_rhs2 (assign)) == INTEGER_CST)
    constant = index (gimple_assign_rhs2 (assign), scale);
  if (!constant.text)
    return scale == 1 ? uncast (offset, is_part) : phrase{};
  tree first = gimple_assign_rhs1 (assign);
  if (code == MULT_EXPR && !strcmp (constant.text, "1"))
    return index (first, 1, is_part);
  phrase rest = index (first, code == MULT_EXPR ? 1 : scale, true);
  if (!rest.text)
    return {};
  bool subtracts = code == PLUS_EXPR && *constant.text == '-';
  return { pg_format (m_arena, "%s %c %s", operand (rest),
		      code == MULT_EXPR ? '*'
		      : subtracts	? '-'
					: '+',
		      constant.text + subtracts),
	   phrase::INFIX };
}

/* What POINTER points to, by its own type.  */

phrase
expression_writer::pointee (tree pointer)
{
  if (gassign *address = definition (pointer, ADDR_EXPR))
    pointer = gimple_assign_rhs1 (address);
  if (TREE_CODE (pointer) == ADDR_EXPR)
    return value (TREE_OPERAND (pointer, 0));
  gassign *sum = definition (pointer, POINTER_PLUS_EXPR);
  tree start = sum ? gimple_assign_rhs1 (sum) : NULL_TREE,
       type = TREE_TYPE (TREE_TYPE (pointer));
  const char *number
    = sum && types_compatible_p (type, TREE_TYPE (TREE_TYPE (start)))
	? index (gimple_assign_rhs2 (sum), int_size_in_bytes (type)).text
	: NULL;
  if (number)
    return { pg_format (m_arena, "%s[%s]",
			operand (value (start), phrase::POSTFIX), number),
	     phrase::POSTFIX };
  return dereference (value (pointer));
}

phrase
expression_writer::indirection (tree ref)
{
  tree pointer = TREE_OPERAND (ref, 0), offset = TREE_OPERAND (ref, 1);
  tree type = TREE_CODE (pointer) == ADDR_EXPR
		? TREE_TYPE (TREE_OPERAND (pointer, 0))
		: TREE_TYPE (TREE_TYPE (pointer));
  long long bytes = int_cst_value (offset);
  phrase found = part (pointee (pointer), type, bytes, TREE_TYPE (ref));
  if (found.text)
    return found;
  const char *number = types_compatible_p (type, TREE_TYPE (ref))
			 ? index (offset, int_size_in_bytes (type)).text
			 : NULL;
  phrase start = value (pointer);
  if (number)
    return { pg_format (m_arena, "%s[%s]", operand (start, phrase::POSTFIX),
			number),
	     phrase::POSTFIX };
  const char *address = operand (start);
  if (bytes)
    address = pg_format (m_arena, "((char *) %s + %lld)", address, bytes);
  return dereference (
    { pg_format (m_arena, "(%s *) %s", dump (TREE_TYPE (ref)), address),
      phrase::PREFIX });
}

phrase
expression_writer::value (tree expr)
{
  switch (TREE_CODE (expr))
    {
    case SSA_NAME:
      if (const char *text = variable (expr))
	return named_value (expr, text);
      return temporary (expr);
    case INTEGER_CST:
      /* Dumps write a null pointer as 0B.  */
      if (POINTER_TYPE_P (TREE_TYPE (expr)))
	expr = fold_convert (size_type_node, expr);
      return { dump (expr), tree_int_cst_sgn (expr) < 0 ? phrase::PREFIX
							: phrase::POSTFIX };
    case ADDR_EXPR:
      return address_of (value (TREE_OPERAND (expr, 0)));
    case FUNCTION_DECL:
      /* A constructor's own name is "__ct_comp ".  */
      return { pg_format (m_arena, "%s",
			  lang_hooks.decl_printable_name (expr, 0)),
	       phrase::POSTFIX };
    case MEM_REF:
      return indirection (expr);
    case COMPONENT_REF:
      return member (value (TREE_OPERAND (expr, 0)), TREE_OPERAND (expr, 1));
    case ARRAY_REF:
      return { pg_format (
		 m_arena, "%s[%s]",
		 operand (value (TREE_OPERAND (expr, 0)), phrase::POSTFIX),
		 value (TREE_OPERAND (expr, 1)).text),
	       phrase::POSTFIX };
    case VIEW_CONVERT_EXPR:
      return call (
	pg_format (m_arena, "bit_cast<%s>", dump (TREE_TYPE (expr))),
	&TREE_OPERAND (expr, 0), 1);
    case REALPART_EXPR:
    case IMAGPART_EXPR:
      return call (TREE_CODE (expr) == REALPART_EXPR ? "__real__" : "__imag__",
		   &TREE_OPERAND (expr, 0), 1);
    case BIT_FIELD_REF:
      return call ("BIT_FIELD_REF", &TREE_OPERAND (expr, 0), 3);
    default:
      if (COMPARISON_CLASS_P (expr))
	return operation (TREE_CODE (expr), TREE_TYPE (expr),
			  &TREE_OPERAND (expr, 0), 2);
      return { dump (expr), phrase::POSTFIX };
    }
}

} // namespace phiguard
