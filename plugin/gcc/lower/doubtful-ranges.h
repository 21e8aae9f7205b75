/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps track of where recorded ranges may be false.  */

#ifndef PHIGUARD_DOUBTFUL_RANGES_H
#define PHIGUARD_DOUBTFUL_RANGES_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* The table keeps the values 0 and 1 for itself.  */
typedef int_hash<uint64_t, 0, 1> id_hash;
typedef hash_set<id_hash> function_set;

/* A clone has the id of its original.  */

inline uint64_t
id_of_function (tree decl)
{
  return DECL_UID (DECL_ORIGIN (decl)) + UINT64_C (2);
}

/* Add the current function to FUNCTIONS if it may inline one of them.  */
void inherit_from_callees (function_set *functions);

void watch_for_assumptions (const char *plugin_name);

/* Whether an assumption has tested NAME wherever it is defined, which shows
   that it is valid.  */
bool is_always_assumed (tree name);

/* Whether the function DECL may have had a conditional assumption.  */
bool may_have_assumed (tree decl);

/* Say in the bytecode which functions had none.  */
void mark_functions_without_assumptions ();

/* Call this before IPA gives out ranges.  */
void find_uninitialized_arguments ();

/* Whether FUNCTION may be passed an uninitialized value, or return one.  */
bool may_exchange_uninitialized (tree function);

} // namespace phiguard

#endif
