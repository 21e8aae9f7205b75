/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads and stores as terms.  Memory is little-endian; a big-endian one is the
   same with its addresses negated.  */

#include "core/prove/memory.h"

#include "core/prove/float.h"

enum
{
  /* Alias analysis is asked about each pair of at most so many accesses.  */
  MAX_ALIASED_ACCESSES = 64
};

struct pg_span
pg_vouched_span (const struct pg_place *place, bool for_reading)
{
  if (!for_reading)
    return (struct pg_span){ 0, place->size };
  int64_t lead = place->offset - place->record_offset;
  if (place->is_big_endian)
    lead = place->record_size - place->size - lead;
  return (struct pg_span){ lead, place->record_size };
}

/* An access at ADDRESS may throw, and so show memory as it is to a handler. It
   does if its place, or for a load its record, is not all there; so a second
   load from one record adds nothing.  */

static void
note_fault (struct pg_scope *scope, struct pg_reference reference,
	    struct pg_term *address)
{
  struct pg_trace *trace = &scope->proof->traces[scope->side];
  struct pg_span span = pg_vouched_span (reference.place, !reference.is_store);
  struct pg_term *start
    = pg_sub (address, pg_like (address, (pg_bits) span.lead));
  struct pg_term *kind = pg_constant (
    address->table, 64, 2 * (pg_bits) span.size + reference.is_store);
  struct pg_event event = { scope->stmt, pg_concat (start, kind), NULL,
			    trace->state.contents, trace->state.phase };
  unsigned n = trace->events.length;
  if (n && trace->events.at[n - 1].extent == event.extent
      && trace->events.at[n - 1].contents.observable
	   == event.contents.observable)
    return;
  PG_PUSH (&scope->proof->arena, trace->events, event);
  trace->state.phase++;
}

/* Note an access to PLACE, and return its address in bits.  Set *LOW_BIT to
   that modulo 8.  */

static struct pg_term *
access (struct pg_scope *scope, struct pg_reference reference,
	unsigned *low_bit)
{
  const struct pg_place *place = reference.place;
  struct pg_term *base = pg_evaluate (scope, place->base);
  int64_t offset = place->offset;
  if (place->is_big_endian)
    {
      base = pg_negate (base);
      offset = -offset - place->size;
    }
  struct pg_term *address = pg_concat (base, pg_constant (base->table, 3, 0));
  address = pg_add (address, pg_like (address, (pg_bits) offset));
  *low_bit = (unsigned) offset % 8;

  struct pg_trace *trace = &scope->proof->traces[scope->side];
  PG_PUSH (&scope->proof->arena, trace->accesses,
	   (struct pg_access){ reference, scope->stmt, address,
			       trace->state.phase, trace->state.n_barriers });
  if (pg_meaning_of (scope->proof->change, scope->stmt)->may_throw)
    note_fault (scope, reference, address);
  return address;
}

/* VALUE of TYPE in WIDTH bits: between a register and memory, either way.  */

static struct pg_term *
recode (const struct pg_type *type, struct pg_term *value, unsigned width)
{
  if (type->kind == PG_TYPE_INTEGER || value->width == width)
    return pg_resize (value, width, type->is_signed);
  return pg_symbol (value->table, PG_SYMBOL_ENCODING, type->id, width,
		    PG_APPROXIMATE, value, NULL);
}

struct pg_term *
pg_load (struct pg_scope *scope, const struct pg_expr *load)
{
  unsigned low_bit;
  struct pg_term *address
    = access (scope, (struct pg_reference){ load->place, false }, &low_bit);
  struct pg_term *bits
    = pg_make (PG_T_LOAD, (unsigned) load->place->size, low_bit,
	       scope->proof->traces[scope->side].state.memory, address, NULL);
  return recode (load->type, bits, load->type->width);
}

void
pg_store (struct pg_scope *scope, const struct pg_meaning *store)
{
  struct pg_state *state = &scope->proof->traces[scope->side].state;
  const struct pg_type *type = store->value->type;
  unsigned size = (unsigned) store->place->size, low_bit;
  struct pg_term *value = pg_evaluate (scope, store->value);
  struct pg_term *address
    = access (scope, (struct pg_reference){ store->place, true }, &low_bit);

  /* Putting back what was there changes nothing, padding apart; access.c
     sees to that.  */
  struct pg_term *contents
    = pg_make (PG_T_LOAD, size, low_bit, state->memory, address, NULL);
  if (value == recode (type, contents, type->width))
    return;
  state->memory = pg_make (PG_T_STORE, PG_MEMORY_WIDTH, low_bit, state->memory,
			   address, recode (type, value, size));
  state->contents.canonical
    = pg_make (PG_T_STORE, PG_MEMORY_WIDTH, low_bit, state->contents.canonical,
	       address, recode (type, pg_canonical (type, value), size));
  state->contents.observable = pg_make (
    PG_T_STORE, PG_MEMORY_WIDTH, low_bit, state->contents.observable, address,
    recode (type, pg_observable (type, value), size));
}

bool
pg_assume_no_aliasing (struct pg_proof *proof, struct pg_claim *claim,
		       unsigned phase)
{
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  unsigned end = old->accesses.length;
  while (end && old->accesses.at[end - 1].phase > phase)
    end--;
  unsigned start = end > MAX_ALIASED_ACCESSES ? end - MAX_ALIASED_ACCESSES : 0;
  for (unsigned j = start; j < end; j++)
    for (unsigned i = start; i < j; i++)
      {
	const struct pg_access *a = &old->accesses.at[i];
	const struct pg_access *b = &old->accesses.at[j];
	if ((!a->reference.is_store && !b->reference.is_store)
	    || a->n_barriers != b->n_barriers)
	  continue;
	struct pg_term *disjoint
	  = pg_disjoint (a->address, (unsigned) a->reference.place->size,
			 b->address, (unsigned) b->reference.place->size);
	if (!pg_is_constant (disjoint)
	    && !proof->change->oracle->may_overlap (a->reference,
						    b->reference))
	  PG_PUSH (&proof->arena, claim->hypotheses, disjoint);
      }
  return start == 0;
}
