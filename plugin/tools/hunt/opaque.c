/* SPDX-License-Identifier: GPL-3.0-or-later */
/* GCC folds even at -O0, and not only by match.pd: under -fwrapv it takes
   "abs (x) <= 0" for "x == 0".  Few such rules apply without a constant.  */

#include "tools/hunt/opaque.h"

#include <string.h>

#include "tools/syntax/tokens.h"

#define OPERATORS "+ - * / % & | ^ << < <= >"

/* Whether TOKEN is a number that need not be a constant, nor have its own
   type. A 0 beside "==" may be a null pointer.  */

static bool
can_hide (const struct token *token)
{
  if (token->kind != LITERAL || !g_ascii_isdigit (*token->start)
      || strchr ("bBiIjJ", token->end[-1])
      || (token_is (token - 1, "< ,") && token_is (token + 1, "> ,")))
    return false;
  const bool is_zero = token_is (token, "0");
  return token_is (token - 1, OPERATORS) || token_is (token + 1, OPERATORS)
	 || (token_is (token - 1, "=") && token_is (token - 2, ">"))
	 || (!is_zero
	     && (token_is (token - 1, "== !=")
		 || token_is (token + 1, "== !=")));
}

/* The last token of what starts with TOKEN and must stay constant; or TOKEN.
 */

static const struct token *
skip_constant_context (const struct token *token)
{
  if (token_is (token, "["))
    return token->closer;
  if (token_is (
	token,
	"__attribute__ _BitInt asm __asm__ static_assert _Static_assert"))
    return token[1].closer;
  if (token_is (token, "case static constexpr enum typedef"))
    for (const char *last = token_is (token, "case") ? ":" : ";";
	 token->kind != END && !token_is (token, last);)
      token = token_after (token);
  return token;
}

char *
opaque_text (const char *text)
{
  g_autofree struct token *tokens = tokenize (text);
  GString *out = g_string_new (NULL);
  const struct token *code_end = tokens;
  for (const struct token *token = tokens; token->kind != END; token++)
    if (token >= code_end)
      {
	if (token_is (token, "constexpr"))
	  while (token[1].kind != END && !token_is (token, "} ;"))
	    token = (token + 1)->closer;
	else if (token > tokens && token_is (token, "{")
		 && token_is (token - 1, ")"))
	  code_end = token->closer;
      }
    else if (can_hide (token))
      {
	g_string_append_printf (
	  out, "%.*s(%.*s + phiguard_zero)", (int) (token->start - text), text,
	  (int) (token->end - token->start), token->start);
	text = token->end;
      }
    else
      {
	token = skip_constant_context (token);
	token -= token->kind == END;
      }
  return g_string_free (g_string_append (out, text), false);
}
