/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The tokens of preprocessed C or C++.  */

#ifndef PHIGUARD_TOKENS_H
#define PHIGUARD_TOKENS_H

#include <stdbool.h>
#include <glib.h>

enum token_kind
{
  WORD,
  LITERAL,
  PUNCTUATOR,
  /* A whole line that starts with "#".  */
  DIRECTIVE,
  END
};

struct token
{
  enum token_kind kind;
  const char *start, *end;
  /* Not 0 for a word: its spelling.  */
  GQuark word;
  /* For an opening bracket, its partner or the END; else itself.  */
  const struct token *closer;
};

/* The tokens of TEXT, which they point into, and an END.  The caller frees
   the array.  */
struct token *tokenize (const char *text);

/* Whether TOKEN is spelt as one of the WORDS, which spaces separate.  */
bool token_is (const struct token *token, const char *words);

/* Sets of words.  To add one returns whether it is new.  */

static inline bool
has_word (GHashTable *set, GQuark word)
{
  return g_hash_table_contains (set, GUINT_TO_POINTER (word));
}

static inline bool
add_word (GHashTable *set, GQuark word)
{
  return g_hash_table_add (set, GUINT_TO_POINTER (word));
}

/* The token after TOKEN and whatever it encloses; or the END.  */
static inline const struct token *
token_after (const struct token *token)
{
  return token->closer + (token->closer->kind != END);
}

#endif
