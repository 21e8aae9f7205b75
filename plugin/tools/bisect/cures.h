/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Options of GCC's that make the command good.  */

#ifndef PHIGUARD_CURES_H
#define PHIGUARD_CURES_H

#include "tools/bisect/trials.h"

/* An option that defines what the language leaves undefined.  */
struct leniency
{
  const char *flag;
  /* What a program that needs it may do.  */
  const char *sin;
  /* What would show that, if anything, and its option.  */
  enum checker checker;
  const char *checker_flag;
  /* The first series of GCC that has it, if not all do.  */
  int series;
};

static inline const char *
checker_of (const struct leniency *leniency)
{
  return leniency->checker == CHECKER_VALGRIND ? "Valgrind"
					       : leniency->checker_flag;
}

/* A leniency that cures the command, or null.  If a checker shows the program
   to need it, set *REPORT to what that says; the caller frees it.  */
const struct leniency *find_leniency (struct trials *trials, char **report);

/* How the workaround of last resort starts.  */
#define GATE_OPTION "-fplugin-arg-phiguard-gate="

/* The narrowest option found that cures the command by switching off one of
   STEPS; or null.  The caller frees it.  */
char *find_workaround (struct trials *trials, const json_t *steps);

#endif
