/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The best test case so far, and the time that is left.  */

#ifndef PHIGUARD_REDUCTION_H
#define PHIGUARD_REDUCTION_H

#include <stdint.h>
#include "tools/reduce/judge.h"

struct reduction
{
  struct judge judge;
  char *text;
  /* Empty if the fault is a pass's that is not guarded.  */
  json_t *finding;
  /* What is known of how the test runs.  */
  char *standing;
  /* As g_get_monotonic_time counts.  */
  int64_t started, deadline, next_report;
};

/* Whether it was interrupted, or its time is up.  */
bool reduction_is_over (const struct reduction *reduction);

/* Return whether TEXT has the fault.  If so, it becomes the best, unless it
   is longer.  */
bool reduction_try (struct reduction *reduction, const char *text);

/* Say how far it has come with STAGE.  */
void reduction_report (struct reduction *reduction, const char *stage);

#endif
