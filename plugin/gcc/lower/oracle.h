/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Describes statements, constants and SSA names to the core, on demand.
   Whatever has no exact description is described as unmodelled.  */

#ifndef PHIGUARD_ORACLE_H
#define PHIGUARD_ORACLE_H

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* In bits.  Larger offsets and records are not described.  */
const HOST_WIDE_INT max_offset = HOST_WIDE_INT_1 << 60;

/* Whether TYPE has fewer values than its precision allows.  */
bool is_subrange (tree type);

/* The position in SEEN of what is the SAME as ITEM, or else of ITEM, added. */

template <typename T, typename Same>
unsigned
position_in (vec<T> &seen, const T &item, Same same)
{
  for (unsigned i = 0; i < seen.length (); i++)
    if (same (seen[i], item))
      return i;
  seen.safe_push (item);
  return seen.length () - 1;
}

/* Makes equal constants one key of a table.  */

struct literal_hash : nofree_ptr_hash<tree_node>
{
  static hashval_t
  hash (tree value)
  {
    return iterative_hash_expr (value, 0);
  }
  static bool equal (tree a, tree b);
};

class oracle
{
public:
  /* SAVED is null if there is only the function as it is.  */
  oracle (pg_arena *arena, const checkpoint *saved);

  /* What the core asks through.  */
  pg_oracle hooks;

  /* Answers are remembered, so asking while the checkpoint is shown describes
     a statement as it was.  */
  const pg_meaning *meaning (const pg_stmt *stmt);
  const pg_outline *outline (const pg_stmt *stmt);

  /* Call this while the checkpoint is shown, for each name that changed.  */
  void describe_old_name (tree name);

private:
  /* An address in the making.  */
  struct address
  {
    const pg_expr *base = NULL;
    offset_int bit_offset = 0;
    const pg_component *components = NULL;
    bool is_typed = false;
  };

  /* types.cc */
  const pg_type *describe_type (tree type);
  void describe_subrange (tree type, pg_type *result);
  unsigned number_type (tree type);
  const pg_expr *integer (const pg_type *type, const wide_int_ref &value);
  const pg_expr *real (tree type, const REAL_VALUE_TYPE &value);
  const pg_expr *literal (tree value);

  /* expressions.cc */
  pg_expr *make (pg_operation operation, const pg_type *type,
		 const pg_expr *first = NULL, const pg_expr *second = NULL);
  pg_expr *apply (pg_operation operation, tree type, const tree *operands,
		  unsigned n_operands);
  const pg_expr *describe_value (tree value);
  const pg_expr *half_of (const pg_expr *whole, bool is_imaginary);
  const pg_expr *split_complex (tree_code code, const pg_expr *expr);
  const pg_expr *describe_part (tree part);
  const pg_expr *describe_operation (tree_code code, tree type,
				     const tree *operands,
				     unsigned n_operands);
  const pg_expr *describe_call (gcall *call);
  void describe_stmt (gimple *stmt, pg_meaning *meaning);

  /* outlines.cc */
  bool add_operand (pg_outline *outline, tree operand);
  bool add_place (pg_outline *outline, tree ref, bool is_store);
  bool add_input (pg_outline *outline, tree operand);
  bool add_output (pg_outline *outline, tree operand);
  bool outline_call (gcall *call, pg_outline *outline);
  bool outline_asm (gasm *assembly, pg_outline *outline);
  bool outline_switch (gswitch *choice, pg_outline *outline);
  bool outline_stmt (gimple *stmt, pg_outline *outline);

  /* addresses.cc */
  const pg_expr *describe_object (tree object);
  const pg_expr *resize (const pg_expr *value, const pg_type *type);
  void add_scaled (address *sum, tree index, tree factor,
		   const offset_int &scale);
  bool add_component (address *sum, tree ref);
  bool find_address (tree ref, address *result);
  const pg_expr *describe_address (tree pointer);

  /* bounds.cc */
  const pg_expr *describe_bound (tree ref, tree_code code, tree bound);
  const pg_expr *describe_bounds (tree ref);

  /* access-paths.cc */
  void extend_path (address *at, tree aggregate, tree part);
  void describe_path (tree ref, tree outermost, pg_place *place);
  void describe_claims (tree ref, pg_place *place);

  /* places.cc */
  const pg_place *describe_place (tree ref);

  /* aliases.cc */
  bool has_restricted_pointer ();
  static bool may_read (const pg_stmt *stmt, const pg_place *place,
			bool by_type);
  static bool may_overlap (const pg_place *a, const pg_place *b, bool by_type);

  /* base-objects.cc */
  const pg_base_object *describe_base_object (tree ref);

  /* oracle.cc */
  const pg_facts *facts (pg_side side, unsigned version);
  bool may_start_doubts (unsigned version);
  pg_facts *describe_name (tree name);
  unsigned number_points_to (const pt_solution &solution);
  void describe_pointer (tree name, pg_facts *facts);
  void describe_integer (tree name, pg_facts *facts);
  void set_range (pg_facts *facts, const pg_expr *low, const pg_expr *high);

  pg_arena *m_arena;
  const checkpoint *m_saved;
  /* Negative until that has been looked for.  */
  int m_has_restricted_parameter = -1;
  /* By statement id, and by side and SSA version.  */
  auto_vec<const pg_meaning *> m_meanings;
  /* One with no words is for a statement that has none.  */
  auto_vec<const pg_outline *> m_outlines;
  auto_vec<const pg_facts *> m_facts[PG_SIDES];
  hash_map<tree, const pg_type *> m_types;
  hash_map<tree, const pg_expr *> m_objects;
  /* Numbered by their positions.  */
  auto_vec<tree> m_distinct_types, m_literals;
  hash_map<literal_hash, unsigned> m_literal_numbers;
  auto_vec<pt_solution> m_points_to_sets;
};

} // namespace phiguard

#endif
