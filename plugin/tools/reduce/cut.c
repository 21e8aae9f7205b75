/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Starts from the line and the function that the finding names, and lets
   grow.c add what they need.  If that fails, it takes all that they mention,
   and bisects for each piece that is missing and each body that must stay.
   Then pieces are banned, users first, and all that only they mention goes
   with them.  */

#include "tools/reduce/cut.h"

#include <string.h>

#include "tools/common/records.h"
#include "tools/reduce/grow.h"

enum
{
  /* A search from the start of a list grows by this factor.  */
  GALLOP = 8
};

/* The last word of the function NAME that is outside any brackets.  */

static char *
plain_name (const char *name)
{
  g_autofree struct token *tokens = tokenize (name);
  GQuark word = g_quark_from_static_string ("main");
  int depth = 0;
  for (const struct token *token = tokens;
       token->kind != END && !token_is (token, ".");
       token = token_after (token))
    {
      depth += token_is (token, "<") - token_is (token, ">");
      word = token->word && !depth ? token->word : word;
    }
  return g_strdup (g_quark_to_string (word));
}

/* Make roots of the declarations that reach LINE of TEXT.  */

static void
root_at_line (struct outline *outline, const char *text, long long line)
{
  for (; line > 1 && strchr (text, '\n'); line--)
    text = strchr (text, '\n') + 1;
  const char *end = strchrnul (text, '\n');
  for (unsigned i = 0; i < outline->pieces->len; i++)
    {
      struct piece *piece = outline->pieces->pdata[i];
      piece->is_root = piece->first->start < end && piece->end[-1].end > text;
    }
}

static void
set_marks (const GPtrArray *marks, unsigned count, bool value)
{
  for (unsigned i = 0; i < count; i++)
    *(bool *) marks->pdata[i] = value;
}

/* There is a finding if all MARKS have VALUE.  Give it to as few as will do.
   The early ones are the likeliest to be needed.  */

static void
find_needed_marks (struct cutter *cutter, const GPtrArray *marks, bool value)
{
  set_marks (marks, marks->len, !value);
  for (unsigned n_enough = marks->len;
       !try_marks (cutter) && n_enough
       && !reduction_is_over (cutter->reduction);)
    {
      for (unsigned n_too_few = 0; n_enough - n_too_few > 1;)
	{
	  unsigned count
	    = MIN ((n_too_few + n_enough) / 2, GALLOP * n_too_few + GALLOP);
	  set_marks (marks, count, value);
	  *(try_marks (cutter) ? &n_enough : &n_too_few) = count;
	  set_marks (marks, count, !value);
	}
      *(bool *) marks->pdata[--n_enough] = value;
    }
}

/* A user of the function comes late in the file.  */

static void
add_missing_roots (struct cutter *cutter)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new ();
  for (unsigned i = cutter->outline.pieces->len; i-- > 0;)
    {
      struct piece *piece = cutter->outline.pieces->pdata[i];
      if (!piece->is_root && piece->parent->scope != BLOCK)
	g_ptr_array_add (marks, &piece->is_root);
    }
  find_needed_marks (cutter, marks, true);
}

/* Most functions need only be declared, and it is their bodies that mention
   the rest of a library.  */

static void
gut_functions (struct cutter *cutter)
{
  g_autoptr (GPtrArray) marks = g_ptr_array_new ();
  for (unsigned i = 0; i < cutter->selection.pieces->len; i++)
    {
      struct piece *piece = cutter->selection.pieces->pdata[i];
      if (can_do_without_body (piece))
	g_ptr_array_add (marks, &piece->is_gutted);
    }
  find_needed_marks (cutter, marks, false);
}

/* The marks that would take something out of the selection, and are not among
   those TRIED: at most LIMIT.  */

static GPtrArray *
next_marks (const struct cutter *cutter, GHashTable *tried, unsigned limit)
{
  GPtrArray *marks = g_ptr_array_new ();
  const GPtrArray *pieces = cutter->selection.pieces;
  for (unsigned i = 0; i < pieces->len && marks->len < limit; i++)
    {
      struct piece *piece = pieces->pdata[i];
      if (!g_hash_table_contains (tried, &piece->is_banned))
	g_ptr_array_add (marks, &piece->is_banned);
      else if (has_body (piece) && !piece->declaration.owner
	       && !g_hash_table_contains (tried, &piece->is_gutted))
	g_ptr_array_add (marks, &piece->is_gutted);
    }
  return marks;
}

/* Try each mark once, and more at a time while that works.  Return whether any
   did.  */

static bool
ban_pieces (struct cutter *cutter)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);
  bool has_banned = false;
  for (unsigned limit = 1, streak = 0; !reduction_is_over (cutter->reduction);)
    {
      g_autoptr (GPtrArray) marks = next_marks (cutter, tried, limit);
      if (!marks->len)
	break;
      set_marks (marks, marks->len, true);
      bool has_worked = try_marks (cutter);
      set_marks (marks, marks->len, has_worked);
      if (!has_worked && marks->len == 1)
	g_hash_table_add (tried, marks->pdata[0]);
      has_banned |= has_worked;
      streak = has_worked ? streak + 1 : 0;
      limit = streak > 1 ? 2 * marks->len : MAX (1, marks->len / 2);
    }
  return has_banned;
}

void
cut_down (struct reduction *reduction)
{
  g_autofree char *text = g_strdup (reduction->text);
  g_autofree char *function
    = plain_name (record_text (reduction->finding, "function"));
  /* C++ uses the last three without naming them.  */
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, function,
			   reduction->judge.link ? "main" : function, "begin",
			   "end", "initializer_list", NULL);
  g_autofree struct token *driver = tokenize (reduction->judge.driver);
  for (const struct token *token = driver; token->kind != END; token++)
    if (token->word)
      g_strv_builder_add (builder, g_quark_to_string (token->word));
  g_auto (GStrv) words = g_strv_builder_end (builder);
  struct cutter cutter = { reduction,
			   outline_new (text),
			   (const char *const *) words,
			   { g_ptr_array_new (), NULL } };
  root_at_line (&cutter.outline, text,
		record_number (reduction->finding, "line") - HEADER_LINES);
  if (!grow_from_roots (&cutter))
    {
      add_missing_roots (&cutter);
      gut_functions (&cutter);
    }
  reduction_report (reduction, "the function and what it needs");
  while (ban_pieces (&cutter))
    continue;
  selection_clear (&cutter.selection);
  outline_clear (&cutter.outline);
}
