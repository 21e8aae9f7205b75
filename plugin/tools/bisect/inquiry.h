/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The whole search, from sites to passes.  */

#ifndef PHIGUARD_INQUIRY_H
#define PHIGUARD_INQUIRY_H

#include "tools/bisect/cures.h"
#include "tools/bisect/search.h"

/* What the verdicts say about the blame, the most telling first.  */
enum blame
{
  BLAME_FINDING,
  BLAME_UNKNOWN,
  BLAME_PROVED
};

enum blame blame_of (const json_t *record);

struct conclusion
{
  /* Of struct culprit.  */
  GArray *culprits;
  /* As search_passes returns them; and if the command is bad even without the
     pass of the first, those that it then needs.  */
  json_t *steps, *other_steps;
  /* Each may be null.  A REPORT shows that the program needs the LENIENCY, and
     then nothing else is to blame.  */
  const struct leniency *leniency;
  char *report, *workaround;
};

/* Search until TRIALS end.  */
struct conclusion inquire (struct trials *trials,
			   const struct search_options *options);
void conclusion_clear (struct conclusion *conclusion);

#endif
