/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A name is declared where the token after it says so: "(", "=", ";" and the
   like.  Attributes and the arguments of templates are passed over.  */

#include "tools/syntax/declaration.h"

#define ATTRIBUTES                                                            \
  "__attribute__ __attribute alignas _Alignas __asm__ __asm asm decltype "    \
  "__decltype __typeof__ __typeof typeof noexcept throw explicit _Atomic "    \
  "_BitInt requires"

/* The token after the angle brackets that open at TOKEN, if they do.  */

static const struct token *
skip_angles (const struct token *token, const struct token *end)
{
  for (int depth = 0; token < end && (depth || token_is (token, "<"));)
    {
      /* A comparison has space on both sides.  */
      bool is_spaced = depth && token->start[-1] == ' ' && *token->end == ' ';
      depth += (token_is (token, "<") && !is_spaced) - token_is (token, ">");
      token = token_after (token);
      if (!depth)
	break;
    }
  return token;
}

static const struct token *
skip_attributes (const struct token *token, const struct token *end)
{
  while (token < end)
    if (token_is (token, "[") && token_is (token + 1, "["))
      token = token_after (token);
    else if (token_is (token, ATTRIBUTES) && token_is (token + 1, "("))
      token = token_after (token + 1);
    else
      break;
  return token;
}

/* Note the words in the list from FIRST up to END.  */

static void
add_subjects (struct declaration *declaration, const struct token *first,
	      const struct token *end)
{
  for (bool is_default = false; first < end;)
    {
      const struct token *next = skip_angles (token_after (first), end);
      bool is_passed_over = is_default || token_is (next, "::");
      is_default
	= token_is (first, "=") || (is_default && !token_is (first, ","));
      if (first->word && !is_passed_over)
	g_array_append_val (declaration->subjects, first->word);
      first = is_passed_over ? next : token_after (first);
    }
}

static void
add_enumerators (struct declaration *declaration, const struct token *brace)
{
  for (const struct token *token = brace + 1; token < brace->closer;
       token = token_after (token))
    if (token->word && token_is (token - 1, "{ ,"))
      g_array_append_val (declaration->names, token->word);
}

static void
read_function (struct declaration *declaration, const struct token *parameters,
	       const struct token *end)
{
  declaration->is_function = true;
  declaration->is_weightless = true;
  add_subjects (declaration, parameters + 1, parameters->closer);
  for (const struct token *token = parameters; token < end;
       token = token_after (token))
    if (token_is (token, ":") && !declaration->initialisers)
      declaration->initialisers = token;
}

/* The name in a declarator such as (*const NAME), or 0.  */

static GQuark
name_in_parentheses (const struct token *open)
{
  GQuark name = 0;
  for (const struct token *token = open + 1;
       token < open->closer && !token_is (token, "( ["); token++)
    name = token->word ? token->word : name;
  return name;
}

/* Take the WORD, which NEXT follows after any template arguments.  Return
   where to go on.  */

static const struct token *
read_word (struct declaration *declaration, const struct token *word,
	   const struct token *end)
{
  const struct token *after = skip_angles (word + 1, end),
		     *next = skip_attributes (after, end);
  bool is_pointer = token_is (next, "(") && token_is (next + 1, "* & &&");
  if (token_is (next, "::"))
    declaration->owner = word->word;
  else if (is_pointer)
    g_array_append_vals (declaration->names,
			 &(GQuark){ name_in_parentheses (next) }, 1);
  else if (next >= end || token_is (next, "( [ { = , ; : final"))
    {
      if (!token_is (word, "struct class union enum"))
	g_array_append_val (declaration->names, word->word);
      if (declaration->has_class_key && declaration->names->len == 1
	  && (next >= end || token_is (next, "{ ; : final")))
	declaration->class_name = word->word;
      if (after > word + 1)
	add_subjects (declaration, word + 2, after - 1);
      if (next < end && token_is (next, "("))
	{
	  read_function (declaration, next, end);
	  return end;
	}
    }
  else
    declaration->owner = 0;
  return next;
}

static void
read_operator (struct declaration *declaration, const struct token *token,
	       const struct token *end)
{
  for (token = token_after (token + 1); token < end && !token_is (token, "(");)
    token = token_after (token);
  if (token < end)
    read_function (declaration, token, end);
}

/* The first token from TOKEN on that is one of WORDS, or END.  */

static const struct token *
skip_to (const struct token *token, const struct token *end, const char *words)
{
  while (token < end && !token_is (token, words))
    token = token->word ? skip_angles (token + 1, end) : token_after (token);
  return token;
}

struct declaration
declaration_read (const struct token *first, const struct token *end)
{
  struct declaration result
    = { .names = g_array_new (FALSE, FALSE, sizeof (GQuark)),
	.subjects = g_array_new (FALSE, FALSE, sizeof (GQuark)) };
  bool is_virtual = false;
  for (const struct token *token = first;
       (token = skip_attributes (token, end)) < end;)
    {
      is_virtual |= token_is (token, "virtual");
      result.is_weightless
	|= token_is (token, "typedef using static template friend");
      result.is_enumeration |= token_is (token, "enum");
      result.has_class_key |= token_is (token, "struct class union");
      result.has_initialiser |= token_is (token, "=");
      if (result.is_enumeration && token_is (token, "{"))
	add_enumerators (&result, token);

      if (token_is (token, "operator"))
	{
	  read_operator (&result, token, end);
	  break;
	}
      if (token_is (token, "template"))
	token = skip_angles (token + 1, end);
      else if (token_is (token, "= :"))
	token = skip_to (token, end, token_is (token, "=") ? "," : "{");
      else
	token = token->word ? read_word (&result, token, end)
			    : token_after (token);
    }
  result.is_weightless &= !is_virtual;
  return result;
}

void
declaration_clear (struct declaration *declaration)
{
  g_array_unref (declaration->names);
  g_array_unref (declaration->subjects);
}
