/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the program that a judge has built, beside builds that are right.  */

#ifndef PHIGUARD_REDUCE_EXECUTE_H
#define PHIGUARD_REDUCE_EXECUTE_H

#include "tools/reduce/judge.h"

/* In the judge's folder, what it has built.  */
#define PROGRAM_NAME "program"

/* The symptom of a program that ends well.  */
#define WRONG_OUTPUT "prints something else"

/* Each function returns what the caller frees.  Run that program, and return
   how it ends, in words that follow "it".  Set *OUTPUT to what it prints.  */
char *symptom_of (struct judge *judge, char **output);

/* What UNITS print if they are built with OPTIONS, or null unless they then
   end well.  In that case the judge's messages say why.  */
char *right_output (struct judge *judge, char *const *units,
		    const char *const *options);

/* Whether UNITS print OUTPUT without optimisation, and the sanitizers find no
   fault with them.  */
bool is_clean (struct judge *judge, char *const *units, const char *output);

/* Whether the program, just built from UNITS, has the judge's symptom, is
   right with its cure, and is clean.  */
bool is_miscompiled (struct judge *judge, char *const *units);

#endif
