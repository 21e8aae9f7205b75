/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Takes a function's inputs apart into scalars.  The test that is made of this
   is compiled and run before it counts, so a wrong word only loses it.  */

#include "gcc/run/compat.h"
#include "gimple-walk.h"

#include "gcc/signature.h"

namespace phiguard
{

namespace
{

/* The runner's limit; and how many elements a pointer is given.  */
const unsigned max_cells = 32, usual_length = 4;

bool
is_cxx ()
{
  return lang_GNU_CXX ();
}

const char *
spell_decl (pg_arena *arena, tree decl, bool is_qualified)
{
  return pg_format (arena, "%s",
		    lang_hooks.decl_printable_name (decl, is_qualified));
}

/* Null if TYPE has no name.  */

const char *
spell_type (pg_arena *arena, tree type)
{
  tree name = TYPE_NAME (TYPE_MAIN_VARIANT (type));
  name = name ? name : TYPE_NAME (type);
  if (!name || TREE_CODE (name) == TYPE_DECL)
    return name ? spell_decl (arena, name, true) : NULL;
  return pg_format (arena, "%s %s",
		    TREE_CODE (type) == UNION_TYPE	? "union"
		    : TREE_CODE (type) == ENUMERAL_TYPE ? "enum"
							: "struct",
		    IDENTIFIER_POINTER (name));
}

/* The type of the first scalar in TYPE.  */

tree
first_scalar (tree type)
{
  if (TREE_CODE (type) == ARRAY_TYPE)
    return first_scalar (TREE_TYPE (type));
  if (RECORD_OR_UNION_TYPE_P (type))
    for (tree field = TYPE_FIELDS (type); field; field = DECL_CHAIN (field))
      if (TREE_CODE (field) == FIELD_DECL)
	return first_scalar (DECL_BIT_FIELD_TYPE (field)
			       ? DECL_BIT_FIELD_TYPE (field)
			       : TREE_TYPE (field));
  return type;
}

/* Set the cells of DATUM to those of LENGTH objects of TYPE.  */

void
find_cells (pg_arena *arena, tree type, unsigned length, pg_datum *datum)
{
  tree cell = first_scalar (type);
  HOST_WIDE_INT size = int_size_in_bytes (type);
  if (TREE_CODE (cell) == ENUMERAL_TYPE)
    cell = lang_hooks.types.type_for_mode (TYPE_MODE (cell),
					   TYPE_UNSIGNED (cell));
  if (RECORD_OR_UNION_TYPE_P (type)
      && (!is_scalar (cell) || size % int_size_in_bytes (cell) != 0))
    cell = unsigned_char_type_node;
  if (size <= 0 || !is_scalar (cell) || POINTER_TYPE_P (cell))
    return;
  datum->cell = spell_type (arena, cell);
  datum->precision = INTEGRAL_TYPE_P (cell) ? TYPE_PRECISION (cell) : 0;
  if (RECORD_OR_UNION_TYPE_P (type))
    datum->whole = spell_type (arena, type);
  HOST_WIDE_INT count = length * size / int_size_in_bytes (cell);
  if (datum->cell && count <= max_cells
      && (datum->whole || !RECORD_OR_UNION_TYPE_P (type)))
    datum->count = count;
}

pg_datum
describe_parameter (pg_arena *arena, tree type)
{
  pg_datum datum = {};
  bool is_pointer = TREE_CODE (type) == POINTER_TYPE;
  tree object = POINTER_TYPE_P (type) ? TREE_TYPE (type) : type;
  bool is_record = RECORD_OR_UNION_TYPE_P (object);
  datum.is_in_memory = POINTER_TYPE_P (type) || is_record;
  find_cells (arena, VOID_TYPE_P (object) ? unsigned_type_node : object,
	      is_pointer && !is_record ? usual_length : 1, &datum);
  datum.prefix = datum.is_in_memory && !is_pointer ? "*" : "";
  const char *enumeration
    = TREE_CODE (object) == ENUMERAL_TYPE ? spell_type (arena, object) : NULL;
  if (enumeration && (is_cxx () || datum.is_in_memory))
    datum.prefix = pg_format (arena, "%s(%s%s) ", datum.prefix, enumeration,
			      datum.is_in_memory ? " *" : "");
  return datum;
}

bool
note_global (gimple *, tree base, tree, void *globals)
{
  base = get_base_address (base);
  if (base && VAR_P (base) && TREE_STATIC (base) && DECL_NAME (base)
      && !TREE_READONLY (base) && !DECL_ARTIFICIAL (base)
      && !decl_function_context (base)
      && !static_cast<auto_vec<tree> *> (globals)->contains (base))
    static_cast<auto_vec<tree> *> (globals)->safe_push (base);
  return false;
}

void
find_globals (pg_arena *arena, pg_data *data)
{
  auto_vec<tree> globals;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
      walk_stmt_load_store_addr_ops (stmt, &globals, note_global, note_global,
				     note_global);
  for (unsigned i = 0; i < globals.length (); i++)
    {
      tree type = TREE_TYPE (globals[i]);
      pg_datum datum = {};
      datum.name = spell_decl (arena, globals[i], true);
      if (is_scalar (TREE_CODE (type) == ARRAY_TYPE ? TREE_TYPE (type) : type))
	find_cells (arena, type, 1, &datum);
      if (datum.count)
	PG_PUSH (arena, *data, datum);
    }
}

} // namespace

const pg_signature *
describe_signature (pg_arena *arena)
{
  tree decl = DECL_ORIGIN (cfun->decl), type = TREE_TYPE (decl);
  pg_signature *signature = PG_NEW (arena, pg_signature, 1);
  signature->is_method = TREE_CODE (type) == METHOD_TYPE;
  signature->name = spell_decl (arena, decl, !signature->is_method);
  if (is_scalar (TREE_TYPE (type)))
    find_cells (arena, TREE_TYPE (type), 1, &signature->result);

  /* A function that has been cloned may have lost its parameters.  */
  tree parameter = DECL_ARGUMENTS (decl);
  for (tree types = TYPE_ARG_TYPES (type);
       types && !VOID_TYPE_P (TREE_VALUE (types)); types = TREE_CHAIN (types))
    {
      pg_datum datum = describe_parameter (arena, TREE_VALUE (types));
      datum.name
	= parameter && DECL_NAME (parameter) && !DECL_ARTIFICIAL (parameter)
	    ? IDENTIFIER_POINTER (DECL_NAME (parameter))
	    : pg_format (arena, "arg%u", signature->parameters.length);
      PG_PUSH (arena, signature->parameters, datum);
      parameter = parameter ? DECL_CHAIN (parameter) : NULL_TREE;
    }
  find_globals (arena, &signature->globals);
  return signature;
}

} // namespace phiguard
