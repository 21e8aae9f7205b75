/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the kinds of change share.  */

#include "tools/hunt/draft.h"

#include <string.h>

void
draft_set (struct draft *draft, unsigned at, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  draft->texts[at] = g_string_chunk_insert (draft->strings, text);
}

const char *
pick_word (const char *words, uint64_t roll)
{
  g_auto (GStrv) list = g_strsplit (words, " ", 0);
  char *word = list[roll % g_strv_length (list)];
  /* Only one between letters is a space, so that __int128 can be spelt.  */
  for (char *c = word + 1; *word && *c; c++)
    if (*c == '_' && g_ascii_isalpha (c[-1]) && *word != '_')
      *c = ' ';
  return g_intern_string (word);
}

bool
next_parameter (const struct excerpt *origin, struct range *range)
{
  unsigned close = lexeme_at (origin, origin->parameters)->partner;
  range->first = range->end ? range->end + 1 : origin->parameters + 1;
  for (range->end = range->first;
       range->end < close && !lexeme_is (origin, range->end, ",");)
    range->end = MAX (range->end, lexeme_at (origin, range->end)->partner) + 1;
  return range->first < close
	 && !(range->first + 1 == close
	      && lexeme_is (origin, range->first, "void"));
}

unsigned
find_lexeme (const struct excerpt *origin, struct range range,
	     enum lexeme_kind kind)
{
  while (range.first < range.end
	 && lexeme_at (origin, range.first)->kind != kind)
    range.first++;
  return range.first;
}

static bool
declares_pointer (const struct excerpt *origin, struct range range)
{
  for (unsigned i = range.first; i < range.end; i++)
    if (lexeme_is (origin, i, "* ["))
      return true;
  return false;
}

const char *
draft_pick_parameter (struct draft *draft, unsigned at, uint64_t roll)
{
  const struct excerpt *origin = draft->origin;
  const char *own = lexeme_at (origin, at)->text;
  g_autoptr (GArray) alike = g_array_new (false, false, sizeof (struct range));
  struct range model = { 0 };
  for (struct range range = { 0 }; next_parameter (origin, &range);)
    if (lexeme_at (origin, find_lexeme (origin, range, PARAMETER))->text
	== own)
      model = range;
  bool wants_pointer = declares_pointer (origin, model);
  for (struct range range = { 0 }; next_parameter (origin, &range);)
    if (find_lexeme (origin, range, PARAMETER) < range.end
	&& declares_pointer (origin, range) == wants_pointer)
      g_array_append_val (alike, range);
  if (!alike->len)
    return NULL;
  struct range picked
    = g_array_index (alike, struct range, roll / 2 % alike->len);
  const char *name
    = lexeme_at (origin, find_lexeme (origin, picked, PARAMETER))->text;
  if (roll % 2 && name != own)
    return name;
  draft->model = model.end ? model : picked;
  return ADDED_PARAMETER;
}

bool
ends_operand (const struct excerpt *origin, unsigned at)
{
  const struct lexeme *last = lexeme_at (origin, at);
  if (lexeme_is (origin, at, ")"))
    return !lexeme_is (origin, last->partner - 1, "if while for switch")
	   && !(last->partner + 2 == at
		&& lexeme_at (origin, at - 1)->kind == TYPE
		&& !lexeme_is (origin, last->partner - 1, "sizeof"));
  return last->kind == NUMBER || last->kind == PARAMETER
	 || last->kind == GLOBAL_VARIABLE || lexeme_is (origin, at, "] ++ --")
	 || g_str_has_suffix (last->text, "'")
	 || (last->kind == PLAIN_WORD
	     && !is_among (last->text, "return else case do void const"));
}
