/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to constants.  A fold asks for some relation among them, and may
   check only a part of it.  So some changes break the relation, and others
   move all the constants together.  */

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "tools/hunt/draft.h"
#include "tools/hunt/genome.h"

struct number
{
  uint64_t value;
  /* Null if it is no integer.  */
  const char *suffix;
  bool is_hexadecimal;
};

static struct number
read_number (const struct draft *draft, unsigned at)
{
  const char *text = draft->texts[at];
  char *end;
  struct number number = { strtoull (text + (*text == '('), &end, 0),
			   .is_hexadecimal = strpbrk (text, "xX") };
  if (lexeme_at (draft->origin, at)->kind == NUMBER
      && end > text + (*text == '(') && !end[strspn (end, "uUlL)")])
    number.suffix = end;
  return number;
}

/* As a signed number, VALUE may be negative.  */

static void
write_number (struct draft *draft, unsigned at, struct number like,
	      uint64_t value)
{
  int length = (int) strcspn (like.suffix, ")");
  if (-value <= UINT32_MAX && value && like.value <= INT64_MAX)
    draft_set (draft, at, "(-%" PRIu64 "%.*s)", -value, length, like.suffix);
  else
    draft_set (draft, at,
	       like.is_hexadecimal || value > INT64_MAX ? "%#" PRIx64 "%.*s"
							: "%" PRIu64 "%.*s",
	       value, length, like.suffix);
}

static bool
is_number (const struct excerpt *origin, unsigned at)
{
  const struct lexeme *lexeme = lexeme_at (origin, at);
  return lexeme->kind == NUMBER && !lexeme->is_fixed
	 && (lexeme->is_code || !lexeme_is (origin, at + 1, "]"));
}

/* Some other integer of DRAFT, or OTHERWISE.  */

static uint64_t
pick_neighbour (const struct draft *draft, uint64_t *state, uint64_t otherwise)
{
  for (unsigned i = 0, n_seen = 0; i < draft->origin->lexemes->len; i++)
    if (is_number (draft->origin, i) && read_number (draft, i).suffix
	&& next_random (state) % ++n_seen == 0)
      otherwise = read_number (draft, i).value;
  return otherwise;
}

static uint64_t
pick_value (const struct draft *draft, uint64_t old, uint64_t roll)
{
  static const unsigned widths[] = { 3, 4, 5, 6, 7, 8, 15, 16, 31, 32, 63 };
  uint64_t step = next_random (&roll) % 3 - 1;
  const uint64_t choices[] = {
    old + 1,
    old + 1,
    old + 1,
    old - 1,
    old - 1,
    old - 1,
    old + 2,
    old - 2,
    old * 2,
    old * 2 + 1,
    old * 2 - 1,
    old / 2,
    -old,
    ~old,
    0,
    1,
    UINT64_MAX,
    next_random (&roll) % 10,
    next_random (&roll) % 70,
    old ^ UINT64_C (1) << next_random (&roll) % 8,
    old + (UINT64_C (1) << (8 << next_random (&roll) % 3)),
    pick_neighbour (draft, &roll, old) + step,
    (UINT64_C (1) << widths[next_random (&roll) % G_N_ELEMENTS (widths)])
      + step,
    (UINT64_C (1) << widths[next_random (&roll) % G_N_ELEMENTS (widths)]) - 1,
  };
  return choices[next_random (&roll) % G_N_ELEMENTS (choices)];
}

static void
change_one (struct draft *draft, unsigned at, uint64_t roll)
{
  struct number number = read_number (draft, at);
  const char *text = lexeme_at (draft->origin, at)->text;
  if (!number.suffix)
    draft_set (
      draft, at, "(%s%s)",
      pick_word ("0.0 -0.0 1.0 -1.0 0.5 -0.5 1.5 -1.5 2.0 3.0 0.1 1e30 1e-30 "
		 "1.0/0.0 0.0/0.0",
		 roll),
      g_regex_match_simple ("[fF]$", text, 0, 0)   ? "f"
      : g_regex_match_simple ("[lL]$", text, 0, 0) ? "L"
						   : "");
  else if (roll % 16 == 0)
    {
      number.suffix
	= pick_word (*number.suffix ? " u L UL" : "u L UL", roll / 16);
      write_number (draft, at, number, number.value);
    }
  else
    write_number (draft, at, number, pick_value (draft, number.value, roll));
}

static void
change_all_alike (struct draft *draft, unsigned at, uint64_t roll)
{
  const char *old = draft->texts[at];
  change_one (draft, at, roll);
  for (unsigned i = 0; i < draft->origin->lexemes->len; i++)
    if (is_number (draft->origin, i) && g_str_equal (draft->texts[i], old))
      draft->texts[i] = draft->texts[at];
}

static void
make_variable (struct draft *draft, unsigned at, uint64_t roll)
{
  const char *name = at > draft->origin->parameters
		       ? draft_pick_parameter (draft, at, roll)
		       : NULL;
  if (name)
    draft->texts[at] = name;
}

/* Move each power of two, or neighbour of one, by some places; and each count
   of a shift with them.  */

static void
scale_all (struct draft *draft, unsigned at, uint64_t roll)
{
  static const int moves[] = { -3, -2, -1, -1, 1, 1, 2, 3, 4, 5, 12, 24, 28 };
  int move = moves[roll % G_N_ELEMENTS (moves)];
  for (at = 0; at < draft->origin->lexemes->len; at++)
    {
      struct number number = read_number (draft, at);
      if (!is_number (draft->origin, at) || !number.suffix)
	continue;
      if (lexeme_is (draft->origin, at - 1, "<< >> <<= >>="))
	{
	  write_number (draft, at, number, number.value + (uint64_t) move);
	  continue;
	}
      for (uint64_t offset = 0; number.value > 1 && offset != 2;
	   offset = offset == 0		   ? UINT64_MAX
		    : offset == UINT64_MAX ? 1
					   : 2)
	{
	  uint64_t power = number.value - offset;
	  if (power & (power - 1))
	    continue;
	  write_number (draft, at, number,
			(move < 0 ? power >> -move : power << move) + offset);
	  break;
	}
    }
}

/* Give the number AT another value, and keep the others at their distances
   from it, but perhaps for 0 and 1.  */

static void
shift_all (struct draft *draft, unsigned at, uint64_t roll)
{
  uint64_t old = read_number (draft, at).value;
  uint64_t distance = pick_value (draft, old, roll / 2) - old;
  for (unsigned i = 0; i < draft->origin->lexemes->len; i++)
    {
      struct number number = read_number (draft, i);
      if (is_number (draft->origin, i) && number.suffix
	  && (i == at || number.value > 1 || roll % 2))
	write_number (draft, i, number, number.value + distance);
    }
}

/* Negate the number AT, and each other one with even odds.  */

static void
negate_some (struct draft *draft, unsigned at, uint64_t roll)
{
  for (unsigned i = 0; i < draft->origin->lexemes->len; i++)
    {
      struct number number = read_number (draft, i);
      if (is_number (draft->origin, i) && number.suffix
	  && (i == at || next_random (&roll) % 2))
	write_number (draft, i, number, -number.value);
    }
}

void
draft_widen_numbers (struct draft *draft, unsigned from, unsigned to)
{
  const uint64_t old_sign = UINT64_C (1) << (from - 1), sign = UINT64_C (1)
							       << (to - 1);
  const uint64_t pairs[][2] = { { from, to },
				{ from - 1, to - 1 },
				{ old_sign, sign },
				{ old_sign - 1, sign - 1 },
				{ 2 * old_sign - 1, 2 * sign - 1 } };
  for (unsigned at = 0; at < draft->origin->lexemes->len; at++)
    {
      struct number number = read_number (draft, at);
      for (unsigned i = 0; i < G_N_ELEMENTS (pairs); i++)
	if (is_number (draft->origin, at) && number.suffix
	    && number.value == pairs[i][0])
	  {
	    number.is_hexadecimal |= i > 1;
	    number.value = UINT64_MAX;
	    write_number (draft, at, number, pairs[i][1]);
	    break;
	  }
    }
}

const struct change changes_of_numbers[] = {
  { 20, is_number, change_one },
  { 8, is_number, change_all_alike },
  { 5, is_number, scale_all },
  { 5, is_number, shift_all },
  { 1, is_number, make_variable },
  { 4, is_number, negate_some },
  { 0, NULL, NULL },
};
