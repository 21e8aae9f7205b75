/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One function of a developer's test, with all else there that it needs.  */

#ifndef PHIGUARD_EXCERPT_H
#define PHIGUARD_EXCERPT_H

#include <stdbool.h>
#include <glib.h>

struct test
{
  const char *path;
  bool is_cxx;
  /* From its dg-options; the last is null.  */
  char **options;
  /* The lines that include the system's headers, and its own text, with the
     macros expanded.  */
  const char *head, *text;
};

/* Many variants share a file, and each is there in two versions.  So these
   characters in their text stand for what differs.  */
#define OWN_PREFIX "\1"
#define FUNCTION_PREFIX "\2"
#define SUBJECT_NAME "\3"
#define SUBJECT_STORAGE "\4"
#define VARIABLE_STORAGE "\5"
#define MARKS "\1\2\3\4\5"

enum lexeme_kind
{
  PLAIN_WORD,
  NUMBER,
  OPERATOR,
  /* The keywords of an arithmetic type, all together, or a name for one.  */
  TYPE,
  PARAMETER,
  GLOBAL_VARIABLE,
  OTHER_LEXEME
};

struct lexeme
{
  enum lexeme_kind kind;
  /* Both are interned.  */
  const char *space, *text;
  /* For a bracket, the index of its partner; else its own.  */
  unsigned partner;
  /* It is in the body of a function; it is in an attribute or an asm.  */
  bool is_code, is_fixed;
};

/* The lexemes FIRST up to END.  */
struct range
{
  unsigned first, end;
};

struct excerpt
{
  const struct test *test;
  /* The test and the function, for a reader.  */
  const char *name;
  /* Of struct lexeme.  The function comes last.  */
  GArray *lexemes;
  /* What stands before its name; the index of the "(" after that.  */
  struct range result;
  unsigned parameters;
  /* Of struct range: the variables that it can write to, as declared.  */
  GArray *globals;
  /* Of struct range: the functions that are declared and defined nowhere.  */
  GArray *stubs;
  /* It has state, or calls functions, that the runner could not control.  */
  bool is_wild;
};

/* Add an excerpt to EXCERPTS for each function of TEST, which they keep.
   Return whether there is any.  */
bool excerpts_take (GPtrArray *excerpts, const struct test *test);

static inline const struct lexeme *
lexeme_at (const struct excerpt *excerpt, unsigned index)
{
  static const struct lexeme none = { OTHER_LEXEME, "", "", .is_fixed = true };
  return index < excerpt->lexemes->len
	   ? &g_array_index (excerpt->lexemes, struct lexeme, index)
	   : &none;
}

/* Whether TEXT is one of the WORDS, which spaces separate.  */
bool is_among (const char *text, const char *words);

/* Whether lexeme INDEX is.  There need be none such.  */
static inline bool
lexeme_is (const struct excerpt *excerpt, unsigned index, const char *words)
{
  return is_among (lexeme_at (excerpt, index)->text, words);
}

#endif
