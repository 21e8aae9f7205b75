/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Expands the grammar as a genome says.  */

#include "tools/hunt/specimen.h"

#include <stdlib.h>
#include <string.h>

#include "tools/common/records.h"
#include "tools/hunt/constants.h"
#include "tools/hunt/grammar.h"
#include "tools/hunt/near-misses.h"
#include "tools/hunt/variant.h"

enum
{
  /* Below this, every choice is the simplest.  */
  MAX_DEPTH = 9,
  MAX_ARGUMENTS = 4,
  MAX_NAME = 32,
  MAX_CALLS = 32,
  MAX_REROLLS = 16
};

/* The loci that no rule has.  */
enum
{
  FIRST_TYPE,
  SECOND_TYPE,
  LAYOUT,
  CONSTANT,
  SHARED,
  ROOT,
  FIRST_LABEL
};

struct deriver
{
  struct specimen *specimen;
  unsigned available;
  /* The expansions of $NAME, by name.  */
  GHashTable *shared;
};

/* One expansion of a rule.  */
struct frame
{
  uint64_t locus;
  unsigned depth;
  /* It is in an index, which must stay as safe as it is.  */
  bool is_fixed;
  char *arguments[MAX_ARGUMENTS];
  /* Hashes of the names that it has expanded so far.  */
  unsigned calls[MAX_CALLS], n_calls;
  /* How many tokens it has passed that could be perturbed.  */
  unsigned n_tokens;
};

static uint64_t
roll_at (const struct deriver *deriver, uint64_t locus)
{
  struct specimen *specimen = deriver->specimen;
  uint64_t roll = genome_roll (&specimen->genome, locus);
  if (roll)
    g_array_append_val (specimen->loci, locus);
  return roll;
}

/* A form whose needs are not met is passed over only once it is picked, so
   that a genome makes much the same of other types and dialects.  */

static const struct form *
pick_form (const struct deriver *deriver, const GArray *rule, uint64_t roll)
{
  const struct form *forms = &g_array_index (rule, struct form, 0);
  unsigned total = 0;
  for (unsigned i = 0; i < rule->len; i++)
    total += forms[i].weight;
  for (unsigned n = 0; roll && n < MAX_REROLLS; n++, next_random (&roll))
    {
      const struct form *form = forms;
      for (uint64_t rest = roll % total; rest >= form->weight; form++)
	rest -= form->weight;
      if (!(form->needs & ~deriver->available))
	return form;
    }
  while (forms->needs & ~deriver->available)
    forms++;
  g_assert (forms < &g_array_index (rule, struct form, rule->len));
  return forms;
}

/* How far the label with NUMBER is from the function's constant.  That may be
   a limit of the type, so the labels may start at it, cross it or end at it.
 */

static int
offset_of_label (const struct deriver *deriver, const char *number)
{
  static const int starts[] = { 0, 0, 0, -2, -5, -9 };
  return starts[roll_at (deriver, FIRST_LABEL) % G_N_ELEMENTS (starts)]
	 + (int) strtol (number, NULL, 10);
}

static void
expand_constant (const struct deriver *deriver, const char *name,
		 uint64_t locus, GString *out)
{
  struct specimen *specimen = deriver->specimen;
  struct constant constant = constant_pick (
    roll_at (deriver, strcmp (name, "any") ? CONSTANT : locus),
    specimen->first, specimen->second);
  if (!strcmp (name, "near"))
    constant = constant_near (roll_at (deriver, locus), constant);
  else if (g_str_has_prefix (name, "label"))
    constant.offset += offset_of_label (deriver, name + strlen ("label"));
  else
    g_assert (!strcmp (name, "k") || !strcmp (name, "any"));
  int64_t value = constant_spell (out, constant, specimen->first);
  if (specimen->n_hints < MAX_HINTS)
    specimen->hints[specimen->n_hints++] = value;
}

static void expand_text (struct deriver *deriver, struct frame *frame,
			 const char *text, const char *end, bool is_expression,
			 GString *out);

static void
expand_rule (struct deriver *deriver, const char *name, struct frame *frame,
	     GString *out)
{
  const GArray *rule = grammar_rule (name);
  if (!rule)
    {
      expand_constant (deriver, name, frame->locus, out);
      return;
    }
  bool has_choice = frame->depth <= MAX_DEPTH && rule->len > 1;
  const GString *text
    = pick_form (deriver, rule,
		 has_choice ? roll_at (deriver, frame->locus) : 0)
	->text;
  if (!deriver->specimen->family && !strcmp (name, "shape"))
    deriver->specimen->family = text->str + 1;
  expand_text (deriver, frame, text->str, text->str + text->len,
	       !strchr (text->str, ';') && !frame->is_fixed, out);
}

/* NAME may end in a digit, to tell several shared expansions of one rule
   apart.  FRAME is for a perturbed one.  */

static void
expand_shared (struct deriver *deriver, const char *name, struct frame *frame,
	       GString *out)
{
  g_autofree char *rule = g_strndup (name, strcspn (name, "0123456789"));
  g_autofree char *stray = g_strconcat (rule, "~", NULL);
  if (frame->depth <= MAX_DEPTH
      && roll_at (deriver, mix (frame->locus, SHARED)) % PERTURBATION == 1)
    {
      expand_rule (deriver, grammar_rule (stray) ? stray : rule, frame, out);
      return;
    }
  const char *known = g_hash_table_lookup (deriver->shared, name);
  if (!known)
    {
      /* A form that uses itself gets a simple one of its own.  */
      GString *text = g_string_new (NULL);
      bool is_open = g_hash_table_contains (deriver->shared, name);
      struct frame shared
	= { mix (SHARED, g_str_hash (name)),
	    .depth = is_open ? MAX_DEPTH + 1 : MAX_DEPTH / 2 };
      g_hash_table_insert (deriver->shared, g_strdup (name), NULL);
      expand_rule (deriver, rule, &shared, text);
      known = g_string_free (text, false);
      g_hash_table_insert (deriver->shared, g_strdup (name), (char *) known);
    }
  g_string_append (out, known);
}

/* Expand the arguments in the parentheses at TEXT into CALLEE, and return what
   follows them.  */

static const char *
expand_arguments (struct deriver *deriver, struct frame *frame,
		  const char *text, struct frame *callee)
{
  for (unsigned n = 0; *text != ')'; n++)
    {
      const char *start = text + 1 + strspn (text + 1, " ");
      int depth = 0;
      for (text = start; depth || !strchr (",)", *text); text++)
	depth += (*text == '(') - (*text == ')');
      GString *argument = g_string_new (NULL);
      expand_text (deriver, frame, start, text, !callee->is_fixed, argument);
      g_assert (n < MAX_ARGUMENTS);
      callee->arguments[n] = g_string_free (argument, false);
    }
  return text + 1;
}

/* The Nth use of a name has one locus in all forms of a rule, so that to
   change the form keeps as much as can be.  */

static uint64_t
locus_of_call (struct frame *frame, const char *name)
{
  unsigned hash = g_str_hash (name), n_earlier = 0;
  for (unsigned i = 0; i < frame->n_calls; i++)
    n_earlier += frame->calls[i] == hash;
  g_assert (frame->n_calls < MAX_CALLS);
  frame->calls[frame->n_calls++] = hash;
  return mix (mix (frame->locus, hash), n_earlier);
}

/* Expand the @NAME or $NAME at TEXT, and return what follows it.  */

static const char *
expand_call (struct deriver *deriver, struct frame *frame, const char *text,
	     bool is_fixed, GString *out)
{
  char name[MAX_NAME];
  size_t length = strspn (text + 1, G_CSET_a_2_z G_CSET_DIGITS "_");
  g_strlcpy (name, text + 1, MIN (length + 1, sizeof name));
  struct frame callee = { locus_of_call (frame, name),
			  .depth = frame->depth + 1, .is_fixed = is_fixed };
  const char *rest = text + 1 + length;
  if (*rest == '(')
    rest = expand_arguments (deriver, frame, rest, &callee);
  (*text == '$' ? expand_shared : expand_rule) (deriver, name, &callee, out);
  for (unsigned i = 0; i < MAX_ARGUMENTS; i++)
    g_free (callee.arguments[i]);
  return rest;
}

/* Append the token at TEXT, or now and then one like it, and return what
   follows it.  */

static const char *
expand_token (const struct deriver *deriver, struct frame *frame,
	      const char *text, GString *out)
{
  struct token token
    = token_at (text, out->len ? out->str[out->len - 1] : ' ',
		frame->depth <= MAX_DEPTH ? deriver->available : 0);
  uint64_t roll
    = token.peers
	? roll_at (deriver, mix (frame->locus, ROOT + ++frame->n_tokens))
	: 0;
  if (roll % PERTURBATION == 1)
    token_perturb (token, roll / PERTURBATION, out);
  else
    g_string_append_len (out, text, (gssize) token.length);
  return text + token.length;
}

/* Of statements, only the condition of an "if" is perturbed, and nothing
   in an index is.  */

static void
expand_text (struct deriver *deriver, struct frame *frame, const char *text,
	     const char *end, bool is_expression, GString *out)
{
  int n_brackets = frame->is_fixed, n_parentheses = 0;
  for (const char *start = text; text < end;)
    {
      bool is_condition = text - start >= 3 && !memcmp (text - 3, "if (", 4);
      const char *next = text + 1;
      if (*text == '@' || *text == '$')
	next = expand_call (deriver, frame, text, n_brackets, out);
      else if (*text == '%' && g_ascii_isdigit (*next))
	g_string_append (out, frame->arguments[*next++ - '1']);
      else if ((is_expression || n_parentheses) && !n_brackets)
	next = expand_token (deriver, frame, text, out);
      else
	g_string_append_c (out, *text);
      if (next == text + 1 && (n_parentheses || is_condition))
	n_parentheses += (*text == '(') - (*text == ')');
      n_brackets += (*text == '[') - (*text == ']');
      text = next;
    }
}

struct specimen *
specimen_new (const struct genome *genome, const struct dialect *dialect)
{
  struct specimen *specimen = g_new0 (struct specimen, 1);
  specimen->genome = *genome;
  specimen->loci = g_array_new (false, false, sizeof (uint64_t));
  if (genome->origin)
    {
      specimen->first = specimen->second = type_pick (0, 0, 0);
      variant_derive (specimen);
      return specimen;
    }
  g_autoptr (GHashTable) shared
    = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  struct deriver deriver = { specimen, dialect->offers, shared };

  uint64_t roll = roll_at (&deriver, FIRST_TYPE);
  bool wants_float = dialect->favours_floats && roll % 3 == 1;
  specimen->first
    = type_pick (roll / 3, wants_float ? NEED_FLOAT : 0, dialect->offers);
  specimen->second = type_pick_partner (roll_at (&deriver, SECOND_TYPE),
					specimen->first, dialect->offers);
  specimen->layout = (unsigned) roll_at (&deriver, LAYOUT);
  deriver.available |= specimen->first->offers;

  GString *body = g_string_new (NULL);
  expand_rule (&deriver, "function", &(struct frame){ .locus = ROOT }, body);
  specimen->body = g_string_free (body, false);
  return specimen;
}

void
specimen_free (struct specimen *specimen)
{
  for (unsigned i = 0; i < G_N_ELEMENTS (specimen->by); i++)
    {
      json_decref (specimen->by[i].records);
      for (unsigned build = 0; build < BUILDS; build++)
	{
	  struct mishap *mishap = &specimen->by[i].mishaps[build];
	  g_free (mishap->failure);
	  g_free (mishap->difference);
	  g_free (mishap->replay);
	}
    }
  g_clear_pointer (&specimen->data, g_array_unref);
  g_clear_pointer (&specimen->strings, g_string_chunk_free);
  g_array_unref (specimen->loci);
  g_free (specimen->body);
  g_free (specimen);
}

/* A rewrite that was vetoed leaves no trace in the code.  */

static unsigned
count_vetoes (const struct observation *seen)
{
  unsigned count = 0;
  FOR_EACH_ELEMENT (record, seen->records)
    count += record_verdict (record) != PG_PROVED;
  return count;
}

bool
specimen_differs (const struct specimen *specimen)
{
  const struct observation *by = specimen->by;
  return by[0].records && by[1].records
	 && (by[0].code != by[1].code
	     || count_vetoes (by) != count_vetoes (by + 1));
}

GPtrArray *
specimens_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) specimen_free);
}
