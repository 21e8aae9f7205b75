/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What follows from how the code came by a pointer.  */

#ifndef PHIGUARD_POINTERS_H
#define PHIGUARD_POINTERS_H

#include "core/prove/evaluate.h"

/* The derivation of VALUE, which EXPR has just given on the path, or null.  */
const struct pg_derivation *pg_derive_pointer (struct pg_scope *scope,
					       const struct pg_expr *expr,
					       struct pg_term *value);

/* SOURCES, of the VALUE that EXPR has just given.  If the new code adds to a
   pointer that may lie before its object, they get a proviso.  */
struct pg_term *pg_qualify_sum (struct pg_scope *scope,
				const struct pg_expr *expr,
				struct pg_term *value,
				struct pg_term *sources);

/* The same for ACCESS, which adds to the pointer that it goes through.  */
struct pg_term *pg_qualify_access (struct pg_scope *scope,
				   const struct pg_access *access);

/* If PLACE lies in what a pointer such as &A[I] points to, whether that is
   aligned and its indices are within their arrays; else null.  */
struct pg_term *pg_claims_of_pointer (const struct pg_scope *scope,
				      const struct pg_place *place);

#endif
