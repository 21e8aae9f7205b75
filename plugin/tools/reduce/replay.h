/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Turns a finding into a program that fails.  */

#ifndef PHIGUARD_REDUCE_REPLAY_H
#define PHIGUARD_REDUCE_REPLAY_H

#include "tools/reduce/judge.h"

struct replay
{
  /* Both versions of the function could be built and run.  */
  bool has_run;
  /* If they differ: how, and the code that follows the text to show it.  The
     caller frees both.  */
  char *difference, *driver;
};

/* Run the function of FINDING in TEXT, which has no "main", against its
   unoptimised version; first on the values of the witness.  */
struct replay find_replay (struct judge *judge, const char *text,
			   const json_t *finding, bool is_cxx);

#endif
