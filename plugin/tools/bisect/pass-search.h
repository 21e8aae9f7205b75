/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The search for the runs of optional passes that make a command fail.  */

#ifndef PHIGUARD_PASS_SEARCH_H
#define PHIGUARD_PASS_SEARCH_H

#include "tools/bisect/trials.h"

enum
{
  /* Builds that only add less likely suspects are not made beyond this.  */
  BUILDS_AIMED_AT = 25,
  MAX_SUSPECT_PASSES = 3,
  /* No optional pass has a higher number.  */
  LAST_POSITION = 9999
};

/* How a gate ends that is closed up to that position.  */
#define LATER_PASSES_OFF "-9999:"
#define NO_OPTIONAL_PASS "gate=1" LATER_PASSES_OFF "n"

/* What phiguard's verdicts say of a run, the most suspect first.  */
enum standing
{
  STANDING_UNPROVED,
  STANDING_UNCHECKED,
  STANDING_PROVED
};

enum standing standing_of (const json_t *step);

/* Return an array of steps, as digest.h has them, that the failure needs: the
   likeliest first.  HINT names a function to try first, or is null.  ALWAYS is
   "", or gates under which the command is still bad.  Unless TRIALS end
   instead, set *CURE to the arguments of a trial that was good for want of the
   last step.  */
json_t *search_passes (struct trials *trials, const char *hint,
		       const char *always, char **cure);

/* The gates, each after a newline, that keep all instances of the pass of STEP
   from its function.  The caller frees them.  */
char *gates_against (const struct trials *trials, const json_t *step);

#endif
