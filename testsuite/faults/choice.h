/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the new folds of phiopt are written with.

   Patterns and results are prefix expressions.  An operator is a tree code
   without "_expr".  In a pattern, "a|b" is either code and "nop?" an optional
   conversion; a small letter captures any value, a capital an integer
   constant, and a number stands for itself.  A result may also use "signed"
   and "unsigned", "result" to convert to the PHI's type, and "same" for the
   code that "a|b" matched.  */

#ifndef CHOICE_H
#define CHOICE_H

#include "faulty.h"
#include "tree.h"
#include "gimple.h"
#include "ssa.h"
#include "fold-const.h"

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
  /* The value that IF_TRUE matched, or the RESULT that has replaced it.  */
  tree chosen;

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

struct new_fold
{
  const char *name;
  /* The kind of type that the PHI must have.  */
  tree_code kind;
  bool (*apply) (choice &);
};

/* Whether MASK is one less than a power of two.  */
extern bool low_mask_p (const wide_int &mask);

/* The bounds of the integer VALUE, as far as they are known.  */
extern value_range range_of (tree value);

/* Tries the chosen one of FOLDS, if any, on the conditional COND.  */
extern bool try_folds (array_slice<const new_fold> folds, gcond *cond);

#endif
