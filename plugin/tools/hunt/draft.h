/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An excerpt that is being changed, and the kinds of change.  */

#ifndef PHIGUARD_DRAFT_H
#define PHIGUARD_DRAFT_H

#include <stdint.h>

#include "tools/hunt/excerpt.h"

/* The parameter that a change may add, for an operand to differ from all the
   others.  */
#define ADDED_PARAMETER "unrelated"

/* Two ranges that change places; the first starts where this is noted.  */
struct exchange
{
  unsigned first_end;
  struct range second;
  bool are_operands;
};

struct draft
{
  const struct excerpt *origin;
  /* By lexeme.  */
  const char **texts;
  struct exchange *exchanges;
  /* The declaration after which the added parameter is made; or empty.  */
  struct range model;
  GStringChunk *strings;
};

/* A change at one lexeme, where it SUITS.  ROLL picks among its forms.  */
struct change
{
  unsigned weight;
  bool (*suits) (const struct excerpt *origin, unsigned at);
  void (*make) (struct draft *draft, unsigned at, uint64_t roll);
};

/* Each list ends with one of no weight.  */
extern const struct change changes_of_numbers[], changes_of_words[],
  changes_of_order[];

/* Make FORMAT the text of lexeme AT.  */
void draft_set (struct draft *draft, unsigned at, const char *format, ...)
  G_GNUC_PRINTF (3, 4);

/* The one of WORDS, in which "_" is a space, that ROLL picks.  It is interned.
 */
const char *pick_word (const char *words, uint64_t roll);

/* The name of the parameter that ROLL picks, which may be the added one; or
   null.  It is no pointer unless it is to stand for the parameter AT that is.
 */
const char *draft_pick_parameter (struct draft *draft, unsigned at,
				  uint64_t roll);

/* Step *RANGE, which starts empty, to the next parameter of ORIGIN's function,
   if there is one.  */
bool next_parameter (const struct excerpt *origin, struct range *range);

/* The index of the first lexeme of KIND in RANGE, or its end.  */
unsigned find_lexeme (const struct excerpt *origin, struct range range,
		      enum lexeme_kind kind);

/* Whether lexeme AT is in code that may be changed.  */
static inline bool
is_open_code (const struct excerpt *origin, unsigned at)
{
  return lexeme_at (origin, at)->is_code && !lexeme_at (origin, at)->is_fixed;
}

/* Whether lexeme AT is the last of an operand, so that an operator after it is
   binary.  */
bool ends_operand (const struct excerpt *origin, unsigned at);

/* Rewrite the numbers that go with integers of FROM bits for those of TO.  */
void draft_widen_numbers (struct draft *draft, unsigned from, unsigned to);

#endif
