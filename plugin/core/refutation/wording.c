/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts a counterexample into the words of the source:
   "with temp = 64, code was 63 and would be 64".  */

#include "core/refutation/refutation.h"

#include <math.h>
#include <string.h>

#include "core/semantics/semantics.h"
#include "core/text/violation.h"

const char *(*pg_source_hook) (struct pg_arena *, const struct pg_change *,
			       enum pg_source_question, struct pg_source_item);

const char *
pg_ask_source (struct pg_run *run, enum pg_source_question question,
	       struct pg_source_item item)
{
  return pg_source_hook
	   ? pg_source_hook (&run->arena, run->change, question, item)
	   : NULL;
}

/* The answer to QUESTION about NAME, or else what a dump calls it.  */

static const char *
label_item (struct pg_run *run, enum pg_source_question question,
	    struct pg_source_item item)
{
  const char *text = pg_ask_source (run, question, item);
  if (!text)
    text = pg_facts_of (run->change, item.side, item.name)->variable;
  return text ? text
	      : pg_spell_name (&run->arena, run->change->oracle, item.side,
			       item.name);
}

static const char *
label (struct pg_run *run, enum pg_source_question question, enum pg_side side,
       unsigned name)
{
  return label_item (run, question,
		     (struct pg_source_item){ side, .name = name });
}

/* " at FILE:LINE" for the new STMT, or else for the definition of NAME; or
   nothing.  Either may be missing.  */

static const char *
spell_location (struct pg_run *run, const struct pg_stmt *stmt, unsigned name)
{
  const char *text
    = stmt ? pg_ask_source (run, PG_ASK_LOCATION,
			    (struct pg_source_item){ PG_AFTER, .stmt = stmt })
	   : NULL;
  for (unsigned side = 0; name && !text && side < PG_SIDES; side++)
    text = pg_ask_source (run, PG_ASK_LOCATION,
			  (struct pg_source_item){ side, .name = name });
  return text ? pg_format (&run->arena, " at %s", text) : "";
}

static const char *
spell_float (struct pg_arena *arena, const struct pg_type *type, pg_bits bits)
{
  int fraction_width = (int) (type->width - 1 - type->exponent_width);
  int limit = (int) pg_mask (type->exponent_width);
  int exponent = (int) (bits >> fraction_width) & limit;
  pg_bits fraction = bits & pg_mask ((unsigned) fraction_width);
  const char *sign = bits & pg_top_bit (type->width) ? "-" : "";
  if (exponent == limit)
    return fraction ? "NaN" : pg_format (arena, "%sInf", sign);
  if (exponent)
    fraction |= (pg_bits) 1 << fraction_width;
  long double value
    = ldexpl ((long double) fraction,
	      (exponent ? exponent : 1) - limit / 2 - fraction_width);
  return pg_format (arena, "%s%.*Lg%s", sign, fraction_width * 3 / 10 + 2,
		    value, fraction ? "" : ".0");
}

static const char *
spell_digits (struct pg_arena *arena, pg_bits bits, unsigned base)
{
  const char *digits = "";
  do
    digits = pg_format (arena, "%x%s", (unsigned) (bits % base), digits);
  while (bits /= base);
  return digits;
}

/* BITS as a value of TYPE; as an unsigned number if that is null.  */

static const char *
spell_value (struct pg_arena *arena, const struct pg_type *type, pg_bits bits)
{
  if (type && type->kind == PG_TYPE_FLOAT)
    return spell_float (arena, type, bits);
  if (type && type->is_pointer && bits)
    return pg_format (arena, "0x%s", spell_digits (arena, bits, 16));
  if (type && type->is_signed && (bits & pg_top_bit (type->width)))
    return pg_format (arena, "-%s",
		      spell_digits (arena, -bits & pg_mask (type->width), 10));
  return spell_digits (arena, bits, 10);
}

/* CONSTANT is no wider than a value that can be shown.  */

static pg_bits
bits_of (const struct pg_expr *constant)
{
  pg_bits high = constant->type->width > 64 ? constant->words[1] : 0;
  return (high << 64 | constant->words[0]) & pg_mask (constant->type->width);
}

static const char *
spell_interval (struct pg_arena *arena, const struct pg_expr *low,
		const struct pg_expr *high)
{
  return pg_format (arena, "[%s, %s]",
		    spell_value (arena, low->type, bits_of (low)),
		    spell_value (arena, high->type, bits_of (high)));
}

static bool
breaks_known_bits (const struct pg_facts *facts, pg_bits bits)
{
  return facts->known_mask
	 && ((bits ^ bits_of (facts->known_bits))
	     & bits_of (facts->known_mask));
}

/* Whether the ranges in FACTS, or else the bounds of its type, allow BITS.  */

static bool
is_in_ranges (struct pg_run *run, const struct pg_facts *facts, pg_bits bits)
{
  struct pg_facts ranges = *facts;
  struct pg_type type = *facts->type;
  ranges.known_mask = ranges.known_bits = NULL;
  ranges.type = &type;
  if (facts->n_ranges)
    type.least = type.greatest = NULL;
  struct pg_term *holds = pg_facts_hold (
    &ranges, pg_constant (&run->terms, facts->type->width, bits));
  return !holds || !pg_is (holds, 0);
}

/* Which of the FACTS about NAME exclude the value BITS, and where they are
   recorded; or null.  */

static const char *
spell_exclusion (struct pg_run *run, const struct pg_facts *facts,
		 unsigned name, pg_bits bits)
{
  struct pg_arena *arena = &run->arena;
  const char *where = spell_location (run, NULL, name), *ranges = "";
  if (is_in_ranges (run, facts, bits))
    return breaks_known_bits (facts, bits) ? pg_format (
	     arena, "but its bits 0x%s are recorded as 0x%s%s",
	     spell_digits (arena, bits_of (facts->known_mask), 16),
	     spell_digits (
	       arena,
	       bits_of (facts->known_bits) & bits_of (facts->known_mask), 16),
	     where)
					   : NULL;
  if (!facts->n_ranges)
    return facts->type->least
	     ? pg_format (arena, "outside the range %s of its type",
			  spell_interval (arena, facts->type->least,
					  facts->type->greatest))
	     : pg_format (arena, "but it is recorded as %s NaN%s",
			  facts->is_nan ? "a" : "no", where);
  for (const struct pg_expr **bound = facts->bounds;
       bound < facts->bounds + (size_t) 2 * facts->n_ranges; bound += 2)
    ranges = pg_format (arena, "%s%s", ranges,
			spell_interval (arena, bound[0], bound[1]));
  return pg_format (arena, "outside the range %s recorded for it%s", ranges,
		    where);
}

/* VALUE is null if it is too wide to show.  */

static const char *
spell_false_range (struct pg_run *run, const struct pg_obligation *obligation,
		   const pg_bits *value)
{
  unsigned name = obligation->name;
  const char *subject
    = label (run, PG_ASK_RESULT,
	     pg_is_defined (run->change->functions[PG_BEFORE], name)
	       ? PG_BEFORE
	       : PG_AFTER,
	     name),
    *exclusion
    = value ? spell_exclusion (run, pg_facts_of (run->change, PG_AFTER, name),
			       name, *value)
	    : NULL;
  if (!exclusion)
    exclusion = pg_format (
      &run->arena, "which its %s excludes",
      obligation->reason == PG_LEAVES_TYPE ? "type" : "recorded range");
  return pg_format (&run->arena, "%s would be %s, %s", subject,
		    value ? spell_value (&run->arena, obligation->type, *value)
			  : "a value",
		    exclusion);
}

/* Which input of EXAMPLE is outside its range, or null.  */

static const char *
spell_reliance (struct pg_run *run, const struct pg_example *example)
{
  for (unsigned i = 0; i < example->n_inputs; i++)
    {
      const struct pg_input input = pg_name_for (run, example->terms.at[i]);
      const char *exclusion = spell_exclusion (
	run, pg_facts_of (run->change, input.side, input.name), input.name,
	example->values[i]);
      if (exclusion)
	return pg_format (&run->arena, "the new code relies on %s, %s",
			  label (run, PG_ASK_OPERAND, input.side, input.name),
			  exclusion);
    }
  return NULL;
}

/* Which statement fails OBLIGATION, if that is one of its hazards, and how; or
   null.  */

static const char *
spell_hazard (struct pg_run *run, const struct pg_obligation *obligation)
{
  static const char *const outcomes[PG_REASONS]
    = { [PG_ADDS_OVERFLOW] = "overflows",
	[PG_ADDS_TRAPPING_OVERFLOW] = "overflows and traps",
	[PG_ADDS_SHIFT] = "shifts by too many bits",
	[PG_ADDS_FLOAT_TRAP] = "traps",
	[PG_ADDS_CALL] = "the old code did not call",
	[PG_USES_UNINITIALIZED] = "depends on an uninitialised value",
	[PG_RELIES_ON_FACT]
	= "depends on a value outside its recorded range" };
  const char *outcome = outcomes[obligation->reason];
  PG_FOR_EACH (hazard, run->traces[PG_AFTER].hazards)
    if (hazard->safe_if == obligation->goal && hazard->stmt
	&& hazard->kind == obligation->kind
	&& hazard->phase == obligation->phase)
      {
	const struct pg_stmt *stmt = hazard->stmt;
	const char *computation
	  = pg_ask_source (run, PG_ASK_COMPUTATION,
			   (struct pg_source_item){ PG_AFTER, .stmt = stmt });
	if (computation)
	  return pg_format (
	    &run->arena, "the new code computes %s%s, which %s", computation,
	    spell_location (run, stmt, stmt->n_defs ? stmt->defs[0] : 0),
	    outcome ? outcome : "is undefined");
      }
  return NULL;
}

static const char *
spell_place (struct pg_run *run, enum pg_side side,
	     const struct pg_place *place)
{
  return pg_ask_source (run, PG_ASK_PLACE,
			(struct pg_source_item){ side, .place = place });
}

/* What the source calls the place that STORE writes, or null.  Set *TYPE if
   its bits are a value of one.  */

static const char *
spell_target (struct pg_run *run, const struct pg_term *store,
	      const struct pg_type **type)
{
  for (unsigned side = 0; side < PG_SIDES; side++)
    PG_FOR_EACH (access, run->traces[side].accesses)
      {
	const struct pg_place *place = access->reference.place;
	if (!access->reference.is_store || access->address != store->args[1]
	    || place->size != store->args[2]->width)
	  continue;
	const char *text = spell_place (run, side, place);
	if (text && place->type->width == place->size && !place->is_reversed)
	  *type = place->type;
	return text;
      }
  return NULL;
}

static const char *
spell_change (struct pg_arena *arena, const char *subject,
	      const struct pg_type *type, const pg_bits values[PG_SIDES])
{
  if (!values || values[PG_BEFORE] == values[PG_AFTER])
    return pg_format (arena, "%s would differ", subject);
  return pg_format (arena, "%s was %s and would be %s", subject,
		    spell_value (arena, type, values[PG_BEFORE]),
		    spell_value (arena, type, values[PG_AFTER]));
}

/* VALUES has a pair for each of the latest stores that can be shown.  */

static const char *
spell_memory (struct pg_run *run, const struct pg_obligation *obligation,
	      const pg_bits *values)
{
  const pg_term_list stores = pg_latest_stores (run, obligation);
  const struct pg_type *type = NULL;
  bool has_one_place = stores.length;
  PG_FOR_EACH (store, stores)
    {
      has_one_place &= (*store)->args[1] == stores.at[0]->args[1];
      if (!pg_can_show ((*store)->args[2]))
	continue;
      if (values[PG_BEFORE] != values[PG_AFTER])
	{
	  const char *place = spell_target (run, *store, &type);
	  return spell_change (
	    &run->arena, place ? place : "a value in memory", type, values);
	}
      values += PG_SIDES;
    }
  const char *place
    = has_one_place ? spell_target (run, stores.at[0], &type) : NULL;
  return spell_change (&run->arena, place ? place : "memory", NULL, NULL);
}

static const char *
spell_outcome (struct pg_run *run, const struct pg_charge *charge,
	       const struct pg_example *example)
{
  const struct pg_obligation *obligation = &charge->obligation;
  const pg_bits *values = example->terms.length > example->n_inputs
			    ? example->values + example->n_inputs
			    : NULL;
  if (charge->sequel)
    {
      const char *place
	= spell_place (run, PG_AFTER, obligation->access->reference.place);
      return pg_format (&run->arena, "%s%s%s", charge->subject,
			place ? place : "that place", charge->sequel);
    }
  if (!obligation->values[PG_AFTER])
    {
      const char *text = obligation->reason == PG_RELIES_ON_FACT
			   ? spell_reliance (run, example)
			   : NULL;
      if (!text && !charge->is_about_whole_path)
	text = spell_hazard (run, obligation);
      return text ? text : charge->subject;
    }
  if (!obligation->values[PG_BEFORE])
    return spell_false_range (run, obligation, values);
  if (!obligation->type)
    return spell_memory (run, obligation, example->values + example->n_inputs);
  return spell_change (
    &run->arena,
    obligation->name ? label (run, PG_ASK_RESULT, PG_BEFORE, obligation->name)
		     : "an operand",
    obligation->type, values);
}

/* LABELS[INDEX], with the name that dumps give INPUT if another of the COUNT
   labels is the same.  */

static const char *
tell_apart (struct pg_run *run, struct pg_input input, const char **labels,
	    unsigned count, unsigned index)
{
  const char *variable
    = pg_facts_of (run->change, input.side, input.name)->variable,
    *in_dump
    = pg_spell_name (&run->arena, run->change->oracle, input.side, input.name);
  for (unsigned i = 0; i < count; i++)
    if (i != index && !strcmp (labels[i], labels[index]))
      return variable && !strcmp (variable, labels[index])
	       ? in_dump
	       : pg_format (&run->arena, "%s (%s)", labels[index], in_dump);
  return labels[index];
}

/* The tools look for " NAME = VALUE", so nothing else may read like that.  */

const char *
pg_spell_witness (struct pg_run *run, const struct pg_charge *charge,
		  const struct pg_example *example)
{
  struct pg_arena *arena = &run->arena;
  const char **labels = PG_NEW (arena, const char *, example->n_inputs);
  pg_numbers names[PG_SIDES] = { 0 };
  for (unsigned i = 0; i < example->n_inputs; i++)
    {
      const struct pg_input input = pg_name_for (run, example->terms.at[i]);
      PG_PUSH (arena, names[input.side], input.name);
    }
  for (unsigned i = 0; i < example->n_inputs; i++)
    {
      const struct pg_input input = pg_name_for (run, example->terms.at[i]);
      labels[i]
	= label_item (run, PG_ASK_OPERAND,
		      (struct pg_source_item){ input.side, input.name,
					       .others = names[input.side] });
    }
  const char *inputs = "";
  for (unsigned i = 0; i < example->n_inputs; i++)
    {
      const struct pg_input input = pg_name_for (run, example->terms.at[i]);
      const struct pg_type *type
	= pg_facts_of (run->change, input.side, input.name)->type;
      inputs
	= pg_format (arena, "%s%s%s %s%s, ", inputs, i ? "" : "with ",
		     tell_apart (run, input, labels, example->n_inputs, i),
		     pg_is_uninitialized (example->terms.at[i])
		       ? "uninitialised and holding "
		       : "= ",
		     spell_value (arena, type, example->values[i]));
    }
  return pg_format (arena, "%s%s", inputs,
		    spell_outcome (run, charge, example));
}
