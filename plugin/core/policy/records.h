/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the records of rewrites.  */

#ifndef PHIGUARD_RECORDS_H
#define PHIGUARD_RECORDS_H

#include "core/policy/policy.h"

/* A record of REWRITE, which may be null, at STMT or else at the function.  */
struct pg_record *pg_new_record (struct pg_arena *arena,
				 const struct pg_job *job,
				 const struct pg_stmt *stmt,
				 const struct pg_rewrite *rewrite,
				 const struct pg_judgement *judgement);

/* Add RECORD, about REGION, to REQUESTS if somebody will read its code.  */
void pg_request_listing (struct pg_arena *arena, const struct pg_job *job,
			 pg_listing_requests *requests, unsigned region,
			 struct pg_record *record);

#endif
