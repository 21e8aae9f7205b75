/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs code symbolically.  */

#ifndef PHIGUARD_EXECUTE_H
#define PHIGUARD_EXECUTE_H

#include "core/prove/proof.h"

/* Run the statements FROM up to TO of BLOCK.  Return the condition of the
   branch among them, or null.  If the budget runs out, it stops anywhere.  */
struct pg_term *pg_run_stmts (struct pg_proof *proof, enum pg_side side,
			      const struct pg_block *block, unsigned from,
			      unsigned to);

/* Take EDGE, and run the PHIs at its end.  */
void pg_take_edge (struct pg_proof *proof, enum pg_side side,
		   const struct pg_edge *edge);

#endif
