/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A branch says which of two equal addresses it yields.  A MIN_EXPR or
   MAX_EXPR does not, and a pass that finds its operands equal puts either for
   it: perhaps the end of one array, where the branch gave the start of the
   next.  That they are addresses may show only after inlining, so each that a
   guarded pass makes is marked, and looked at again before each pass that
   could fold it.  If it then has addresses of different objects,

     end_1 = (long) &one[i_5];		end_1 = (long) &one[i_5];
     next_2 = (long) &two[j_6];		next_2 = (long) &two[j_6];
				  =>	__asm__ ("" : "=r" _7 : "0" end_1);
					__asm__ ("" : "=r" _8 : "0" next_2);
     least_3 = MIN_EXPR <end_1, next_2>;	least_3 = MIN_EXPR <_7, _8>;

   Both objects escape into an asm, and its output may point to all that has
   escaped.  Either operand can thus stand for the other.  */

#include "gcc/min-max.h"

#include "gcc/diagnostics.h"
#include "gcc/min-max-log.h"
#include "gcc/run/crash.h"

namespace phiguard
{

namespace
{

/* Whether TYPE can hold an address, and fits an asm's register operand.  */

bool
can_hold_address (tree type)
{
  return POINTER_TYPE_P (type)
	 || (INTEGRAL_TYPE_P (type) && TYPE_PRECISION (type) >= POINTER_SIZE
	     && TYPE_PRECISION (type) <= 2 * BITS_PER_WORD);
}

bool
may_order_addresses (const gimple *stmt)
{
  return is_gimple_assign (stmt)
	 && (stmt->subcode == MIN_EXPR || stmt->subcode == MAX_EXPR)
	 && can_hold_address (TREE_TYPE (gimple_assign_lhs (stmt)))
	 && TREE_CODE (gimple_assign_rhs2 (stmt)) != INTEGER_CST;
}

/* What a value is computed from: references to objects or their parts, such as
   "one" or "p_1->two", and the SSA names of pointers that come from memory, a
   call or the caller.  */

class origins : public auto_vec<tree, 8>
{
public:
  explicit origins (tree value)
  {
    follow (value);
  }

private:
  void follow (tree value);
  void follow_operation (gimple *stmt);
  void follow_load (gimple *stmt);

  auto_vec<tree, 64> m_visited;
  unsigned m_steps_left = 256;
};

void
origins::follow (tree value)
{
  if (TREE_CODE (value) == ADDR_EXPR)
    {
      tree ref = TREE_OPERAND (value, 0);
      if (TREE_CODE (ref) == ARRAY_REF)
	ref = TREE_OPERAND (ref, 0);
      if (is_indirect (ref))
	follow (TREE_OPERAND (ref, 0));
      else
	safe_push (ref);
    }
  if (TREE_CODE (value) != SSA_NAME || !m_steps_left
      || !can_hold_address (TREE_TYPE (value)) || m_visited.contains (value))
    return;
  m_steps_left--;
  m_visited.safe_push (value);

  gimple *stmt = SSA_NAME_DEF_STMT (value);
  if (gphi *phi = dyn_cast<gphi *> (stmt))
    {
      for (unsigned i = 0; i < gimple_phi_num_args (phi); i++)
	follow (gimple_phi_arg_def (phi, i));
      return;
    }
  if (is_gimple_assign (stmt) && !gimple_assign_load_p (stmt))
    return follow_operation (stmt);

  unsigned n_before = length ();
  bool is_pointer = POINTER_TYPE_P (TREE_TYPE (value));
  /* Points-to analysis knows the pointers that loads and builtins yield, and
     an integer from a builtin is a count.  */
  if (gimple_assign_load_p (stmt) && !is_pointer)
    follow_load (stmt);
  else if (is_gimple_call (stmt) && !gimple_call_builtin_p (stmt))
    for (unsigned i = 0; i < gimple_call_num_args (stmt); i++)
      if (may_be_only_returned (as_a<gcall *> (stmt), i))
	follow (gimple_call_arg (stmt, i));
  if (length () == n_before && is_pointer)
    safe_push (value);
}

void
origins::follow_operation (gimple *stmt)
{
  tree_code code = gimple_assign_rhs_code (stmt);
  tree second = gimple_assign_rhs2 (stmt);
  /* A distance or a misalignment is no address.  */
  if (code == POINTER_DIFF_EXPR || code == EXACT_DIV_EXPR
      || code == TRUNC_MOD_EXPR
      || (code == BIT_AND_EXPR && tree_fits_uhwi_p (second)
	  && tree_to_uhwi (second) <= USHRT_MAX))
    return;
  unsigned n_before = length (), n_visited = m_visited.length ();
  follow (gimple_assign_rhs1 (stmt));
  if (code != MINUS_EXPR && code != POINTER_PLUS_EXPR)
    for (unsigned i = 2; i < gimple_num_ops (stmt); i++)
      follow (gimple_op (stmt, i));

  /* Nor is one address less another.  */
  unsigned n_first = length ();
  if (code != MINUS_EXPR || n_first == n_before)
    return;
  m_visited.truncate (n_visited);
  follow (second);
  m_visited.truncate (n_visited);
  if (length () > n_first)
    truncate (n_before);
}

/* Follow the integers stored to a local variable that STMT may load.  */

void
origins::follow_load (gimple *stmt)
{
  auto follow_store = [] (ao_ref *ref, tree memory, void *data) {
    origins *self = static_cast<origins *> (data);
    gimple *store = SSA_NAME_DEF_STMT (memory);
    if (gimple_assign_load_p (store))
      self->follow_load (store);
    else if (gimple_assign_single_p (store)
	     && INTEGRAL_TYPE_P (TREE_TYPE (gimple_assign_lhs (store))))
      self->follow (gimple_assign_rhs1 (store));
    return stmt_kills_ref_p (store, ref);
  };
  const unsigned max_stores = 64;
  ao_ref ref;
  ao_ref_init (&ref, gimple_assign_rhs1 (stmt));
  if (!m_steps_left || !auto_var_p (ao_ref_base (&ref)))
    return;
  m_steps_left--;
  walk_aliased_vdefs (&ref, gimple_vuse (stmt), follow_store, this, NULL, NULL,
		      max_stores);
}

/* Whether alias analysis, without types, tells the origins A and B apart.  */

bool
are_apart (tree a, tree b)
{
  auto describe = [] (tree origin) {
    ao_ref ref;
    if (TREE_CODE (origin) == SSA_NAME)
      ao_ref_init_from_ptr_and_size (&ref, origin, NULL_TREE);
    else
      ao_ref_init (&ref, origin);
    ref.ref_alias_set = ref.base_alias_set = 0;
    return ref;
  };
  ao_ref first = describe (a), second = describe (b);
  return !operand_equal_p (a, b, 0)
	 && !refs_may_alias_p_1 (&first, &second, false);
}

/* Whether one of SOME is apart from all OTHERS.  */

bool
has_one_apart (const origins &some, const origins &others)
{
  return std::any_of (some.begin (), some.end (), [&] (tree one) {
    return std::all_of (others.begin (), others.end (),
			[=] (tree other) { return are_apart (one, other); });
  });
}

/* C orders pointers only within one object, so they must be seen to be apart.
   Integers may come from anywhere, so if either is an address, both must be
   seen to have one origin.  */

bool
orders_different_objects (const gimple *stmt)
{
  origins first (gimple_assign_rhs1 (stmt));
  origins second (gimple_assign_rhs2 (stmt));
  bool is_pointer = POINTER_TYPE_P (TREE_TYPE (gimple_assign_lhs (stmt)));
  if (first.is_empty () || second.is_empty ())
    return !is_pointer && first.length () != second.length ();
  if (is_pointer)
    return has_one_apart (first, second) || has_one_apart (second, first);
  auto differs
    = [&] (tree one) { return !operand_equal_p (one, first[0], 0); };
  return std::any_of (first.begin (), first.end (), differs)
	 || std::any_of (second.begin (), second.end (), differs);
}

vec<tree, va_gc> *
asm_operand (const char *constraint, tree value)
{
  tree text = build_string (strlen (constraint) + 1, constraint);
  vec<tree, va_gc> *list = NULL;
  vec_safe_push (list,
		 build_tree_list (build_tree_list (NULL_TREE, text), value));
  return list;
}

void
hide_operands (gimple *stmt)
{
  gimple_stmt_iterator gsi = gsi_for_stmt (stmt);
  for (unsigned i = 1; i < gimple_num_ops (stmt); i++)
    {
      tree value = gimple_op (stmt, i);
      tree copy = make_ssa_name (TREE_TYPE (gimple_assign_lhs (stmt)));
      gasm *identity = gimple_build_asm_vec (
	"", asm_operand ("0", value), asm_operand ("=r", copy), NULL, NULL);
      SSA_NAME_DEF_STMT (copy) = identity;
      gimple_set_location (identity, gimple_location (stmt));
      gsi_insert_before (&gsi, identity, GSI_SAME_STMT);
      gimple_set_op (stmt, i, copy);
    }
  update_stmt (stmt);
}

/* A mark is a histogram, since GCC copies those with their statements, writes
   them to LTO bytecode, and makes no code from one of this type.  Its counter
   is the number of the rewrite.  */

const hist_type mark_type = HIST_TYPE_TIME_PROFILE;

void
mark (gimple *stmt, gcov_type number)
{
  histogram_value value = gimple_alloc_histogram_value (cfun, mark_type, stmt);
  value->n_counters = 1;
  value->hvalue.counters = XDUP (gcov_type, &number);
  gimple_add_histogram_value (cfun, stmt, value);
  watch_min_max ();
}

void
veto (histogram_value mark)
{
  gimple *stmt = mark->hvalue.stmt;
  bool is_vetoed = pg_vetoes_unknown (&options);
  report_min_max (mark->hvalue.counters[0], stmt, is_vetoed);
  gimple_remove_histogram_value (cfun, stmt, mark);
  if (is_vetoed)
    hide_operands (stmt);
}

void
before_pass (void *data, void *)
{
  /* These may fold a MIN_EXPR, or rebuild it without its mark.  */
  static const timevar_id_t folders[]
    = { TV_TREE_CCP, TV_TREE_EARLY_VRP,	 TV_TREE_FORWPROP,
	TV_TREE_FRE, TV_TREE_LOOP_IFCVT, TV_TREE_PHIOPT,
	TV_TREE_PRE, TV_TREE_REASSOC,	 TV_TREE_SSA_DOMINATOR_OPTS,
	TV_TREE_VRP, TV_TREE_FAST_VRP };
  const opt_pass *pass = static_cast<opt_pass *> (data);
  if (cfun && VALUE_HISTOGRAMS (cfun)
      && std::count (folders, folders + ARRAY_SIZE (folders), pass->tv_id))
    review_min_max ();
}

} // namespace

void
mark_min_max (const char *pass, const pg_change &change)
{
  const pg_function *fn = change.functions[PG_AFTER];
  for (unsigned b = 0; b < fn->n_blocks; b++)
    for (unsigned i = 0; i < fn->blocks[b].n_stmts; i++)
      {
	const pg_stmt &stmt = fn->blocks[b].stmts[i];
	gimple *handle = static_cast<gimple *> (stmt.handle);
	if (stmt.former_id == PG_NONE && may_order_addresses (handle))
	  mark (handle, number_min_max (pass, change, b, handle));
      }
}

void
review_min_max ()
{
  if (!VALUE_HISTOGRAMS (cfun) || !htab_elements (VALUE_HISTOGRAMS (cfun)))
    return;
  /* One may be an operand of another, so look at all before hiding any.  */
  auto_vec<histogram_value> marks;
  basic_block bb;
  FOR_EACH_BB_FN (bb, cfun)
    for (gimple *stmt = bb_seq (bb); stmt; stmt = stmt->next)
      if (may_order_addresses (stmt))
	if (histogram_value mark
	    = gimple_histogram_value_of_type (cfun, stmt, mark_type))
	  if (may_hold (orders_different_objects, stmt))
	    marks.safe_push (mark);
  for (unsigned i = 0; i < marks.length (); i++)
    veto (marks[i]);
}

void
watch_min_max ()
{
  static bool is_watching;
  if (!is_watching)
    register_callback ("phiguard", PLUGIN_PASS_EXECUTION, before_pass, NULL);
  is_watching = true;
}

} // namespace phiguard
