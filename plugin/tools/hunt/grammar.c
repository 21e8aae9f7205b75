/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads grammar.txt, which is built into the program.  */

#include "tools/hunt/grammar.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/embed.h"

EMBED (embedded_grammar, "hunt/grammar.txt");
#include "tools/hunt/types.h"

static struct form
parse_form (char *line)
{
  char *text;
  struct form form = { .weight = (unsigned) strtoul (line, &text, 10) };
  text = g_strchug (text);
  if (*text == '[')
    {
      g_auto (GStrv) halves = g_strsplit (text + 1, "]", 2);
      g_auto (GStrv) names = g_strsplit (halves[0], " ", 0);
      for (char **name = names; *name; name++)
	{
	  g_assert (need_named (*name));
	  form.needs |= need_named (*name);
	}
      text = g_strchug (strchr (text, ']') + 1);
    }
  form.text = g_string_new (text);
  return form;
}

static void *
parse_grammar (void *unused G_GNUC_UNUSED)
{
  GHashTable *rules = g_hash_table_new (g_str_hash, g_str_equal);
  g_auto (GStrv) lines = g_strsplit (embedded_grammar, "\n", 0);
  GArray *rule = NULL;
  for (char **line = lines; *line; line++)
    if (g_ascii_isalpha (**line))
      {
	rule = g_array_new (false, false, sizeof (struct form));
	g_hash_table_insert (rules, g_strndup (*line, strlen (*line) - 1),
			     rule);
      }
    else if (rule && g_str_has_prefix (*line, "   "))
      g_string_append_printf (
	g_array_index (rule, struct form, rule->len - 1).text, " %s",
	g_strchug (*line));
    else if (rule && **line == ' ')
      {
	struct form form = parse_form (*line);
	g_array_append_val (rule, form);
      }
  return rules;
}

const GArray *
grammar_rule (const char *name)
{
  static GOnce once = G_ONCE_INIT;
  return g_hash_table_lookup (g_once (&once, parse_grammar, NULL), name);
}
