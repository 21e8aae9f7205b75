/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the unit records of logs say was covered.  */

#include "tools/common/coverage.h"

#include "tools/common/output.h"
#include "tools/common/records.h"

void
coverage_add (struct coverage *coverage, const json_t *record)
{
  if (!record_has (record, "record", "unit"))
    return;
  if (record_has (record, "lto", "partition"))
    coverage->partitions++;
  else
    coverage->translation_units++;
}

char *
coverage_spell (const struct coverage *coverage)
{
  unsigned units = coverage->translation_units + coverage->partitions;
  if (units == 0)
    return NULL;
  if (coverage->partitions == 0)
    return g_strdup_printf ("%u unit%s", units, plural (units));
  return g_strdup_printf ("%u unit%s (%u LTO partition%s)", units,
			  plural (units), coverage->partitions,
			  plural (coverage->partitions));
}
