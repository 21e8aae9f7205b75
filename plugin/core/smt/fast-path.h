/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The fast path of the prover.  */

#ifndef PHIGUARD_FAST_PATH_H
#define PHIGUARD_FAST_PATH_H

#include "core/smt/claim.h"

/* True only if CLAIM holds.  False says nothing.  */
bool pg_holds_without_solver (const struct pg_claim *claim);

#endif
