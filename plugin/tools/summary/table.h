/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A table of rewrites, by verdict and by one other member.  */

#ifndef PHIGUARD_TABLE_H
#define PHIGUARD_TABLE_H

#include <glib.h>
#include <jansson.h>

struct table
{
  const char *member;
  /* From each value of the member to its counts, by verdict.  */
  GTree *rows;
};

struct table table_new (const char *member);
void table_add (struct table *table, const json_t *rewrite);
/* TABLE as a new object, whose members have the counts by verdict.  */
json_t *table_as_json (const struct table *table);
/* Print TABLE and a blank line, on stdout.  */
void table_print (const struct table *table);

#endif
