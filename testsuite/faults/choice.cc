/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Matches a conditional against a pattern, and builds what replaces it.  */

#include "choice.h"
#include "tree-pass.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "tree-cfg.h"
#include "value-query.h"

namespace
{

/* Takes the next word or parenthesis from *TEXT.  */
char *
next_word (const char **text, char (&word)[32])
{
  *text += strspn (*text, " ");
  size_t length = MAX (strcspn (*text, " ()"), (size_t) 1);
  gcc_assert (**text && length < sizeof word);
  memcpy (word, *text, length);
  word[length] = 0;
  *text += length;
  return word;
}

/* Whether CODE is one of the alternatives in NAMES.  */
bool
names_code (const char *names, tree_code code)
{
  const char *name
    = get_tree_code_name (CONVERT_EXPR_CODE_P (code) ? NOP_EXPR : code);
  for (; *names; names += strspn (names, "|?"))
    {
      size_t length = strcspn (names, "|?");
      if (!strncmp (names, name, length) && !strcmp (name + length, "_expr"))
	return true;
      names += length;
    }
  return false;
}

/* Whether BB only computes values.  */
bool
pure_arm_p (basic_block bb)
{
  for (auto gsi = gsi_start_bb (bb); !gsi_end_p (gsi); gsi_next (&gsi))
    {
      gimple *stmt = gsi_stmt (gsi);
      if (!is_gimple_debug (stmt) && gimple_code (stmt) != GIMPLE_PREDICT
	  && (!is_gimple_assign (stmt) || gimple_vuse (stmt)
	      || gimple_has_side_effects (stmt)))
	return false;
    }
  return gimple_seq_empty_p (phi_nodes (bb));
}

} // namespace

bool
choice::init (gcond *cond)
{
  m_cond = cond;
  m_phi = nullptr;
  extract_true_false_edges_from_block (gimple_bb (cond), &m_exits[0],
				       &m_exits[1]);
  for (int side = 0; side < 2; side++)
    {
      basic_block bb = m_exits[side]->dest;
      bool arm = single_pred_p (bb) && single_succ_p (bb) && pure_arm_p (bb);
      m_arms[side] = arm ? bb : nullptr;
      if (arm)
	m_exits[side] = single_succ_edge (bb);
      if (m_exits[side]->flags & EDGE_COMPLEX)
	return false;
    }
  basic_block join = m_exits[0]->dest;
  if (join != m_exits[1]->dest)
    return false;
  for (auto gsi = gsi_start_phis (join); !gsi_end_p (gsi); gsi_next (&gsi))
    if (!operand_equal_p (PHI_ARG_DEF_FROM_EDGE (gsi.phi (), m_exits[0]),
			  PHI_ARG_DEF_FROM_EDGE (gsi.phi (), m_exits[1])))
      {
	if (m_phi)
	  return false;
	m_phi = gsi.phi ();
      }
  if (!m_phi || SSA_NAME_OCCURS_IN_ABNORMAL_PHI (gimple_phi_result (m_phi)))
    return false;
  type = TREE_TYPE (gimple_phi_result (m_phi));
  width = INTEGRAL_TYPE_P (type) ? TYPE_PRECISION (type) : 0;
  return true;
}

bool
choice::match_leaf (const char *word, tree value)
{
  bool constant = TREE_CODE (value) == INTEGER_CST;
  if (!ISALPHA (*word))
    return constant && wi::to_wide (value) == strtol (word, nullptr, 10);
  if (ISUPPER (*word) && !constant)
    return false;
  if (TREE_CODE (value) == SSA_NAME)
    {
      /* The result is computed before the arms.  */
      basic_block bb = gimple_bb (SSA_NAME_DEF_STMT (value));
      if (SSA_NAME_OCCURS_IN_ABNORMAL_PHI (value)
	  || (bb && (bb == m_arms[0] || bb == m_arms[1])))
	return false;
    }
  tree &capture = (*this)[*word];
  if (!capture)
    capture = value;
  return operand_equal_p (capture, value);
}

/* Matches A CODE B against NAMES and the operands that follow in *TEXT.  */
bool
choice::match_operation (const char **text, const char *names, tree_code code,
			 tree a, tree b)
{
  bool comparison = TREE_CODE_CLASS (code) == tcc_comparison;
  if (comparison || commutative_tree_code (code))
    {
      if (m_swaps & 1)
	{
	  std::swap (a, b);
	  code = comparison ? swap_tree_comparison (code) : code;
	}
      m_swaps >>= 1;
    }
  if (!names_code (names, code) || !match_value (text, a)
      || (b && !match_value (text, b)))
    return false;
  if (strchr (names, '|'))
    same = code;
  char word[32];
  return *next_word (text, word) == ')';
}

bool
choice::match_value (const char **text, tree value)
{
  char word[32];
  if (*next_word (text, word) != '(')
    return match_leaf (word, value);
  next_word (text, word);
  gassign *def = TREE_CODE (value) == SSA_NAME
		   ? dyn_cast<gassign *> (SSA_NAME_DEF_STMT (value))
		   : nullptr;
  if (strchr (word, '?') && !(def && gimple_assign_cast_p (def)))
    return match_value (text, value) && *next_word (text, word) == ')';
  return def
	 && match_operation (text, word, gimple_assign_rhs_code (def),
			     gimple_assign_rhs1 (def),
			     gimple_assign_rhs2 (def));
}

/* Whether the PHI is TEST ? IF_TRUE : IF_FALSE, with the test either way
   round and the operands in any order that means the same.  */
bool
choice::match (const char *test, const char *if_true, const char *if_false)
{
  tree lhs = gimple_cond_lhs (m_cond);
  for (unsigned variant = 0; variant < 64; variant++)
    {
      int side = variant & 1;
      tree_code code = gimple_cond_code (m_cond);
      if (side)
	code = invert_tree_comparison (code, HONOR_NANS (lhs));
      m_swaps = variant >> 1;
      memset (m_captures, 0, sizeof m_captures);
      const char *text[] = { test + 1, if_true, if_false };
      char word[32];
      next_word (&text[0], word);
      chosen = PHI_ARG_DEF_FROM_EDGE (m_phi, m_exits[side]);
      if (match_operation (&text[0], word, code, lhs, gimple_cond_rhs (m_cond))
	  && match_value (&text[1], chosen)
	  && match_value (&text[2],
			  PHI_ARG_DEF_FROM_EDGE (m_phi, m_exits[!side])))
	return true;
    }
  return false;
}

/* Appends the expression at *TEXT to *SEQ.  An operation is done in the type
   of its first operand.  */
tree
choice::build (const char **text, gimple_seq *seq)
{
  char word[32], name[32];
  if (*next_word (text, word) != '(')
    return ISALPHA (*word)
	     ? (*this)[*word]
	     : build_int_cst (integer_type_node, strtol (word, nullptr, 10));
  next_word (text, name);
  tree a = build (text, seq);
  tree b = **text == ')' ? NULL_TREE : build (text, seq);
  next_word (text, word);

  tree own = TREE_TYPE (a);
  if (!strcmp (name, "result"))
    return gimple_convert (seq, type, a);
  if (!strcmp (name, "signed") || !strcmp (name, "unsigned"))
    return gimple_convert (seq,
			   signed_or_unsigned_type_for (*name == 'u', own), a);
  tree_code code = strcmp (name, "same") ? ERROR_MARK : same;
  for (int i = 0; code == ERROR_MARK && i < MAX_TREE_CODES; i++)
    if (names_code (name, (tree_code) i))
      code = (tree_code) i;
  if (!b)
    return gimple_build (seq, code, own, a);
  if (code == POINTER_PLUS_EXPR)
    b = gimple_convert (seq, sizetype, b);
  else if (!names_code ("lshift|rshift|lrotate", code))
    b = gimple_convert (seq, own, b);
  if (TREE_CODE_CLASS (code) == tcc_comparison)
    own = boolean_type_node;
  return gimple_build (seq, code, own, a, b);
}

/* Computes RESULT in place of the conditional.  Always succeeds.  */
bool
choice::replace (const char *result)
{
  gimple_seq seq = nullptr;
  chosen = gimple_convert (&seq, type, build (&result, &seq));
  gimple_seq_set_location (seq, gimple_location (m_cond));
  gimple_stmt_iterator gsi = gsi_for_stmt (m_cond);
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  for (edge exit : m_exits)
    SET_PHI_ARG_DEF (m_phi, exit->dest_idx, chosen);
  for (basic_block arm : m_arms)
    while (arm && !gsi_end_p (gsi = gsi_last_bb (arm)))
      {
	gimple *stmt = gsi_stmt (gsi);
	gsi_remove (&gsi, true);
	release_defs (stmt);
      }
  gimple_cond_make_true (m_cond);
  update_stmt (m_cond);
  return true;
}

bool
low_mask_p (const wide_int &mask)
{
  return wi::popcount (mask + 1) == 1;
}

value_range
range_of (tree value)
{
  value_range range;
  if (!get_global_range_query ()->range_of_expr (range, value)
      || range.undefined_p ())
    range.set_varying (TREE_TYPE (value));
  return range;
}

bool
try_folds (array_slice<const new_fold> folds, gcond *cond)
{
  for (const auto &entry : folds)
    {
      choice c;
      if (!fault (entry.name) || !c.init (cond)
	  || TREE_CODE (c.type) != entry.kind
	  || !type_has_mode_precision_p (c.type) || !entry.apply (c))
	continue;
      if (dump_file)
	fprintf (dump_file, "Applied %s in block %d\n", entry.name,
		 gimple_bb (cond)->index);
      return true;
    }
  return false;
}
