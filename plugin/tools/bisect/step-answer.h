/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The part of the answer that names runs of passes.  */

#ifndef PHIGUARD_STEP_ANSWER_H
#define PHIGUARD_STEP_ANSWER_H

#include <jansson.h>

/* Print at most LIMIT of STEPS, as search_passes returns them, and WORKAROUND,
   which may be null.  */
void steps_print (const json_t *steps, unsigned limit, const char *workaround);

/* Print the likeliest of the STEPS that make the command bad without those. */
void other_steps_print (const json_t *steps);

#endif
