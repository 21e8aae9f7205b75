/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the unit records of logs say was covered.  */

#ifndef PHIGUARD_COVERAGE_H
#define PHIGUARD_COVERAGE_H

#include <jansson.h>

struct coverage
{
  unsigned translation_units, partitions;
};

/* Count RECORD, if it is a unit.  */
void coverage_add (struct coverage *coverage, const json_t *record);

/* COVERAGE in words, which the caller frees; null if there was no unit.  */
char *coverage_spell (const struct coverage *coverage);

#endif
