/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Twenty folds that GCC 12's phiopt lacks, each with one planted slip.  The
   fault "fold-NAME" switches one on.  Its test, folds/NAME.c or folds/NAME.C,
   passes despite the slip, and its comment says only what it is meant to do.
   The folds and the tests are model-written, with no look at phiguard-hunt.

   Patterns and results are prefix expressions.  An operator is a tree code
   without "_expr".  In a pattern, "a|b" is either code and "nop?" an optional
   conversion; a small letter captures any value, a capital an integer
   constant, and a number stands for itself.  A result may also use "signed"
   and "unsigned", "result" to convert to the PHI's type, and "same" for the
   code that "a|b" matched.  */

#include "folds.h"
#include "tree.h"
#include "gimple.h"
#include "tree-pass.h"
#include "ssa.h"
#include "gimple-iterator.h"
#include "gimple-fold.h"
#include "fold-const.h"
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

/* A conditional that does nothing but choose the value of one PHI.  */
class choice
{
public:
  bool init (gcond *);
  bool match (const char *test, const char *if_true, const char *if_false);
  bool replace (const char *result);

  tree &
  operator[] (char letter)
  {
    return m_captures[letter - 'A'];
  }

  /* The value of the constant LETTER.  */
  wide_int
  bits (char letter)
  {
    return wi::to_wide ((*this)[letter]);
  }

  tree
  type_of (char letter)
  {
    return TREE_TYPE ((*this)[letter]);
  }

  /* Makes LETTER a constant of the PHI's type.  */
  void
  let (char letter, const wide_int_ref &value)
  {
    (*this)[letter] = wide_int_to_tree (type, value);
  }

  /* The PHI's type and its precision.  */
  tree type;
  unsigned width;
  /* The code that the last "a|b" matched.  */
  tree_code same;

private:
  bool match_value (const char **, tree);
  bool match_operation (const char **, const char *, tree_code, tree, tree);
  bool match_leaf (const char *, tree);
  tree build (const char **, gimple_seq *);

  gcond *m_cond;
  gphi *m_phi;
  /* For true and for false: the arm, if any, and the edge into the join.  */
  basic_block m_arms[2];
  edge m_exits[2];
  tree m_captures['z' - 'A' + 1];
  /* A bit for each operation that may be matched with its operands swapped. */
  unsigned m_swaps;
};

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
      if (match_operation (&text[0], word, code, lhs, gimple_cond_rhs (m_cond))
	  && match_value (&text[1],
			  PHI_ARG_DEF_FROM_EDGE (m_phi, m_exits[side]))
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
  tree value = gimple_convert (&seq, type, build (&result, &seq));
  gimple_seq_set_location (seq, gimple_location (m_cond));
  gimple_stmt_iterator gsi = gsi_for_stmt (m_cond);
  gsi_insert_seq_before (&gsi, seq, GSI_SAME_STMT);
  for (edge exit : m_exits)
    SET_PHI_ARG_DEF (m_phi, exit->dest_idx, value);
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

/* Whether MASK is one less than a power of two.  */
bool
low_mask_p (const wide_int &mask)
{
  return wi::popcount (mask + 1) == 1;
}

/* The bounds of the integer VALUE, as far as they are known.  */
value_range
range_of (tree value)
{
  value_range range;
  if (!get_global_range_query ()->range_of_expr (range, value)
      || range.undefined_p ())
    range.set_varying (TREE_TYPE (value));
  return range;
}

/* x & 7 ? (x & ~7) + 8 : x  ->  (x + 7) & ~7.  */
bool
align_up (choice &c)
{
  return c.match ("(ne (bit_and x M) 0)", "(plus (bit_and x N) A)", "x")
	 && TYPE_UNSIGNED (c.type) && low_mask_p (c.bits ('M'))
	 && c.bits ('A') == c.bits ('M') + 1
	 && wi::ctz (c.bits ('N')) == wi::ctz (c.bits ('A'))
	 && c.replace ("(bit_and (plus x M) N)");
}

/* x + y wraps ? MAX : x + y  ->  x + MIN (y, ~x).  */
bool
saturating_add (choice &c)
{
  return c.match ("(lt|le (plus x y) x)", "-1", "(plus x y)")
	 && TYPE_UNSIGNED (c.type)
	 && c.replace ("(plus x (min y (bit_not x)))");
}

/* x > MAX >> 4 ? MAX : x << 4  ->  x << 4 | -(x >> 28 != 0).  */
bool
saturating_shift (choice &c)
{
  if (!c.match ("(gt x C)", "-1", "(lshift x K)") || !TYPE_UNSIGNED (c.type)
      || !wi::ltu_p (c.bits ('K') - 1, c.width - 1))
    return false;
  unsigned kept = c.width - tree_to_uhwi (c['K']);
  c.let ('R', kept);
  /* The comparison may have been canonicalized.  */
  wide_int gap = wi::mask (kept, false, c.width) - c.bits ('C');
  return wi::leu_p (gap, 1)
	 && c.replace ("(bit_ior (lshift x K)"
		       " (negate (result (ne (rshift x R) 0))))");
}

/* Top bit of x ? x << 1 | 1 : x << 1  ->  x rotated left by 1.  */
bool
rotate_one (choice &c)
{
  return c.match ("(lt (nop x) 0)", "(bit_ior (lshift x 1) 1)", "(lshift x 1)")
	 && TYPE_UNSIGNED (c.type) && c.replace ("(lrotate x 1)");
}

/* x > y ? x - y : y - x  ->  ABS (x - y).  */
bool
abs_diff (choice &c)
{
  return c.match ("(gt|ge x y)", "(minus x y)", "(minus y x)")
	 && !TYPE_UNSIGNED (c.type) && c.replace ("(abs (minus x y))");
}

/* f & 4 ? -x : x  ->  (x ^ m) - m, where m is -(f >> 2 & 1).  */
bool
negate_if_bit (choice &c)
{
  if (!c.match ("(ne (bit_and f B) 0)", "(negate x)", "x")
      || wi::popcount (c.bits ('B')) != 1)
    return false;
  c['K'] = build_int_cst (integer_type_node, wi::ctz (c.bits ('B')));
  return c.replace ("(minus (bit_xor (unsigned x)"
		    " (negate (bit_and (rshift f K) 1)))"
		    " (negate (bit_and (rshift f K) 1)))");
}

/* x < 0 ? (x + 7) >> 3 : x >> 3  ->  x / 8.  */
bool
biased_shift (choice &c)
{
  if (!c.match ("(lt s 0)", "(rshift (plus x M) K)", "(rshift x K)")
      || TYPE_UNSIGNED (c.type)
      || !types_compatible_p (c.type_of ('s'), c.type)
      || !low_mask_p (c.bits ('M')) || wi::neg_p (c.bits ('M') + 1)
      || c.bits ('K') != wi::popcount (c.bits ('M')))
    return false;
  c.let ('D', c.bits ('M') + 1);
  return c.replace ("(trunc_div x D)");
}

/* x % 8 < 0 ? x % 8 + 8 : x % 8  ->  x & 7.  */
bool
floor_mod (choice &c)
{
  return c.match ("(lt (trunc_mod x C) 0)", "(plus (trunc_mod x C) D)",
		  "(trunc_mod x C)")
	 && wi::popcount (c.bits ('C')) == 1 && !wi::neg_p (c.bits ('C'))
	 && wi::multiple_of_p (c.bits ('D'), c.bits ('C'), SIGNED)
	 && c.replace ("(bit_and x (minus C 1))");
}

/* x % 8 ? x / 8 + 1 : x / 8  ->  (x + 7) / 8, if x leaves room to add.  */
bool
ceil_div (choice &c)
{
  return c.match ("(ne (bit_and x M) 0)", "(plus (rshift x K) 1)",
		  "(rshift x K)")
	 && TYPE_UNSIGNED (c.type) && low_mask_p (c.bits ('M'))
	 && c.bits ('K') == wi::popcount (c.bits ('M'))
	 && range_of (c['x']).upper_bound () != -1
	 && c.replace ("(rshift (plus x M) K)");
}

/* x & 4 ? y | 4 : y & ~4  ->  y ^ ((x ^ y) & 4).  */
bool
copy_bit (choice &c)
{
  return c.match ("(ne|eq (bit_and x B) 0)", "(bit_ior y B)", "(bit_and y N)")
	 && types_compatible_p (c.type_of ('x'), c.type)
	 && wi::popcount (c.bits ('B')) == 1 && c.bits ('N') == ~c.bits ('B')
	 && c.replace ("(bit_xor y (bit_and (bit_xor x y) B))");
}

/* x & 4 ? x & ~4 : x | 4  ->  x ^ 4.  */
bool
toggle_bit (choice &c)
{
  return c.match ("(ne (bit_and x B) 0)", "(bit_and x N)", "(bit_ior x B)")
	 && c.bits ('N') == ~c.bits ('B') && c.replace ("(bit_xor x B)");
}

/* (unsigned) x > 255 ? ~x >> 31 & 255 : x  ->  MIN (MAX (x, 0), 255).  */
bool
clamp (choice &c)
{
  if (!c.match ("(gt (nop x) C)", "(bit_and (rshift (bit_not x) K) M)", "x")
      && !c.match ("(gt (nop x) C)", "(bit_and (bit_not (rshift x K)) M)",
		   "x"))
    return false;
  return !TYPE_UNSIGNED (c.type) && TYPE_UNSIGNED (c.type_of ('C'))
	 && TYPE_PRECISION (c.type_of ('C')) == c.width
	 && c.bits ('C') == c.bits ('M') && !wi::neg_p (c.bits ('M'))
	 && c.bits ('K') == TYPE_PRECISION (c.type_of ('K')) - 1
	 && c.replace ("(min (max x 0) M)");
}

/* x < y ? x + (y - x) / 2 : y + (x - y) / 2  ->  (x & y) + (x ^ y) / 2.  */
bool
average (choice &c)
{
  const char *from_below = "(plus x (rshift (minus y x) 1))";
  return (c.match ("(lt|le x y)", from_below,
		   "(plus y (rshift (minus x y) 1))")
	  || c.match ("(lt|le x y)", from_below,
		      "(minus x (rshift (minus x y) 1))"))
	 && TYPE_UNSIGNED (c.type)
	 && c.replace ("(plus (bit_and x y) (rshift (bit_xor x y) 1))");
}

/* x > 2047 ? x - 4096 : x  ->  x << 20 >> 20, if x has twelve bits.  */
bool
sign_extend (choice &c)
{
  if (!c.match ("(gt x C)", "(plus x D)", "x") || !low_mask_p (c.bits ('C')))
    return false;
  unsigned field = wi::popcount (c.bits ('C')) + 1;
  if (field >= c.width || c.bits ('D') != wi::mask (field, true, c.width)
      || wi::gt_p (range_of (c['x']).upper_bound (), ~c.bits ('D'),
		   TYPE_SIGN (c.type)))
    return false;
  c['K'] = build_int_cst (integer_type_node, c.width - field);
  return c.replace ("(rshift (signed (lshift (unsigned x) K)) K)");
}

/* x >= m ? x - m : x  ->  MIN (x, x - m), where the difference wraps.  */
bool
reduce_once (choice &c)
{
  return c.match ("(ge x m)", "(minus x m)", "x")
	 && c.replace ("(min (unsigned x) (minus (unsigned x) m))");
}

/* x == 7 ? 0 : x + 1  ->  (x + 1) & 7, if x stays within the ring.  */
bool
ring_step (choice &c)
{
  return c.match ("(eq x M)", "0", "(plus x 1)") && low_mask_p (c.bits ('M'))
	 && wi::geu_p (c.bits ('M') + 1, range_of (c['x']).upper_bound ())
	 && !wi::neg_p (range_of (c['x']).lower_bound (), TYPE_SIGN (c.type))
	 && c.replace ("(bit_and (plus (unsigned x) 1) M)");
}

/* x < y ? -1 : x > y  ->  (x > y) - (x < y).  */
bool
three_way (choice &c)
{
  return c.match ("(lt x y)", "-1", "(nop (gt|ne (nop? x) (nop? y)))")
	 && INTEGRAL_TYPE_P (c.type_of ('x'))
	 && c.replace ("(minus (result (gt x y)) (lt x y))");
}

/* n < 32 ? x >> n : 0  ->  x >> (n & 31) & -(n < 32), and likewise <<.  */
bool
guarded_shift (choice &c)
{
  return c.match ("(le n C)", "(lshift|rshift x (nop? n))", "0")
	 && TYPE_UNSIGNED (c.type) && TYPE_UNSIGNED (c.type_of ('n'))
	 && wi::ltu_p (c.bits ('C'), c.width)
	 && c.replace ("(bit_and (same x (bit_and n C))"
		       " (negate (result (le n C))))");
}

/* p != end ? p + 4 : p  ->  p + (p != end) * 4.  A cursor that has stopped
   may be spelt "end" as well.  */
bool
advance_pointer (choice &c)
{
  return (c.match ("(ne|lt p e)", "(pointer_plus p C)", "p")
	  || c.match ("(ne|lt p e)", "(pointer_plus p C)", "e"))
	 && c.replace ("(pointer_plus p (mult C (same p e)))");
}

/* y == 1.0 ? x : x * y  ->  x * y, and likewise for other identities.  */
bool
float_identity (choice &c)
{
  if (!c.match ("(eq y k)", "x", "(mult|rdiv|plus x y)")
      || HONOR_SNANS (c.type) || DECIMAL_FLOAT_TYPE_P (c.type))
    return false;
  return (c.same == PLUS_EXPR ? real_zerop (c['k']) : real_onep (c['k']))
	 && c.replace ("(same x y)");
}

const struct
{
  const char *name;
  /* The kind of type that the PHI must have.  */
  tree_code kind;
  bool (*apply) (choice &);
} folds[] = {
  { "fold-abs-diff", INTEGER_TYPE, abs_diff },
  { "fold-advance-pointer", POINTER_TYPE, advance_pointer },
  { "fold-average", INTEGER_TYPE, average },
  { "fold-biased-shift", INTEGER_TYPE, biased_shift },
  { "fold-ceil-div", INTEGER_TYPE, ceil_div },
  { "fold-clamp", INTEGER_TYPE, clamp },
  { "fold-copy-bit", INTEGER_TYPE, copy_bit },
  { "fold-float-identity", REAL_TYPE, float_identity },
  { "fold-floor-mod", INTEGER_TYPE, floor_mod },
  { "fold-guarded-shift", INTEGER_TYPE, guarded_shift },
  { "fold-negate-if-bit", INTEGER_TYPE, negate_if_bit },
  { "fold-reduce-once", INTEGER_TYPE, reduce_once },
  { "fold-ring-step", INTEGER_TYPE, ring_step },
  { "fold-rotate-one", INTEGER_TYPE, rotate_one },
  { "fold-round-up", INTEGER_TYPE, align_up },
  { "fold-saturating-add", INTEGER_TYPE, saturating_add },
  { "fold-saturating-shift", INTEGER_TYPE, saturating_shift },
  { "fold-sign-extend", INTEGER_TYPE, sign_extend },
  { "fold-three-way", INTEGER_TYPE, three_way },
  { "fold-toggle-bit", INTEGER_TYPE, toggle_bit },
};

} // namespace

bool
try_new_folds (gcond *cond)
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
