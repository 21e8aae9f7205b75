/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to types, operators and operands: at one place, or wherever the same
   one stands.  */

#include <string.h>

#include "tools/hunt/draft.h"
#include "tools/hunt/genome.h"

#define SIGNED_TYPES "signed_char short int long_long"
#define UNSIGNED_TYPES                                                        \
  "unsigned_char unsigned_short unsigned unsigned_long_long"
#define INTEGER_TYPES SIGNED_TYPES " " UNSIGNED_TYPES
#define FLOAT_TYPES "float double long_double"

enum
{
  N_WIDTHS = 4
};

static bool
is_type (const struct excerpt *origin, unsigned at)
{
  return lexeme_at (origin, at)->kind == TYPE
	 && !lexeme_at (origin, at)->is_fixed;
}

static bool
is_float (const char *type)
{
  return strstr (type, "float") || strstr (type, "double");
}

static bool
is_unsigned (const char *type)
{
  return strstr (type, "unsigned") || strstr (type, "uint")
	 || strstr (type, "size_t");
}

/* The index of the width that TYPE seems to have, in a list of integer types.
 */

static unsigned
rank_of (const char *type)
{
  return strstr (type, "char") || strstr (type, "int8")		     ? 0
	 : strstr (type, "short") || strstr (type, "int16")	     ? 1
	 : g_regex_match_simple ("long|64|128|size|ptr", type, 0, 0) ? 3
								     : 2;
}

static const char *
integer_type (bool has_no_sign, unsigned rank)
{
  return pick_word (has_no_sign ? UNSIGNED_TYPES : SIGNED_TYPES, rank);
}

static void
change_type (struct draft *draft, unsigned at, uint64_t roll)
{
  const char *old = draft->texts[at];
  if (roll % 3 == 0 && !is_float (old))
    draft->texts[at] = integer_type (!is_unsigned (old), rank_of (old));
  else if (roll % 32 == 1)
    draft->texts[at] = draft->origin->test->is_cxx ? "bool" : "_Bool";
  else
    draft->texts[at] = pick_word (
      is_float (old) == (roll / 3 % 12 != 0) ? FLOAT_TYPES : INTEGER_TYPES,
      roll / 64);
}

/* Have the lexemes that SUIT and are spelt as AT take what MAKE does to it. */

static void
change_alike (struct draft *draft, unsigned at, uint64_t roll,
	      struct change change)
{
  const char *old = draft->texts[at];
  change.make (draft, at, roll);
  for (unsigned i = 0; i < draft->origin->lexemes->len; i++)
    if (change.suits (draft->origin, i) && g_str_equal (draft->texts[i], old))
      draft->texts[i] = draft->texts[at];
}

static void
change_types_alike (struct draft *draft, unsigned at, uint64_t roll)
{
  change_alike (draft, at, roll, (struct change){ 0, is_type, change_type });
}

/* Give all the integers as wide as the type AT another width, and perhaps the
   numbers that go with it.  */

static void
change_width (struct draft *draft, unsigned at, uint64_t roll)
{
  unsigned old = rank_of (draft->texts[at]);
  unsigned rank = (old + 1 + roll % (N_WIDTHS - 1)) % N_WIDTHS;
  for (unsigned i = 0; i < draft->origin->lexemes->len; i++)
    if (is_type (draft->origin, i) && !is_float (draft->texts[i])
	&& rank_of (draft->texts[i]) == old
	&& !strchr (draft->texts[i], *OWN_PREFIX))
      draft->texts[i] = integer_type (is_unsigned (draft->texts[i]), rank);
  if (roll / N_WIDTHS % 2)
    draft_widen_numbers (draft, 8U << old, 8U << rank);
}

/* The operators that may stand for the one AT, or null.  */

static const char *
peers_of (const struct excerpt *origin, unsigned at)
{
  static const char *const binary[][2] = {
    { "< <=", "< <= < <= > >= == !=" },
    { "> >=", "> >= > >= < <= == !=" },
    { "== !=", "== != == != < <= > >=" },
    { "+ -", "+ - + - | ^ & *" },
    { "& | ^", "& | ^ & | ^ + -" },
    { "* / %", "* / % / % + &" },
    { "<< >>", "<< >> << >> * /" },
    { "&& ||", "&& || & |" },
    { "+= -= &= |= ^=", "+= -= &= |= ^=" },
    { "<<= >>= *= /= %=", "<<= >>= *= /= %=" },
  };
  if (!is_open_code (origin, at) || lexeme_at (origin, at)->kind != OPERATOR)
    return NULL;
  if (lexeme_is (origin, at, "++ --"))
    return "++ --";
  if (!ends_operand (origin, at - 1))
    return lexeme_is (origin, at, "- ~ !") ? "- ~ ! +" : NULL;
  for (unsigned i = 0; i < G_N_ELEMENTS (binary); i++)
    if (lexeme_is (origin, at, binary[i][0]))
      return binary[i][1];
  return NULL;
}

static bool
is_operator (const struct excerpt *origin, unsigned at)
{
  return peers_of (origin, at);
}

static void
change_operator (struct draft *draft, unsigned at, uint64_t roll)
{
  const char *peer;
  do
    peer = pick_word (peers_of (draft->origin, at), next_random (&roll));
  while (peer == lexeme_at (draft->origin, at)->text);
  /* With none, it might run into an operator beside it.  */
  const char *space
    = *lexeme_at (draft->origin, at + 1)->space
	  || lexeme_at (draft->origin, at + 1)->kind != OPERATOR
	? ""
	: " ";
  draft_set (draft, at, "%s%s", peer, space);
}

static void
change_operators_alike (struct draft *draft, unsigned at, uint64_t roll)
{
  change_alike (draft, at, roll,
		(struct change){ 0, is_operator, change_operator });
}

/* Whether lexeme AT is a variable that is only read.  */

static bool
is_operand (const struct excerpt *origin, unsigned at)
{
  enum lexeme_kind kind = lexeme_at (origin, at)->kind;
  bool is_address
    = lexeme_is (origin, at - 1, "&") && !ends_operand (origin, at - 2);
  return is_open_code (origin, at) && !is_address
	 && (kind == PARAMETER || kind == GLOBAL_VARIABLE
	     || kind == PLAIN_WORD)
	 && (lexeme_at (origin, at - 1)->kind == OPERATOR
	     || lexeme_is (origin, at - 1, "( ) [ , return"))
	 && !lexeme_is (origin, at - 1, ". -> :: ++ --")
	 && (lexeme_at (origin, at + 1)->kind == OPERATOR
	     || lexeme_is (origin, at + 1, ") ] , ;")
	     || (kind == PARAMETER && lexeme_is (origin, at + 1, "[")))
	 && !lexeme_is (origin, at, "return break continue void")
	 && !lexeme_is (origin, at + 1,
			"= += -= *= /= %= &= |= ^= <<= >>= ++ -- :: .");
}

/* The parameter that ROLL picks of the helper whose body has lexeme AT, or
   null.  */

static const char *
pick_parameter_of_helper (const struct excerpt *origin, unsigned at,
			  uint64_t roll)
{
  while (lexeme_at (origin, at)->is_code
	 || lexeme_is (origin, at, "const noexcept"))
    at--;
  const char *name = NULL;
  for (unsigned i = lexeme_at (origin, at)->partner, n_seen = 0; i < at; i++)
    if (lexeme_at (origin, i)->kind == PLAIN_WORD
	&& lexeme_is (origin, i + 1, ", )")
	&& next_random (&roll) % ++n_seen == 0)
      name = lexeme_at (origin, i)->text;
  return name;
}

/* Only a parameter takes its place, since a variable may not be set yet.  */

static void
replace_operand (struct draft *draft, unsigned at, uint64_t roll)
{
  const char *name = at > draft->origin->parameters
		       ? draft_pick_parameter (draft, at, roll)
		       : pick_parameter_of_helper (draft->origin, at, roll);
  if (name)
    draft->texts[at] = name;
}

static void
wrap_operand (struct draft *draft, unsigned at, uint64_t roll)
{
  static const char *const wrappers[][2] = {
    { "-", "" },    { "~", "" },	 { "", " + 1" },
    { "", " - 1" }, { "trace++, ", "" },
  };
  const char *const *wrapper = wrappers[roll / 2 % G_N_ELEMENTS (wrappers)];
  if (roll % 2)
    draft_set (draft, at, "((%s) %s)", pick_word (INTEGER_TYPES, roll / 2),
	       draft->texts[at]);
  else
    draft_set (draft, at, "(%s%s%s)", wrapper[0], draft->texts[at],
	       wrapper[1]);
}

static bool
is_parameter_read (const struct excerpt *origin, unsigned at)
{
  return lexeme_at (origin, at)->kind == PARAMETER && is_operand (origin, at);
}

/* Narrow the parameter AT as the function starts, since a fold may ask for a
   range, or keep one.  */

static void
bound_parameter (struct draft *draft, unsigned at, uint64_t roll)
{
  static const char *const bounds[]
    = { "&= 1",	 "&= 15", "&= 255", "&= 0xffff",
	">>= 1", ">>= 8", "%= 100", "|= 1" };
  const struct excerpt *origin = draft->origin;
  unsigned brace = lexeme_at (origin, origin->lexemes->len - 1)->partner;
  draft_set (draft, brace, "%s %s %s;", draft->texts[brace],
	     lexeme_at (origin, at)->text,
	     bounds[roll % G_N_ELEMENTS (bounds)]);
}

const struct change changes_of_words[] = {
  { 8, is_type, change_type },
  { 8, is_type, change_types_alike },
  { 8, is_type, change_width },
  { 16, is_operator, change_operator },
  { 2, is_operator, change_operators_alike },
  { 8, is_operand, replace_operand },
  { 6, is_operand, wrap_operand },
  { 5, is_parameter_read, bound_parameter },
  { 0, NULL, NULL },
};
