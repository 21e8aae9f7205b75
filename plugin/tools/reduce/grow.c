/* SPDX-License-Identifier: GPL-3.0-or-later */
/* By name, a little of the C++ library mentions most of it, and that is slow
   to compile.  So functions and members start out banned, and come back only
   when an error asks for them.  Once the text compiles, it gets more bodies
   and more users, until it has the finding.  */

#include "tools/reduce/grow.h"

#include <string.h>

#define QUOTED "(?:'|\xe2\x80\x98)([^'\n\xe2]*)(?:'|\xe2\x80\x99)"
#define ERROR ":\\d+:\\d+: (?:fatal )?error: "

#define MISSING_NAMES                                                         \
  "(?|" ERROR QUOTED                                                          \
  " (?:was not decl|does not name|has not been|is not a|in |undecl)"          \
  "|(?:named|type name|declaration of function|no match for|arguments "       \
  "to) " QUOTED ")"
#define FIRST_ERROR "(?s)^.*?" ERROR "([^\n]*)"
#define FIRST_ERROR_AND_LINE "(?s)^.*?" ERROR "([^\n]*\n[^\n]*)"

/* What can be done for a piece that an error names, the mildest first.  */
enum remedy
{
  UNBAN,
  UNBAN_MEMBERS,
  FORCE
};

/* The first group of a pattern has the words to apply the remedy to.  Each is
   used only if those before it change nothing.  */
static const struct
{
  const char *pattern;
  enum remedy remedy;
} answers[] = {
  { MISSING_NAMES, UNBAN },
  { FIRST_ERROR, UNBAN },
  { FIRST_ERROR_AND_LINE, UNBAN },
  { FIRST_ERROR, UNBAN_MEMBERS },
  { ERROR "([^\n]*\n[^\n]*)", UNBAN },
  { MISSING_NAMES, FORCE },
  { "([^\n]+)", UNBAN_MEMBERS },
  { FIRST_ERROR, FORCE },
};

enum
{
  MAX_ROUNDS = 500
};

static bool
is_named (const struct piece *piece)
{
  return piece->scope != NAMESPACE
	 && (piece->declaration.names->len || piece->declaration.is_function);
}

static bool
declares_any (const struct piece *piece, GHashTable *words)
{
  const GArray *names = piece->declaration.names;
  for (unsigned i = 0; i < names->len; i++)
    if (has_word (words, g_array_index (names, GQuark, i)))
      return true;
  return !names->len
	 && has_word (words, g_quark_from_static_string ("operator"));
}

/* The set of words in what PATTERN picks from MESSAGES.  */

static GHashTable *
pick_words (const char *pattern, const char *messages)
{
  GHashTable *words = g_hash_table_new (NULL, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  for (g_regex_match (regex, messages, 0, &match);
       g_match_info_matches (match); g_match_info_next (match, NULL))
    {
      g_autofree char *text = g_match_info_fetch (match, 1);
      g_strcanon (text, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "_$", ' ');
      g_autofree struct token *tokens = tokenize (text);
      for (const struct token *token = tokens; token->kind != END; token++)
	add_word (words, token->word);
    }
  return words;
}

static char *
current_text (const struct cutter *cutter)
{
  struct selection selection = select_pieces (&cutter->outline, cutter->words);
  g_ptr_array_unref (selection.pieces);
  return selection.text;
}

static void
apply (enum remedy remedy, struct piece *piece)
{
  piece->is_banned = false;
  if (remedy == UNBAN_MEMBERS && piece->is_live)
    for (unsigned i = 0; i < piece->children->len; i++)
      {
	struct piece *member = piece->children->pdata[i];
	member->is_banned &= member->declaration.is_weightless;
      }
  if (remedy == FORCE
      && (piece->parent->is_live || piece->parent->scope == NAMESPACE))
    {
      piece->is_root = true;
      piece->is_gutted &= !piece->is_live;
    }
}

/* Bring back what MESSAGES ask for.  Return whether that changes TEXT.  */

static bool
answer_errors (struct cutter *cutter, const char *messages, const char *text)
{
  for (unsigned i = 0; i < G_N_ELEMENTS (answers); i++)
    {
      g_autoptr (GHashTable) words = pick_words (answers[i].pattern, messages);
      for (unsigned j = 0; j < cutter->outline.pieces->len; j++)
	{
	  struct piece *piece = cutter->outline.pieces->pdata[j];
	  if (is_named (piece) && declares_any (piece, words))
	    apply (answers[i].remedy, piece);
	}
      g_autofree char *changed = current_text (cutter);
      if (!g_str_equal (changed, text))
	return true;
    }
  return false;
}

/* Give the functions that are only declared their bodies.  A member that is
   defined outside its class goes by the name of its declaration.  */

static void
add_bodies (struct cutter *cutter)
{
  const GPtrArray *pieces = cutter->outline.pieces;
  g_autoptr (GHashTable) declared = g_hash_table_new (NULL, NULL);
  for (unsigned i = 0; i < pieces->len; i++)
    {
      struct piece *piece = pieces->pdata[i];
      const GArray *names = piece->declaration.names;
      if (piece->is_live && !piece->brace && piece->declaration.is_function
	  && names->len)
	add_word (declared, g_array_index (names, GQuark, 0));
      if (piece->is_live
	  || (piece->parent->is_live && piece->parent->scope == BLOCK)
	  || (piece->declaration.owner && declares_any (piece, declared)))
	piece->is_gutted = piece->is_banned = false;
    }
}

static bool
mentions_any (const struct piece *piece, GHashTable *words)
{
  for (const struct token *token = piece->first; token < piece->end; token++)
    if (has_word (words, token->word))
      return true;
  return false;
}

/* Make a root of the last declaration that mentions one of NAMES, and add its
   own to those.  Of its statements, only those that do are sure to be needed.
 */

static void
add_user (struct cutter *cutter, GHashTable *names)
{
  struct piece *user = NULL;
  for (unsigned i = cutter->outline.pieces->len; !user && i-- > 0;)
    {
      struct piece *piece = cutter->outline.pieces->pdata[i];
      if (!piece->is_root && is_named (piece) && piece->scope != CLASS
	  && piece->parent->scope != BLOCK && mentions_any (piece, names))
	user = piece;
    }
  if (!user)
    return;
  user->is_root = true;
  for (struct piece *piece = user; piece; piece = piece->parent)
    piece->is_banned = piece->is_gutted = false;
  for (unsigned i = 0; i < user->children->len; i++)
    {
      struct piece *statement = user->children->pdata[i];
      statement->is_banned = !token_is (statement->first, "return")
			     && !mentions_any (statement, names);
    }
  if (user->declaration.names->len)
    add_word (names, g_array_index (user->declaration.names, GQuark, 0));
}

static bool
grow (struct cutter *cutter)
{
  g_autoptr (GHashTable) names = g_hash_table_new (NULL, NULL);
  add_word (names, g_quark_from_string (cutter->words[0]));
  for (unsigned round = 0, n_compiled = 0; !try_marks (cutter); round++)
    {
      if (round == MAX_ROUNDS || reduction_is_over (cutter->reduction))
	return false;
      g_autofree char *messages = g_strdup (cutter->reduction->judge.messages);
      g_autofree char *text = current_text (cutter);
      if (g_regex_match_simple (ERROR, messages, G_REGEX_RAW, 0))
	{
	  if (!answer_errors (cutter, messages, text))
	    return false;
	  continue;
	}
      /* Bodies and users take turns, unless one has no more to give.  */
      bool has_grown = false;
      for (unsigned turn = 0; turn < 2 && !has_grown; turn++)
	{
	  if (n_compiled++ % 2)
	    add_user (cutter, names);
	  else
	    add_bodies (cutter);
	  g_autofree char *longer = current_text (cutter);
	  has_grown = !g_str_equal (longer, text);
	}
      if (!has_grown)
	return false;
    }
  return true;
}

bool
grow_from_roots (struct cutter *cutter)
{
  const GPtrArray *pieces = cutter->outline.pieces;
  g_autoptr (GHashTable) roots = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) given = g_hash_table_new (NULL, NULL);
  add_word (given, g_quark_from_string (cutter->words[0]));
  add_word (given, g_quark_from_string (cutter->words[1]));
  for (unsigned i = 0; i < pieces->len; i++)
    {
      struct piece *piece = pieces->pdata[i];
      if (piece->is_root)
	g_hash_table_add (roots, piece);
      if (piece->is_root || declares_any (piece, given))
	continue;
      piece->is_banned
	= is_named (piece) && piece->parent->scope != BLOCK
	  && (piece->parent->scope == CLASS || piece->declaration.is_function);
      piece->is_gutted = can_do_without_body (piece);
    }

  cutter->reduction->judge.wants_errors = true;
  bool has_finding = grow (cutter);
  cutter->reduction->judge.wants_errors = false;
  for (unsigned i = 0; !has_finding && i < pieces->len; i++)
    {
      struct piece *piece = pieces->pdata[i];
      piece->is_root = g_hash_table_contains (roots, piece);
      piece->is_banned = piece->is_gutted = false;
    }
  return has_finding;
}
