/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes of order: of operands, arms and statements.  */

#include "tools/hunt/draft.h"

/* The binary operators, from the loosest.  */
static const char *const levels[] = {
  ",",	   "= += -= *= /= %= &= |= ^= <<= >>=",
  "? :",   "||",
  "&&",	   "|",
  "^",	   "&",
  "== !=", "< <= > >=",
  "<=>",   "<< >>",
  "+ -",   "* / %",
};

enum
{
  OF_COMMA = 1,
  OF_ASSIGNMENT,
  OF_CHOICE,
  NO_OPERATOR = 100
};

/* How tightly lexeme AT binds; 0 if it ends an expression.  */

static unsigned
level_of (const struct excerpt *origin, unsigned at)
{
  if (!lexeme_at (origin, at)->is_code
      || lexeme_is (origin, at, "; { } return else case do"))
    return 0;
  for (unsigned i = 0; i < G_N_ELEMENTS (levels); i++)
    if (lexeme_is (origin, at, levels[i]) && ends_operand (origin, at - 1))
      return i + 1;
  return NO_OPERATOR;
}

/* Where the operand starts that ends before AT, and has no operator looser
   than LEVEL.  */

static unsigned
start_of_operand (const struct excerpt *origin, unsigned at, unsigned level)
{
  while (level_of (origin, at - 1) >= level
	 && !lexeme_is (origin, at - 1, "( [")
	 && !lexeme_is (origin, lexeme_at (origin, at - 1)->partner - 1,
			"if while for switch"))
    at = lexeme_at (origin, at - 1)->partner;
  return at;
}

/* Where the one ends that starts after AT, and has only tighter ones.  */

static unsigned
end_of_operand (const struct excerpt *origin, unsigned at, unsigned level)
{
  for (at++; level_of (origin, at) > level && !lexeme_is (origin, at, ") ]");)
    at = lexeme_at (origin, at)->partner + 1;
  return at;
}

static void
exchange (struct draft *draft, struct range first, struct range second,
	  bool are_operands)
{
  if (first.first < first.end && second.first < second.end)
    draft->exchanges[first.first]
      = (struct exchange){ first.end, second, are_operands };
}

static bool
is_binary (const struct excerpt *origin, unsigned at)
{
  unsigned level = level_of (origin, at);
  return is_open_code (origin, at) && level != NO_OPERATOR
	 && (level > OF_CHOICE || level == OF_COMMA);
}

static void
swap_operands (struct draft *draft, unsigned at, uint64_t roll)
{
  const struct excerpt *origin = draft->origin;
  unsigned level = level_of (origin, at);
  exchange (draft,
	    (struct range){
	      start_of_operand (origin, at, level + (level == OF_COMMA)), at },
	    (struct range){ at + 1, end_of_operand (origin, at, level) },
	    true);
  /* The comparison may say what it did, the other way round.  */
  if (roll % 2 && lexeme_is (origin, at, "< <= > >="))
    draft_set (draft, at, "%c%s", *draft->texts[at] == '<' ? '>' : '<',
	       lexeme_at (origin, at)->text + 1);
}

static void
negate (struct draft *draft, struct range condition)
{
  draft_set (draft, condition.first, "!(%s", draft->texts[condition.first]);
  draft_set (draft, condition.end - 1, "%s)", draft->texts[condition.end - 1]);
}

static bool
is_choice (const struct excerpt *origin, unsigned at)
{
  return is_open_code (origin, at) && lexeme_is (origin, at, "?");
}

/* Where the arm of a "?:" ends that starts after AT.  */

static unsigned
end_of_arm (const struct excerpt *origin, unsigned at)
{
  at = end_of_operand (origin, at, OF_CHOICE);
  return lexeme_is (origin, at, "?")
	   ? end_of_arm (origin, end_of_arm (origin, at))
	   : at;
}

static void
swap_arms (struct draft *draft, unsigned at, uint64_t roll)
{
  const struct excerpt *origin = draft->origin;
  unsigned colon = end_of_arm (origin, at);
  unsigned start = start_of_operand (origin, at, OF_CHOICE + 1);
  exchange (draft, (struct range){ at + 1, colon },
	    (struct range){ colon + 1, end_of_arm (origin, colon) }, true);
  if (roll % 3 == 0 && start < at)
    negate (draft, (struct range){ start, at });
}

static bool
is_if (const struct excerpt *origin, unsigned at)
{
  return is_open_code (origin, at) && lexeme_is (origin, at, "if")
	 && lexeme_is (origin, at + 1, "(");
}

static void
negate_if (struct draft *draft, unsigned at, uint64_t roll)
{
  (void) roll;
  negate (draft, (struct range){ at + 2,
				 lexeme_at (draft->origin, at + 1)->partner });
}

/* The end of the simple statement that starts AT, or 0.  */

static unsigned
end_of_statement (const struct excerpt *origin, unsigned at)
{
  if (lexeme_is (
	origin, at,
	"if for while do switch else return goto break continue case default"))
    return 0;
  while (is_open_code (origin, at) && !lexeme_is (origin, at, "; { } :"))
    at = MAX (at, lexeme_at (origin, at)->partner) + 1;
  return lexeme_is (origin, at, ";") ? at + 1 : 0;
}

/* Whether a statement starts AT that sets no local variable, and another
   follows.  */

static bool
is_movable (const struct excerpt *origin, unsigned at)
{
  return lexeme_is (origin, at - 1, "; { }")
	 && (lexeme_at (origin, at)->kind == GLOBAL_VARIABLE
	     || lexeme_is (origin, at, "*")
	     || lexeme_is (origin, at + 1, "[ -> ("))
	 && end_of_statement (origin, at)
	 && end_of_statement (origin, end_of_statement (origin, at));
}

static void
swap_statements (struct draft *draft, unsigned at, uint64_t roll)
{
  (void) roll;
  unsigned middle = end_of_statement (draft->origin, at);
  exchange (draft, (struct range){ at, middle },
	    (struct range){ middle, end_of_statement (draft->origin, middle) },
	    false);
}

const struct change changes_of_order[] = {
  { 8, is_binary, swap_operands },
  { 4, is_choice, swap_arms },
  { 3, is_if, negate_if },
  { 2, is_movable, swap_statements },
  { 0, NULL, NULL },
};
