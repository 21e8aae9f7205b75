/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts counterexamples into words.  */

#ifndef PHIGUARD_WITNESS_H
#define PHIGUARD_WITNESS_H

#include "core/prove/proof.h"
#include "core/smt/solver.h"

/* The terms whose values explain why CLAIM, made for OBLIGATION, fails.  */
struct pg_example pg_plan_witness (struct pg_proof *proof,
				   const struct pg_obligation *obligation,
				   const struct pg_claim *claim);
const char *pg_spell_witness (struct pg_proof *proof,
			      const struct pg_obligation *obligation,
			      const struct pg_example *example);

/* What the source calls NAME, or else what a dump does.  */
const char *pg_label (struct pg_proof *proof, enum pg_side side,
		      unsigned name);

#endif
