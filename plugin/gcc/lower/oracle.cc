/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The oracle's memory of its answers, and the facts recorded about names.  */

#include "gcc/lower/oracle.h"

#include "gcc/inventory/inventory.h"
#include "gcc/lower/doubtful-ranges.h"
#include "gcc/run/hints.h"

namespace phiguard
{

oracle::oracle (pg_arena *arena, const checkpoint *saved)
  : m_arena (arena), m_saved (saved)
{
  hooks.data = this;
  hooks.meaning = [] (void *self, const pg_stmt *stmt) {
    return static_cast<oracle *> (self)->meaning (stmt);
  };
  hooks.outline = [] (void *self, const pg_stmt *stmt) {
    return static_cast<oracle *> (self)->outline (stmt);
  };
  hooks.constant = [] (void *self, void *handle) {
    return static_cast<oracle *> (self)->describe_value (
      static_cast<tree> (handle));
  };
  hooks.facts = [] (void *self, pg_side side, unsigned version) {
    return static_cast<oracle *> (self)->facts (side, version);
  };
  hooks.may_start_doubts = [] (void *self, unsigned version) {
    return static_cast<oracle *> (self)->may_start_doubts (version);
  };
  hooks.may_overlap = may_overlap;
  hooks.may_read = may_read;
  hooks.may_write = may_write;
  hooks.sets_conflict = [] (unsigned a, unsigned b) -> bool {
    return alias_sets_conflict_p (a, b);
  };
  hooks.has_strict_aliasing = flag_strict_aliasing;
  hooks.allows_store_races = flag_store_data_races;
  hooks.reports_races = flag_sanitize & SANITIZE_THREAD;
}

template <typename T>
static T &
slot (vec<T> &table, unsigned index)
{
  if (index >= table.length ())
    table.safe_grow_cleared (2 * index + 1);
  return table[index];
}

const pg_meaning *
oracle::meaning (const pg_stmt *stmt)
{
  if (!slot (m_meanings, stmt->id))
    {
      pg_meaning *meaning = allocate<pg_meaning> (m_arena);
      describe_stmt (static_cast<gimple *> (stmt->handle), meaning);
      m_meanings[stmt->id] = meaning;
    }
  return m_meanings[stmt->id];
}

const pg_outline *
oracle::outline (const pg_stmt *stmt)
{
  if (!slot (m_outlines, stmt->id))
    {
      pg_outline *outline = allocate<pg_outline> (m_arena);
      if (!outline_stmt (static_cast<gimple *> (stmt->handle), outline))
	*outline = {};
      m_outlines[stmt->id] = outline;
    }
  return m_outlines[stmt->id]->words.length ? m_outlines[stmt->id] : NULL;
}

void
oracle::set_range (pg_facts *facts, const pg_expr *low, const pg_expr *high)
{
  facts->n_ranges = 1;
  facts->bounds = allocate<const pg_expr *> (m_arena, 2);
  facts->bounds[0] = low;
  facts->bounds[1] = high;
}

static bool
is_nonnull_parameter (tree name)
{
  return SSA_NAME_IS_DEFAULT_DEF (name) && SSA_NAME_VAR (name)
	 && TREE_CODE (SSA_NAME_VAR (name)) == PARM_DECL
	 && nonnull_arg_p (SSA_NAME_VAR (name));
}

/* A number, from 1, for SOLUTION and its copies.  */

unsigned
oracle::number_points_to (const pt_solution &solution)
{
  return position_in (m_points_to_sets, solution, same_points_to) + 1;
}

void
oracle::describe_pointer (tree name, pg_facts *facts)
{
  const pg_type *type = facts->type;
  ptr_info_def *info = SSA_NAME_PTR_INFO (name);
  if ((info && !info->pt.null) || is_nonnull_parameter (name))
    set_range (facts, integer (type, wi::one (type->width)),
	       integer (type, wi::minus_one (type->width)));
  if (info && !info->pt.anything)
    facts->points_to = number_points_to (info->pt);
  unsigned alignment, misalignment;
  if (info && get_ptr_info_alignment (info, &alignment, &misalignment))
    {
      facts->known_mask
	= integer (type, wi::uhwi (alignment - 1, type->width));
      facts->known_bits = integer (type, wi::uhwi (misalignment, type->width));
    }
}

void
oracle::describe_integer (tree name, pg_facts *facts)
{
  const pg_type *type = facts->type;
  if (!SSA_NAME_RANGE_INFO (name))
    {
      /* Ada's booleans have eight bits, and are 0 or 1.  But GCC folds
	 (B ^ 1) & 1 to ~B & 1, and allows for the other bits of that ~B.  */
      gassign *definition
	= safe_dyn_cast<gassign *> (SSA_NAME_DEF_STMT (name));
      if (TREE_CODE (TREE_TYPE (name)) == BOOLEAN_TYPE && type->width > 1
	  && !type->is_signed
	  && !(definition && definition->subcode == BIT_NOT_EXPR))
	set_range (facts, integer (type, wi::zero (type->width)),
		   integer (type, wi::one (type->width)));
      return;
    }
  integer_range range;
  wide_int bits, mask = read_integer_range (name, range, &bits);
  facts->n_ranges = range.varying_p () ? 0 : range.num_pairs ();
  facts->bounds = allocate<const pg_expr *> (m_arena, 2 * facts->n_ranges);
  for (unsigned i = 0; i < 2 * facts->n_ranges; i++)
    facts->bounds[i] = integer (type, i % 2 ? range.upper_bound (i / 2)
					    : range.lower_bound (i / 2));
  if (mask != 0)
    {
      facts->known_mask = integer (type, mask);
      facts->known_bits = integer (type, bits);
    }
}

/* Whether NAME has a range that its definition does not explain.  A caller may
   have given it to a parameter, or a callee to a result, leaving uninitialized
   values out of account.  A load may have it from a _Bool that it stands for.
 */

static bool
has_foreign_range (tree name)
{
  if (POINTER_TYPE_P (TREE_TYPE (name)))
    {
      const ptr_info_def *info = SSA_NAME_PTR_INFO (name);
      if (!info
	  || (info->align <= 1
	      && (info->pt.null || is_nonnull_parameter (name))))
	return false;
    }
  else if (!SSA_NAME_RANGE_INFO (name))
    return false;
  if (!SSA_NAME_DEF_STMT (name) || is_always_assumed (name))
    return false;
  gimple *definition = SSA_NAME_DEF_STMT (name);
  tree function = SSA_NAME_IS_DEFAULT_DEF (name) ? cfun->decl
		  : is_gimple_call (definition)
		    ? gimple_call_fndecl (definition)
		    : NULL_TREE;
  return function ? !fndecl_built_in_p (function)
		      && may_exchange_uninitialized (function)
		  : gimple_assign_load_p (definition);
}

/* Whether the source itself reads REF as a float.  A pass may read a local
   object ahead of need, and a union or a copy of bytes may hold anything.  */

static bool
is_plain_float (tree ref)
{
  tree base = ref;
  for (; handled_component_p (base); base = TREE_OPERAND (base, 0))
    if (TREE_CODE (base) == VIEW_CONVERT_EXPR
	|| TREE_CODE (base) == BIT_FIELD_REF
	|| TREE_CODE (TREE_TYPE (TREE_OPERAND (base, 0))) == UNION_TYPE)
      return false;
  if (DECL_P (base))
    return is_global_var (base);
  return is_indirect (base) && tree_could_trap_p (base)
	 && types_compatible_p (
	   TREE_TYPE (base), TREE_TYPE (TREE_TYPE (TREE_OPERAND (base, 1))));
}

static bool
is_float_of_program (tree name)
{
  tree variable = SSA_NAME_VAR (name);
  gimple *definition = SSA_NAME_DEF_STMT (name);
  bool is_artificial = variable && DECL_ARTIFICIAL (variable);
  if (SSA_NAME_IS_DEFAULT_DEF (name))
    return variable && TREE_CODE (variable) == PARM_DECL && !is_artificial
	   && !may_exchange_uninitialized (cfun->decl);
  if (!definition || !is_gimple_assign (definition))
    return definition && gimple_has_side_effects (definition);
  tree_code code = gimple_assign_rhs_code (definition);
  return gimple_assign_load_p (definition)
	   ? !is_artificial && is_plain_float (gimple_assign_rhs1 (definition))
	   : code == PLUS_EXPR || code == MINUS_EXPR || code == MULT_EXPR
	       || code == RDIV_EXPR || code == FLOAT_EXPR;
}

/* Add to FACTS what follows from where the value of NAME comes from.  */

static void
describe_source (tree name, pg_facts *facts)
{
  tree variable = SSA_NAME_VAR (name);
  bool is_assuming = may_have_assumed (cfun->decl);
  facts->is_doubtful = is_assuming || has_foreign_range (name);
  facts->is_float_of_program
    = SCALAR_FLOAT_TYPE_P (TREE_TYPE (name)) && is_float_of_program (name);
  facts->assumed_under = is_assuming ? branch_to_assumption (name) : NULL;
  if (SSA_NAME_IS_DEFAULT_DEF (name))
    facts->is_from_memory = variable && TREE_CODE (variable) == PARM_DECL
			    && DECL_ARTIFICIAL (variable);
  else if (gcall *call = safe_dyn_cast<gcall *> (SSA_NAME_DEF_STMT (name)))
    facts->sign
      = sign_of_result (gimple_call_combined_fn (call), TREE_TYPE (name));
}

bool
oracle::may_start_doubts (unsigned version)
{
  tree name = version < num_ssa_names ? ssa_name (version) : NULL_TREE;
  if (!name || m_saved->change_of_name (version) != name_change::none)
    return true;
  tree type = TREE_TYPE (name);
  gimple *definition = SSA_NAME_DEF_STMT (name);
  if (is_subrange (type))
    return true;
  if (!definition || is_a<gphi *> (definition)
      || (is_gimple_assign (definition)
	  && !gimple_assign_single_p (definition)))
    return false;
  return has_foreign_range (name)
	 || (INTEGRAL_TYPE_P (type)
	       ? !type_has_mode_precision_p (type)
	       : FLOAT_TYPE_P (type) && flag_finite_math_only);
}

pg_facts *
oracle::describe_name (tree name)
{
  pg_facts *facts = allocate<pg_facts> (m_arena);
  tree type = name ? TREE_TYPE (name) : void_type_node;
  facts->type = describe_type (type);
  if (!name)
    return facts;
  facts->variable = variable_of (name);
  facts->is_approximate = has_approximate_facts (name, facts->type);
  describe_source (name, facts);
  REAL_VALUE_TYPE bounds[2];
  if (POINTER_TYPE_P (type))
    describe_pointer (name, facts);
  else if (INTEGRAL_TYPE_P (type))
    describe_integer (name, facts);
  else if (facts->type->kind != PG_TYPE_FLOAT)
    facts->has_unmodelled = SSA_NAME_RANGE_INFO (name);
  else if (SSA_NAME_RANGE_INFO (name)
	   && read_float_range (name, facts, bounds))
    set_range (facts, real (type, bounds[0]), real (type, bounds[1]));
  return facts;
}

void
oracle::describe_old_name (tree name)
{
  slot (m_facts[PG_BEFORE], SSA_NAME_VERSION (name)) = describe_name (name);
}

const pg_facts *
oracle::facts (pg_side side, unsigned version)
{
  const pg_facts *old = slot (m_facts[PG_BEFORE], version);
  tree name = version < num_ssa_names ? ssa_name (version) : NULL_TREE;
  if (old && (side == PG_BEFORE || !name))
    return old;
  if (!slot (m_facts[PG_AFTER], version))
    {
      pg_facts *facts = describe_name (name);
      facts->has_new_points_to
	= m_saved
	  && m_saved->change_of_name (version) == name_change::new_points_to;
      m_facts[PG_AFTER][version] = facts;
    }
  return m_facts[PG_AFTER][version];
}

} // namespace phiguard
