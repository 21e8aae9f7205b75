/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the records of a build say was found, and what went unchecked.  */

#ifndef PHIGUARD_AUDIT_H
#define PHIGUARD_AUDIT_H

#include <stdio.h>

#include <jansson.h>

struct audit;

struct audit *audit_new (void);

/* The "take" of a log_reader whose data is an audit.  */
void audit_add (void *data, json_t *record);

/* Free AUDIT, and return the report that phiguard-summary(1) describes, but
   for its tables.  */
json_t *audit_finish (struct audit *audit);

/* How many units REPORT covers, in words, which the caller frees.  */
char *audit_spell_units (const json_t *report);

/* Print to OUT what went unchecked by REPORT: at most LIMIT things of each
   kind.  */
void audit_print_unchecked (const json_t *report, size_t limit, FILE *out);

#endif
