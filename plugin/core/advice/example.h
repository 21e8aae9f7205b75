/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Questions that only make a witness easier to read.  They are charged to no
   budget.  Like any question, they leave Z3 in a state that can tip a later
   one that is near its limit; a second context would not fit in the memory. */

#ifndef PHIGUARD_EXAMPLE_H
#define PHIGUARD_EXAMPLE_H

#include "core/smt/solver.h"

enum pg_answer pg_solve_for_free (const struct pg_claim *claim,
				  struct pg_example *example);

/* Whether an EXAMPLE is found that fails CLAIM.  Its last N_WISHES terms are
   truth values, each made true if those before it allow.  */
bool pg_find_plausible_example (const struct pg_claim *claim,
				struct pg_example *example, unsigned n_wishes);

#endif
