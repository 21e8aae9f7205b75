/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The builds of a search that was interrupted, kept so that it can resume.  */

#ifndef PHIGUARD_JOURNAL_H
#define PHIGUARD_JOURNAL_H

#include <jansson.h>
#include <stdbool.h>

struct journal;

/* The journal of the search that ARGV asks for in this folder, whose COMMAND
   may name scripts.  It is empty if RESTARTS.  */
struct journal *journal_open (char **argv, char **command, bool restarts);

/* The next entry, if it has the members of QUESTION; else null.  The first is
   never recalled, since that build shows whether the others still hold.  */
json_t *journal_recall (struct journal *journal, json_t *question);

/* Add ENTRY, a digest, after those that were recalled.  If it is the first and
   its inputs have changed, forget the rest.  */
void journal_add (struct journal *journal, json_t *entry);

/* Free JOURNAL, and remove its files unless the search IS_UNFINISHED.  Return
   whether anything is left to resume from.  */
bool journal_close (struct journal *journal, bool is_unfinished);

#endif
