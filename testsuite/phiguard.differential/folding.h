/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the parts of the folding plugin share.  */

#ifndef PHIGUARD_FOLDING_H
#define PHIGUARD_FOLDING_H

#include "gcc/lower/oracle.h"
#include "gcc/run/compat.h"

/* operands.cc */

/* Whether the compiler has _BitInts of over 128 bits.  */
bool has_wide_integers ();

/* While this is set, random integer types are such _BitInts.  */
extern bool wants_wide_integers;

unsigned random_below (unsigned limit);
tree random_integer_type ();
tree random_float_type ();

/* Mostly a value at which some operation changes its behaviour.  Under
   -fsignaling-nans, those are among the floats.  */
tree random_constant (tree type);

/* The bits of the float VALUE as the target stores them, less any explicit
   leading bit.  */
wide_int float_bits (tree value);

/* model.cc */

/* What is expected of a statement whose operands are constants.  */
struct expectation
{
  /* Null if the compiler gives none.  */
  tree value;
  bool is_undefined;
  /* Where the two differ, either answer will do.  */
  bool must_trap, may_trap;
};

/* Whether the oracle and the core make of STMT what WANTED says.  */
bool model_agrees (gimple *stmt, const expectation &wanted);

#endif
