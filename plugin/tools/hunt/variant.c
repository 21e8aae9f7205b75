/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes the changes of a genome, and writes out the result.  */

#include "tools/hunt/variant.h"

#include <stdlib.h>
#include <string.h>

#include "tools/hunt/draft.h"

#define QUALIFIERS "const volatile register restrict __restrict __restrict__"

enum
{
  /* A locus is the number of a lexeme, then that of a kind of change.  */
  KINDS = 32,
  /* The runner's limit.  */
  MAX_DATA = 32
};

/* The kind of change NUMBER, or null.  */

static const struct change *
change_numbered (uint64_t number)
{
  const struct change *const lists[]
    = { changes_of_numbers, changes_of_words, changes_of_order };
  for (unsigned i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const struct change *change = lists[i]; change->weight; change++)
      if (!number--)
	return change;
  return NULL;
}

/* Pick a kind of change by its weight, and then a place that suits it.  */

void
variant_mutate (struct genome *genome, uint64_t *state)
{
  const struct excerpt *origin = genome->origin;
  const struct change *change;
  unsigned total = 0;
  for (unsigned kind = 0; (change = change_numbered (kind)); kind++)
    total += change->weight;
  for (unsigned n_tries = 0; total && n_tries < KINDS; n_tries++)
    {
      unsigned kind = 0, n_places = 0, place = 0;
      for (uint64_t rest = next_random (state) % total;
	   rest >= (change = change_numbered (kind))->weight; kind++)
	rest -= change->weight;
      for (unsigned at = 0; at < origin->lexemes->len; at++)
	if (change->suits (origin, at)
	    && next_random (state) % ++n_places == 0)
	  place = at;
      if (n_places)
	{
	  genome_set (genome, (uint64_t) place * KINDS + kind,
		      next_random (state) | UINT64_C (1) << 63);
	  return;
	}
    }
}

static void write_range (const struct draft *draft, struct range range,
			 GString *out);

/* Append RANGE in the place of what started at lexeme AT.  */

static void
write_moved (const struct draft *draft, struct range range, unsigned at,
	     bool is_operand, GString *out)
{
  g_autoptr (GString) text = g_string_new (NULL);
  write_range (draft, range, text);
  g_string_append_printf (
    out, is_operand && range.end > range.first + 1 ? "%s(%s)" : "%s%s",
    lexeme_at (draft->origin, at)->space, g_strchug (text->str));
}

static void
write_added_parameter (const struct draft *draft, GString *out)
{
  g_string_append (out, ", ");
  for (unsigned i = draft->model.first; i < draft->model.end; i++)
    g_string_append_printf (
      out, "%s%s",
      i > draft->model.first ? lexeme_at (draft->origin, i)->space : "",
      lexeme_at (draft->origin, i)->kind == PARAMETER ? ADDED_PARAMETER
						      : draft->texts[i]);
}

static void
write_range (const struct draft *draft, struct range range, GString *out)
{
  const struct excerpt *origin = draft->origin;
  for (unsigned at = range.first; at < range.end;)
    {
      const struct exchange *exchange = &draft->exchanges[at];
      if (exchange->first_end && exchange->second.end <= range.end)
	{
	  write_moved (draft, exchange->second, at, exchange->are_operands,
		       out);
	  write_range (
	    draft,
	    (struct range){ exchange->first_end, exchange->second.first },
	    out);
	  write_moved (draft, (struct range){ at, exchange->first_end },
		       exchange->second.first, exchange->are_operands, out);
	  at = exchange->second.end;
	  continue;
	}
      if (draft->model.end
	  && at == lexeme_at (origin, origin->parameters)->partner)
	write_added_parameter (draft, out);
      g_string_append (g_string_append (out, lexeme_at (origin, at)->space),
		       draft->texts[at]);
      at++;
    }
}

/* Add to DATA what RANGE declares as NAME, which lexeme AT stands for.  Return
   false if the runner cannot make up its value.  */

static bool
add_datum (const struct draft *draft, struct range range, unsigned at,
	   struct datum datum, GArray *data)
{
  const struct excerpt *origin = draft->origin;
  GString *type = g_string_new (NULL);
  unsigned n_levels
    = lexeme_is (origin, at + 1, "[") && datum.role == AS_VALUE;
  bool is_plain = true;
  for (unsigned i = range.first; i < MIN (at, range.end); i++)
    if (lexeme_is (origin, i, "*"))
      n_levels++;
    else if (lexeme_is (origin, i, "& && ( . struct union class auto"))
      is_plain = false;
    else if (!lexeme_is (origin, i, QUALIFIERS))
      g_string_append_printf (
	type, "%s%s", type->len && !lexeme_is (origin, i - 1, "::") ? " " : "",
	draft->texts[i]);
  is_plain &= type->len && n_levels <= (datum.role != AS_GLOBAL);
  if (n_levels)
    datum.role = datum.role == AS_RESULT ? AS_OFFSET : AS_POINTER;
  if (datum.role == AS_OFFSET)
    g_string_assign (type, "long");
  datum.type = g_string_chunk_insert (draft->strings, type->str);
  g_string_free (type, true);
  g_array_append_val (data, datum);
  return is_plain;
}

static bool
add_globals (const struct draft *draft, struct range range, GArray *data)
{
  const struct excerpt *origin = draft->origin;
  const struct range type
    = { range.first, find_lexeme (origin, range, GLOBAL_VARIABLE) };
  bool are_plain = true;
  for (unsigned at = type.end; at < range.end;
       at = MAX (at, lexeme_at (origin, at)->partner) + 1)
    if (lexeme_at (origin, at)->kind == GLOBAL_VARIABLE)
      are_plain
	&= (at == type.end || lexeme_is (origin, at - 1, ","))
	   && add_datum (draft, type, at,
			 (struct datum){ AS_GLOBAL, .name = draft->texts[at] },
			 data);
  return are_plain;
}

/* The result and the inputs of DRAFT, or null if it cannot be run.  */

static GArray *
list_data (const struct draft *draft)
{
  const struct excerpt *origin = draft->origin;
  g_autoptr (GArray) data = g_array_new (false, false, sizeof (struct datum));
  bool can_run
    = !origin->is_wild
      && add_datum (draft, origin->result, origin->result.end,
		    (struct datum){ AS_RESULT, .name = "result" }, data);
  for (struct range range = { 0 }; next_parameter (origin, &range);)
    {
      unsigned at = find_lexeme (origin, range, PARAMETER);
      can_run &= at < range.end
		 && add_datum (
		   draft, range, at,
		   (struct datum){ AS_VALUE, .name = draft->texts[at] }, data);
    }
  if (draft->model.end)
    can_run &= add_datum (
      draft, draft->model, find_lexeme (origin, draft->model, PARAMETER),
      (struct datum){ AS_VALUE, .name = ADDED_PARAMETER }, data);
  for (unsigned i = 0; i < origin->globals->len; i++)
    can_run &= add_globals (
      draft, g_array_index (origin->globals, struct range, i), data);
  /* Without a pointer to count from, a result is no offset.  */
  bool has_base
    = !data->len || g_array_index (data, struct datum, 0).role != AS_OFFSET;
  for (unsigned i = 0; i < data->len; i++)
    has_base |= g_array_index (data, struct datum, i).role == AS_POINTER;
  return can_run && has_base && data->len <= MAX_DATA ? g_steal_pointer (&data)
						      : NULL;
}

/* Definitions of the functions that the test only declares.  Each leaves its
   mark in the runner's trace.  */

static const char *
write_stubs (const struct draft *draft)
{
  const struct excerpt *origin = draft->origin;
  g_autoptr (GString) out = g_string_new (NULL);
  for (unsigned i = 0; i < origin->stubs->len; i++)
    {
      struct range range = g_array_index (origin->stubs, struct range, i);
      range.first += lexeme_is (origin, range.first, "extern");
      range.first += lexeme_is (origin, range.first, "\"C\"");
      range.end--;
      g_string_append (out, "\n__attribute__ ((noipa)) ");
      write_moved (draft, range, origin->lexemes->len, false, out);
      bool is_void = lexeme_is (origin, range.first, "void")
		     && !lexeme_is (origin, range.first + 1, "*");
      g_string_append_printf (out, "\n{\n  trace = trace * 31 + %u;\n%s}\n",
			      i + 1, is_void ? "" : "  return trace % 3;\n");
    }
  return g_string_chunk_insert (draft->strings, out->str);
}

static void
note_hints (const struct draft *draft, struct specimen *specimen)
{
  const struct excerpt *origin = draft->origin;
  for (unsigned at = origin->lexemes->len;
       at-- > 0 && specimen->n_hints < MAX_HINTS;)
    if (lexeme_at (origin, at)->kind == NUMBER)
      {
	uint64_t value = strtoull (
	  draft->texts[at] + strspn (draft->texts[at], "!("), NULL, 0);
	specimen->hints[specimen->n_hints++]
	  = (int64_t) (lexeme_is (origin, at - 1, "-")
			   && !ends_operand (origin, at - 2)
			 ? -value
			 : value);
      }
}

void
variant_derive (struct specimen *specimen)
{
  const struct excerpt *origin = specimen->genome.origin;
  const unsigned count = origin->lexemes->len;
  const char **texts = g_new0 (const char *, count);
  struct exchange *exchanges = g_new0 (struct exchange, count);
  specimen->strings = g_string_chunk_new (1024);
  struct draft draft
    = { origin, texts, exchanges, .strings = specimen->strings };
  for (unsigned at = 0; at < count; at++)
    texts[at] = lexeme_at (origin, at)->text;
  /* Changes of order come last, since they put text around lexemes.  */
  const struct change *change;
  for (unsigned kind = 0; (change = change_numbered (kind)); kind++)
    for (unsigned i = 0; i < specimen->genome.n_genes; i++)
      {
	const struct gene *gene = &specimen->genome.genes[i];
	if (!gene->roll || gene->locus % KINDS != kind)
	  continue;
	change->make (&draft, (unsigned) (gene->locus / KINDS), gene->roll);
	g_array_append_val (specimen->loci, gene->locus);
      }

  GString *body = g_string_new (NULL);
  write_range (&draft, (struct range){ 0, count }, body);
  specimen->body = g_string_free (body, false);
  specimen->family = origin->name;
  specimen->data = list_data (&draft);
  specimen->stubs = write_stubs (&draft);
  note_hints (&draft, specimen);
  g_free (exchanges);
  g_free (texts);
}
