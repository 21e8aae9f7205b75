/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Cuts a test into excerpts, by the names that each function mentions.  A
   wrong guess only gives variants that do not compile.  */

#include "tools/hunt/excerpt.h"

#include <dlfcn.h>
#include <gnu/lib-names.h>
#include <string.h>

#include "tools/syntax/outline.h"

#define TYPE_WORDS                                                            \
  "int unsigned signed char short long __int128 float double _Bool bool"
#define LINKAGE_WORDS                                                         \
  "static extern inline __inline __inline__ constexpr __extension__"

enum
{
  /* A longer one is too slow to compile by the hundred.  */
  MAX_LEXEMES = 4000
};

enum meaning
{
  UNDECLARED,
  /* An excerpt has all that is in one at file scope.  */
  OWN_NAMESPACE,
  /* Of a type or a constant.  */
  OWN_NAME,
  SCALAR_TYPEDEF,
  VARIABLE,
  PROTOTYPE,
  DEFINED_FUNCTION
};

struct reader
{
  const struct test *test;
  /* The pieces at file scope; and by word, what they declare it as.  */
  GPtrArray *pieces;
  GHashTable *meanings;
  /* For the excerpt at hand.  */
  struct excerpt *excerpt;
  const struct piece *subject;
  GHashTable *parameters;
};

bool
is_among (const char *text, const char *words)
{
  return token_is (
    &(struct token){ .start = text, .end = text + strlen (text) }, words);
}

static GQuark
name_of (const struct piece *piece)
{
  const GArray *names = piece->declaration.names;
  return names->len ? g_array_index (names, GQuark, names->len - 1) : 0;
}

static bool
is_main (const struct piece *piece)
{
  return name_of (piece) == g_quark_from_string ("main");
}

/* Whether PIECE has one of WORDS outside brackets, before any body.  */

static bool
has_keyword (const struct piece *piece, const char *words)
{
  for (const struct token *token = piece->first;
       token < piece->end && !token_is (token, "{ =");
       token = token_after (token))
    if (token_is (token, words))
      return true;
  return false;
}

/* Whether PIECE only lets names be used without their namespace.  */

static bool
opens_namespace (const struct piece *piece)
{
  return token_is (piece->first, "using")
	 && has_keyword (piece, "namespace ::");
}

static bool
is_in_c_library (GQuark name)
{
  const char *text = g_quark_to_string (name);
  return g_str_has_prefix (text, "__")
	 || dlsym (dlopen (LIBM_SO, RTLD_LAZY), text);
}

static enum meaning
classify (const struct piece *piece, GQuark name)
{
  const struct declaration *declaration = &piece->declaration;
  if (has_keyword (piece, "typedef using"))
    return has_keyword (piece, TYPE_WORDS) && !has_keyword (piece, "* [ (")
	     ? SCALAR_TYPEDEF
	     : OWN_NAME;
  if (declaration->is_function && name == name_of (piece))
    return piece->brace		    ? DEFINED_FUNCTION
	   : is_in_c_library (name) ? UNDECLARED
				    : PROTOTYPE;
  return name == declaration->class_name || declaration->is_enumeration
	     || has_keyword (piece, "const constexpr template")
	   ? OWN_NAME
	   : VARIABLE;
}

static enum meaning
meaning_of (const struct reader *reader, GQuark word)
{
  return GPOINTER_TO_UINT (
    g_hash_table_lookup (reader->meanings, GUINT_TO_POINTER (word)));
}

static void
note_names (struct reader *reader, const struct piece *piece)
{
  const GArray *names = piece->declaration.names;
  /* A member that is defined outside its class is no name of the file's.  */
  for (unsigned i = 0; !piece->declaration.owner && i < names->len; i++)
    {
      GQuark name = g_array_index (names, GQuark, i);
      enum meaning meaning
	= MAX (meaning_of (reader, name), classify (piece, name));
      g_hash_table_insert (reader->meanings, GUINT_TO_POINTER (name),
			   GUINT_TO_POINTER (meaning));
    }
}

static void
collect_pieces (struct reader *reader, const struct piece *parent)
{
  for (unsigned i = 0; i < parent->children->len; i++)
    {
      struct piece *piece = parent->children->pdata[i];
      if (piece->scope == NAMESPACE)
	{
	  for (const struct token *token = piece->first + 1;
	       token < piece->brace; token++)
	    if (token->word && !token_is (token, "namespace std"))
	      g_hash_table_insert (reader->meanings,
				   GUINT_TO_POINTER (token->word),
				   GUINT_TO_POINTER (OWN_NAMESPACE));
	  collect_pieces (reader, piece);
	}
      else if (!opens_namespace (piece))
	{
	  g_ptr_array_add (reader->pieces, piece);
	  note_names (reader, piece);
	}
      else if (token_is (piece->first + 1, "std")
	       || token_is (piece->first + 2, "std"))
	g_ptr_array_add (reader->pieces, piece);
    }
}

static bool
declares_any (const struct piece *piece, GHashTable *words)
{
  const struct declaration *declaration = &piece->declaration;
  if (declaration->owner)
    return has_word (words, declaration->owner);
  for (unsigned i = 0; i < declaration->names->len; i++)
    if (has_word (words, g_array_index (declaration->names, GQuark, i)))
      return true;
  return false;
}

static void
note_words (const struct piece *piece, GHashTable *words)
{
  for (const struct token *token = piece->first; token < piece->end; token++)
    add_word (words, token->word);
}

/* Add to NEEDED, a set of pieces, all that they and the subject need.  */

static void
find_needed (const struct reader *reader, GHashTable *needed)
{
  g_autoptr (GHashTable) words = g_hash_table_new (NULL, NULL);
  note_words (reader->subject, words);
  for (unsigned i = 0; i < reader->pieces->len; i++)
    if (g_hash_table_contains (needed, reader->pieces->pdata[i]))
      note_words (reader->pieces->pdata[i], words);
  for (unsigned n_known = 0; n_known < g_hash_table_size (words);)
    {
      n_known = g_hash_table_size (words);
      for (unsigned i = reader->pieces->len; i-- > 0;)
	{
	  struct piece *piece = reader->pieces->pdata[i];
	  if (name_of (piece) != name_of (reader->subject)
	      && (opens_namespace (piece) || declares_any (piece, words))
	      && g_hash_table_add (needed, piece))
	    note_words (piece, words);
	}
    }
}

static const char *
intern (const char *prefix, const char *start, const char *end)
{
  g_autofree char *text
    = g_strdup_printf ("%s%.*s", prefix, (int) (end - start), start);
  return g_intern_string (text);
}

static void
add_lexeme (struct excerpt *excerpt, struct lexeme lexeme)
{
  lexeme.partner = excerpt->lexemes->len;
  g_array_append_val (excerpt->lexemes, lexeme);
}

static bool
is_scalar_type (const struct token *token)
{
  return token_is (token, TYPE_WORDS " size_t ptrdiff_t")
	 || (token->word
	     && g_regex_match_simple ("^u?int(\\d+|ptr|max)_t$",
				      g_quark_to_string (token->word), 0, 0));
}

static struct lexeme
read_word (const struct reader *reader, const struct token *token,
	   const struct piece *piece)
{
  const char *text = g_quark_to_string (token->word);
  /* The test's "main" and the runner have these names.  */
  g_autofree char *name
    = g_strconcat (text, is_among (text, "f result trace") ? "_" : "", NULL);
  bool is_subject = piece == reader->subject;
  enum meaning meaning = meaning_of (reader, token->word);
  if (token > piece->first + 1 && token_is (token - 1, "::")
      && token_is (token - 2, "std"))
    return (struct lexeme){ PLAIN_WORD, .text = text };
  if (is_subject && has_word (reader->parameters, token->word)
      && !token_is (token - 1, ". ->"))
    return (struct lexeme){ PARAMETER, .text = g_intern_string (name) };
  if (token->word == name_of (reader->subject))
    return (struct lexeme){ PLAIN_WORD, .text = SUBJECT_NAME };
  return (struct lexeme){
    meaning == VARIABLE ? GLOBAL_VARIABLE
    : meaning == SCALAR_TYPEDEF && token->word != name_of (piece) ? TYPE
								  : PLAIN_WORD,
    .text = intern (meaning == UNDECLARED	  ? ""
		    : meaning == DEFINED_FUNCTION ? FUNCTION_PREFIX
						  : OWN_PREFIX,
		    name, name + strlen (name))
  };
}

/* The lexeme that starts at *TOKEN, which is left at its last token.  */

static struct lexeme
read_lexeme (const struct reader *reader, const struct token **token,
	     const struct piece *piece)
{
  const struct token *first = *token;
  enum lexeme_kind kind = OTHER_LEXEME;
  if (token_is (first, "std") && token_is (first + 1, "::")
      && is_scalar_type (first + 2))
    *token += 2;
  if (is_scalar_type (*token) && !meaning_of (reader, (*token)->word))
    for (kind = TYPE; token_is (*token + 1, TYPE_WORDS);)
      ++*token;
  else if (first->word)
    return read_word (reader, first, piece);
  else if (first->kind == LITERAL && !strchr ("\"'", first->end[-1]))
    kind = NUMBER;
  else if (first->kind == PUNCTUATOR && !token_is (first, "( ) [ ] { } ; ,"))
    for (kind = OPERATOR; token_is (*token, ">")
			  && token_is (*token + 1, "> =")
			  && (*token)->end == (*token + 1)->start;)
      ++*token;
  return (struct lexeme){ kind,
			  .text = intern ("", first->start, (*token)->end) };
}

/* Whether TOKEN, outside the brackets of PIECE, only says how that is linked
   or inlined.  If so, move it to the last of what does.  */

static bool
skip_linkage (const struct token **token, bool is_function)
{
  if (token_is (*token, is_function ? LINKAGE_WORDS : "static extern"))
    *token += (*token)[1].kind == LITERAL;
  else if (is_function && token_is (*token, "__attribute__ __attribute")
	   && !token_is (*token + 3,
			 "optimize target __optimize__ __target__"))
    *token = (*token)[1].closer;
  else
    return false;
  return true;
}

/* Append the tokens of PIECE, after the MARK of its storage, if any.  */

static struct range
add_piece (struct reader *reader, const struct piece *piece, const char *mark)
{
  struct excerpt *excerpt = reader->excerpt;
  const char *space = excerpt->lexemes->len ? "\n\n" : "";
  if (mark)
    add_lexeme (excerpt, (struct lexeme){ OTHER_LEXEME, space, .text = mark });
  space = mark ? "" : space;
  struct range range = { excerpt->lexemes->len, 0 };
  const struct token *code_end = piece->first, *fixed_end = piece->first;
  for (const struct token *token = piece->first; token < piece->end; token++)
    {
      if (mark && token >= code_end
	  && skip_linkage (&token, piece->declaration.is_function))
	continue;
      if (meaning_of (reader, token->word) == OWN_NAMESPACE
	  && token_is (token + 1, "::"))
	{
	  space = space ? space : intern ("", token[-1].end, token->start);
	  token++;
	  continue;
	}
      if (token >= code_end && token_is (token, "{")
	  && token_is (token - 1, ") const noexcept"))
	code_end = token->closer + 1;
      if (token >= fixed_end
	  && token_is (token, "__attribute__ __attribute asm __asm__ __asm"))
	fixed_end = token[1 + !token_is (token + 1, "(")].closer + 1;
      excerpt->is_wild |= token < code_end && token_is (token, "static")
			  && !token_is (token + 1, "const");
      const struct token *first = token;
      struct lexeme lexeme = read_lexeme (reader, &token, piece);
      lexeme.space = space ? space : intern ("", first[-1].end, first->start);
      lexeme.is_code = first < code_end;
      /* What "main" does matters only for the templates that it asks for.  */
      lexeme.is_fixed
	= first < fixed_end || (is_main (piece) && !token_is (first - 1, "<"));
      add_lexeme (excerpt, lexeme);
      space = NULL;
    }
  range.end = excerpt->lexemes->len;
  return range;
}

static void
add_support (struct reader *reader, const struct piece *piece)
{
  struct excerpt *excerpt = reader->excerpt;
  enum meaning meaning = meaning_of (reader, name_of (piece));
  if (meaning == VARIABLE)
    {
      /* The tested version defines each, and the reference shares it.  */
      struct range range = add_piece (reader, piece, VARIABLE_STORAGE);
      g_array_append_val (excerpt->globals, range);
      return;
    }
  bool is_library = piece->declaration.is_function && meaning == UNDECLARED
		    && !piece->brace && reader->test->is_cxx;
  struct range range
    = add_piece (reader, piece, is_library ? "extern \"C\" " : NULL);
  if (meaning == PROTOTYPE)
    {
      g_array_append_val (excerpt->stubs, range);
      excerpt->is_wild
	|= has_keyword (piece, "__attribute__ __attribute _Noreturn [");
    }
}

static void
pair_brackets (struct excerpt *excerpt)
{
  g_autoptr (GArray) open = g_array_new (false, false, sizeof (unsigned));
  struct lexeme *lexemes = (struct lexeme *) excerpt->lexemes->data;
  for (unsigned i = 0; i < excerpt->lexemes->len; i++)
    if (lexeme_is (excerpt, i, "( [ {"))
      g_array_append_val (open, i);
    else if (open->len && lexeme_is (excerpt, i, ") ] }"))
      {
	lexemes[i].partner = g_array_index (open, unsigned, open->len - 1);
	lexemes[lexemes[i].partner].partner = i;
	g_array_set_size (open, open->len - 1);
      }
}

/* The set of the names in the list of parameters of the function PIECE.  */

static GHashTable *
find_parameters (const struct piece *piece)
{
  GHashTable *names = g_hash_table_new (NULL, NULL);
  const struct token *open = piece->first;
  while (open < piece->brace && open->word != name_of (piece))
    open = token_after (open);
  open++;
  for (const struct token *token = open + 1; token < open->closer;
       token = token_after (token))
    if (token->word && token > open + 1 && !token_is (token - 1, ",")
	&& token_is (token + 1, ", ) [") && !is_scalar_type (token))
      add_word (names, token->word);
  return names;
}

/* The excerpt of SUBJECT, and of the pieces in NEEDED, which gets all that it
   has.  */

static struct excerpt *
take_excerpt (struct reader *reader, const struct piece *subject,
	      GHashTable *needed)
{
  struct excerpt *excerpt = reader->excerpt = g_new0 (struct excerpt, 1);
  excerpt->test = reader->test;
  excerpt->name = g_strdup_printf (
    "%s in %s", g_quark_to_string (name_of (subject)), reader->test->path);
  excerpt->lexemes = g_array_new (false, false, sizeof (struct lexeme));
  excerpt->globals = g_array_new (false, false, sizeof (struct range));
  excerpt->stubs = g_array_new (false, false, sizeof (struct range));
  reader->subject = subject;
  g_autoptr (GHashTable) parameters = reader->parameters
    = find_parameters (subject);
  find_needed (reader, needed);
  for (unsigned i = 0; i < reader->pieces->len; i++)
    if (g_hash_table_contains (needed, reader->pieces->pdata[i]))
      add_support (reader, reader->pieces->pdata[i]);
  struct range whole = add_piece (reader, subject, SUBJECT_STORAGE);
  pair_brackets (excerpt);
  excerpt->result = (struct range){ whole.first, whole.first };
  while (excerpt->result.end < whole.end
	 && !lexeme_is (excerpt, excerpt->result.end, SUBJECT_NAME))
    excerpt->result.end++;
  excerpt->parameters = excerpt->result.end + 1;
  return excerpt;
}

static bool
can_be_called (const struct piece *piece)
{
  return piece->scope == BLOCK && !piece->declaration.owner && name_of (piece)
	 && !is_main (piece) && !has_keyword (piece, "template operator");
}

/* Whether PIECE holds the body of a function.  */

static bool
has_code (const struct piece *piece)
{
  bool has_any = piece->scope == BLOCK;
  for (unsigned i = 0; !has_any && i < piece->children->len; i++)
    has_any = has_code (piece->children->pdata[i]);
  return has_any;
}

static void
add_excerpt (GPtrArray *excerpts, struct excerpt *excerpt)
{
  if (excerpt->lexemes->len <= MAX_LEXEMES
      && lexeme_is (excerpt, excerpt->parameters, "("))
    g_ptr_array_add (excerpts, excerpt);
}

/* Methods and templates that no function in TAKEN needs are varied together,
   with what instantiates them, around the empty function REST.  */

static void
take_rest (struct reader *reader, const struct piece *rest, GHashTable *taken,
	   GPtrArray *excerpts)
{
  g_autoptr (GHashTable) needed = g_hash_table_new (NULL, NULL);
  bool has_any = false;
  for (unsigned i = 0; i < reader->pieces->len; i++)
    {
      struct piece *piece = reader->pieces->pdata[i];
      if (piece == rest || g_hash_table_contains (taken, piece))
	continue;
      has_any |= has_code (piece) && !is_main (piece);
      if (has_code (piece) || token_is (piece->first, "template"))
	g_hash_table_add (needed, piece);
    }
  if (!has_any)
    return;
  struct excerpt *excerpt = take_excerpt (reader, rest, needed);
  excerpt->is_wild = true;
  add_excerpt (excerpts, excerpt);
}

bool
excerpts_take (GPtrArray *excerpts, const struct test *test)
{
  g_autofree char *text
    = g_strconcat (test->text, "void the_rest (void) { }\n", NULL);
  struct outline outline = outline_new (text);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new ();
  g_autoptr (GHashTable) meanings = g_hash_table_new (NULL, NULL),
			 taken = g_hash_table_new (NULL, NULL);
  struct reader reader = { test, pieces, .meanings = meanings };
  collect_pieces (&reader, outline.top);
  const unsigned n_before = excerpts->len;
  for (unsigned i = 0; i + 1 < pieces->len; i++)
    if (can_be_called (pieces->pdata[i]))
      {
	g_autoptr (GHashTable) needed = g_hash_table_new (NULL, NULL);
	add_excerpt (excerpts,
		     take_excerpt (&reader, pieces->pdata[i], needed));
	g_hash_table_add (needed, pieces->pdata[i]);
	for (unsigned j = 0; j < pieces->len; j++)
	  if (g_hash_table_contains (needed, pieces->pdata[j]))
	    g_hash_table_add (taken, pieces->pdata[j]);
      }
  if (pieces->len)
    take_rest (&reader, pieces->pdata[pieces->len - 1], taken, excerpts);
  outline_clear (&outline);
  return excerpts->len > n_before;
}
