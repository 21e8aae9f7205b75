/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A piece ends at a semicolon, or at the brace that closes a function, a
   namespace or a compound statement.  */

#include "tools/syntax/outline.h"

enum
{
  /* Deeper braces are left whole, so that the stack is bounded.  */
  MAX_DEPTH = 200
};

/* What BRACE opens, in a piece of PARENT that starts with FIRST.  */

static enum scope
classify (const struct piece *parent, const struct token *first,
	  const struct token *brace)
{
  if (token_is (first + token_is (first, "inline"), "namespace")
      || (brace == first + 2 && token_is (first, "extern")
	  && first[1].kind == LITERAL))
    return NAMESPACE;
  if (parent->scope == BLOCK
      && (brace == first || token_is (brace - 1, ") : else do try")))
    return BLOCK;
  struct declaration head = declaration_read (first, brace);
  declaration_clear (&head);
  if (head.is_function)
    return head.initialisers && !token_is (brace - 1, ") } .") ? NO_SCOPE
							       : BLOCK;
  return head.has_class_key && !head.has_initialiser && !head.is_enumeration
	   ? CLASS
	   : NO_SCOPE;
}

/* Find the braces and the end of PIECE, which is before LIMIT.  */

static void
delimit (struct piece *piece, const struct token *limit)
{
  const struct token *token = piece->first;
  if (token->kind == DIRECTIVE
      || (token_is (token, "public protected private")
	  && token_is (token + 1, ":")))
    {
      piece->end = token + 1 + (token->kind != DIRECTIVE);
      return;
    }
  for (bool is_last = false; !is_last && token < limit;
       token = token_after (token))
    {
      is_last = token_is (token, ";");
      if (piece->brace || !token_is (token, "{") || token->closer->kind == END)
	continue;
      piece->scope = classify (piece->parent, piece->first, token);
      piece->brace = piece->scope == NO_SCOPE ? NULL : token;
      is_last = piece->brace && piece->scope != CLASS
		&& !token_is (piece->first, "do");
    }
  piece->end = MIN (token, limit);
}

static void
add_children (struct outline *outline, struct piece *parent,
	      const struct token *token, const struct token *limit,
	      unsigned depth)
{
  while (token < limit)
    {
      struct piece *piece = g_new0 (struct piece, 1);
      *piece = (struct piece){ .first = token,
			       .parent = parent,
			       .children = g_ptr_array_new () };
      g_ptr_array_add (parent->children, piece);
      g_ptr_array_add (outline->pieces, piece);
      delimit (piece, limit);
      piece->declaration = declaration_read (
	token, token_is (token, "public protected private")
		   || (parent->scope == BLOCK && piece->brace)
		 ? token
	       : piece->scope == NAMESPACE ? piece->brace
					   : piece->end);
      if (depth == MAX_DEPTH)
	{
	  piece->brace = NULL;
	  piece->scope = NO_SCOPE;
	}
      if (piece->brace)
	add_children (outline, piece, piece->brace + 1, piece->brace->closer,
		      depth + 1);
      token = piece->end;
    }
}

static void
free_piece (void *data)
{
  struct piece *piece = data;
  g_ptr_array_unref (piece->children);
  declaration_clear (&piece->declaration);
  g_free (piece);
}

struct outline
outline_new (const char *text)
{
  struct outline outline = { tokenize (text), g_new0 (struct piece, 1),
			     g_ptr_array_new_with_free_func (free_piece) };
  const struct token *end = outline.tokens;
  while (end->kind != END)
    end++;
  *outline.top = (struct piece){ .scope = NAMESPACE,
				 .children = g_ptr_array_new (),
				 .declaration = declaration_read (end, end),
				 .is_live = true };
  add_children (&outline, outline.top, outline.tokens, end, 0);
  return outline;
}

void
outline_clear (struct outline *outline)
{
  free_piece (outline->top);
  g_ptr_array_unref (outline->pieces);
  g_free (outline->tokens);
}
