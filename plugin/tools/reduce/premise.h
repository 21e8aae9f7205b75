/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a reduction must keep.  */

#ifndef PHIGUARD_PREMISE_H
#define PHIGUARD_PREMISE_H

#include "tools/reduce/command-line.h"
#include "tools/reduce/reduction.h"

/* Each gives REDUCTION the fault that OPTIONS ask for, and TEXT as its first
   text; or prints an error.  That is a finding, or a program's going wrong by
   a pass.  */
enum exit_status start_from_finding (struct reduction *reduction,
				     const struct options *options,
				     const char *text);
enum exit_status start_from_pass (struct reduction *reduction,
				  const struct options *options,
				  const char *text);

/* If the function of FINDING in TEXT can be made to go wrong, have REDUCTION
   keep that too, go on from TEXT, and return true.  */
bool keep_wrong_result (struct reduction *reduction,
			const struct options *options, const char *text,
			json_t *finding);

#endif
