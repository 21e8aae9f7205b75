/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The result of a reduction, which goes to stdout.  */

#ifndef PHIGUARD_TEST_CASE_H
#define PHIGUARD_TEST_CASE_H

#include "tools/reduce/command-line.h"
#include "tools/reduce/reduction.h"

/* Print the text of REDUCTION, with directives and a report.  */
void test_case_print (struct reduction *reduction,
		      const struct options *options);

#endif
