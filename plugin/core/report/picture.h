/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pictures of findings.  */

#ifndef PHIGUARD_PICTURE_H
#define PHIGUARD_PICTURE_H

#include <stdio.h>
#include "core/report/record.h"

/* Draw RECORD for Graphviz.  */
void pg_draw_record (FILE *out, const struct pg_record *record);

#endif
