/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The part of a file that its roots need.  */

#ifndef PHIGUARD_SELECTION_H
#define PHIGUARD_SELECTION_H

#include "tools/syntax/outline.h"

struct selection
{
  /* The pieces that stay, each after one that needs it.  */
  GPtrArray *pieces;
  char *text;
};

/* Select from OUTLINE its roots, whatever declares one of the null-terminated
   WORDS, and all that those mention.  */
struct selection select_pieces (const struct outline *outline,
				const char *const *words);
void selection_clear (struct selection *selection);

#endif
