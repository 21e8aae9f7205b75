/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The functions that reached a new kind of rewrite, or that two compilers
   treat differently, from which others are bred.  Batch N is bred only from
   batches that come well before it, so a seed gives the same functions however
   the threads take turns.  */

#ifndef PHIGUARD_STOCK_H
#define PHIGUARD_STOCK_H

#include "tools/hunt/specimen.h"

struct stock;

/* ORIGINS has the developer's functions, as struct excerpt.  If there are any,
   all that is bred is a variant of one.  */
struct stock *stock_new (uint64_t seed, const GPtrArray *origins);

/* The dialect of batch NUMBER, for compilers with ABILITIES.  This and
   stock_breed may wait for earlier batches.  */
struct dialect stock_pick_dialect (struct stock *stock, unsigned number,
				   unsigned abilities);

/* COUNT functions for batch NUMBER.  */
GPtrArray *stock_breed (struct stock *stock, unsigned number, unsigned count,
			const struct dialect *dialect);

/* Take in the verdicts of batch NUMBER.  Each batch that was bred must be
   given back.  Return the SPECIMENS that reached a kind not seen so far.  */
GHashTable *stock_add (struct stock *stock, unsigned number,
		       const GPtrArray *specimens);

unsigned stock_count_kinds (struct stock *stock);

#endif
