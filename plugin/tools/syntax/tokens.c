/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An operator that starts with ">" comes apart, since it may close the
   arguments of a template.  */

#include "tools/syntax/tokens.h"

#include <string.h>

static bool
is_in_word (char c)
{
  return g_ascii_isalnum (c) || c == '_' || c == '$' || (c & 0x80);
}

static const char *
end_of_quoted (const char *text)
{
  char quote = *text++;
  for (; *text && *text != quote && *text != '\n'; text++)
    text += *text == '\\' && text[1];
  return text + (*text == quote);
}

/* TEXT is just after the R" of a raw string.  */

static const char *
end_of_raw_string (const char *text)
{
  g_autofree char *closer
    = g_strdup_printf (")%.*s\"", (int) strcspn (text, "(\n"), text);
  const char *end = strstr (text, closer);
  return end ? end + strlen (closer) : text;
}

static struct token
read_token (const char *start)
{
  const char *end = start;
  if (!*start)
    return (struct token){ END, start, end, 0, NULL };
  if (*start == '#')
    return (struct token){ DIRECTIVE, start, strchrnul (start, '\n'), 0,
			   NULL };
  if (*start == '"' || *start == '\'')
    return (struct token){ LITERAL, start, end_of_quoted (start), 0, NULL };
  bool is_number = g_ascii_isdigit (start[*start == '.']);
  while (
    is_in_word (*end)
    || (is_number
	&& (*end == '.' || *end == '\''
	    || (*end && strchr ("+-", *end) && strchr ("eEpP", end[-1])))))
    end++;
  if (is_number)
    return (struct token){ LITERAL, start, end, 0, NULL };
  if (end > start && end[-1] == 'R' && *end == '"')
    return (struct token){ LITERAL, start, end_of_raw_string (end + 1), 0,
			   NULL };
  if (end > start)
    {
      g_autofree char *word = g_strndup (start, (size_t) (end - start));
      return (struct token){ WORD, start, end, g_quark_from_string (word),
			     NULL };
    }
  static const char longer[]
    = " <<= <=> :: -> == != <= << && || ++ -- += -= *= "
      "/= %= &= |= ^= ";
  size_t length = 3;
  for (; length > 1; length--)
    {
      char spaced[sizeof " <<= "];
      g_snprintf (spaced, sizeof spaced, " %.*s ", (int) length, start);
      if (strlen (spaced) == length + 2 && !strchr (" \n", start[length - 1])
	  && start[1] != ' ' && strstr (longer, spaced))
	break;
    }
  return (struct token){ PUNCTUATOR, start, start + length, 0, NULL };
}

struct token *
tokenize (const char *text)
{
  GArray *array = g_array_new (FALSE, FALSE, sizeof (struct token));
  for (struct token token = { WORD, .end = text }; token.kind != END;)
    {
      token = read_token (token.end + strspn (token.end, " \t\r\n\f\v"));
      g_array_append_val (array, token);
    }
  unsigned count = array->len;
  struct token *tokens = (struct token *) g_array_free (array, FALSE);
  g_autoptr (GPtrArray) open = g_ptr_array_new ();
  for (struct token *token = tokens; token < tokens + count; token++)
    {
      token->closer = token;
      if (token_is (token, "( [ {"))
	{
	  token->closer = tokens + count - 1;
	  g_ptr_array_add (open, token);
	}
      else if (open->len && token_is (token, ") ] }"))
	((struct token *) g_ptr_array_remove_index (open, open->len - 1))
	  ->closer
	  = token;
    }
  return tokens;
}

bool
token_is (const struct token *token, const char *words)
{
  size_t length = (size_t) (token->end - token->start);
  for (size_t own; (own = strcspn (words, " "));
       words += own + (words[own] == ' '))
    if (own == length && !memcmp (words, token->start, length))
      return true;
  return false;
}
