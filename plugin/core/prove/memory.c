/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads and stores as terms.  Memory is little-endian; a big-endian one is the
   same with its addresses negated.

   Stores that plainly do not overlap wait in a list, and go into the memory
   term sorted.  Passes reorder such stores by the thousand, and both sides
   then have the same term with no reasoning.  */

#include "core/prove/memory.h"

#include <stdlib.h>

#include "core/prove/address-paths.h"
#include "core/prove/decide.h"
#include "core/prove/float.h"
#include "core/prove/integer.h"
#include "core/prove/pointers.h"
#include "core/prove/provenance.h"
#include "core/prove/vouchers.h"

enum
{
  /* Alias analysis is asked about each pair of at most so many accesses.  */
  MAX_ALIASED_ACCESSES = 64,
  /* Looking at so many pending stores counts as a step.  */
  STORES_PER_STEP = 128
};

/* What is needed to tell at a glance that two accesses are apart.  */
struct footprint
{
  const struct pg_term *origin;
  pg_bits offset;
  int64_t size;
  /* An object with storage of its own that holds it all, or null.  */
  const struct pg_object *object;
};

struct pg_pending_store
{
  const struct pg_pending_store *previous;
  unsigned count;
  struct footprint footprint;
  struct pg_term *address, *value;
  struct pg_contents contents;
};

static struct footprint
footprint_of (const struct pg_access *access)
{
  const struct pg_place *place = access->place;
  const struct pg_object *object = place->base->object;
  bool is_inside
    = object && place->offset >= 0
      && (uint64_t) (place->offset + place->size) <= 8 * object->size;
  return (struct footprint){ access->origin, access->offset, place->size,
			     is_inside ? object : NULL };
}

static bool
are_apart (struct footprint a, struct footprint b, pg_bits mask)
{
  return a.origin != b.origin
	   ? a.object && b.object && a.object != b.object
	   : ((a.offset - b.offset) & mask) >= (pg_bits) b.size
	       && ((b.offset - a.offset) & mask) >= (pg_bits) a.size;
}

bool
pg_are_plainly_apart (const struct pg_access *a, const struct pg_access *b)
{
  return are_apart (footprint_of (a), footprint_of (b),
		    pg_mask (a->address->width));
}

static bool
is_clear_of_pending (struct pg_proof *proof, const struct pg_state *state,
		     const struct pg_access *access)
{
  const struct footprint own = footprint_of (access);
  const pg_bits mask = pg_mask (access->address->width);
  if (state->pending)
    pg_spend (proof, state->pending->count / STORES_PER_STEP);
  for (const struct pg_pending_store *store = state->pending; store;
       store = store->previous)
    if (!are_apart (own, store->footprint, mask))
      return false;
  return true;
}

static int
compare_addresses (const void *first, const void *second)
{
  unsigned a = (*(const struct pg_pending_store *const *) first)->address->id;
  unsigned b = (*(const struct pg_pending_store *const *) second)->address->id;
  return (a > b) - (a < b);
}

static struct pg_term *
write_bits (struct pg_term *memory, const struct pg_pending_store *store,
	    struct pg_term *value)
{
  return pg_make (PG_T_STORE, PG_MEMORY_WIDTH, store->footprint.offset % 8,
		  memory, store->address, value);
}

const struct pg_state *
pg_settle_memory (struct pg_proof *proof, enum pg_side side)
{
  struct pg_state *state = &proof->traces[side].state;
  if (!state->pending)
    return state;
  unsigned count = state->pending->count;
  const struct pg_pending_store **sorted
    = PG_NEW (&proof->arena, const struct pg_pending_store *, count);
  for (unsigned i = 0; i < count;
       i++, state->pending = state->pending->previous)
    sorted[i] = state->pending;
  qsort (sorted, count, sizeof *sorted, compare_addresses);
  struct pg_contents *contents = &state->contents;
  for (unsigned i = 0; i < count; i++)
    {
      const struct pg_pending_store *store = sorted[i];
      state->memory = write_bits (state->memory, store, store->value);
      contents->canonical
	= write_bits (contents->canonical, store, store->contents.canonical);
      contents->observable
	= write_bits (contents->observable, store, store->contents.observable);
    }
  return state;
}

/* ACCESS may throw, and so show memory as it is to a handler.  It does if its
   place, or for a load its record, is not all there.  */

static void
note_fault (struct pg_scope *scope, const struct pg_access *access,
	    int handler)
{
  struct pg_trace *trace = &scope->proof->traces[scope->side];
  struct pg_term *address = access->address;
  struct pg_span span = pg_vouched_span (access->place, !access->is_store);
  struct pg_term *start
    = pg_sub (address, pg_like (address, (pg_bits) span.lead));
  struct pg_term *kind = pg_constant (
    address->table, PG_MAX_CONSTANT_WIDTH,
    (pg_bits) pg_pair ((unsigned) handler, access->is_store) << 64
      | (pg_bits) span.size);
  struct pg_event event
    = { scope->stmt, pg_concat (start, kind), .key = scope->stmt->id,
	.contents = pg_settle_memory (scope->proof, scope->side)->contents,
	.phase = trace->state.phase++ };
  trace->state.n_faults++;
  PG_PUSH (&scope->proof->arena, trace->events, event);
}

/* The address of the new ACCESS, as the old code spells it if the statement
   was edited and has the same.  */

static struct pg_term *
as_in_old_code (struct pg_proof *proof, const struct pg_access *access)
{
  pg_bits offset;
  struct pg_term *origin = pg_split_offset (access->address, &offset);
  if (access->stmt->is_edited)
    PG_FOR_EACH (old, proof->traces[PG_BEFORE].accesses)
      if (old->stmt->id == access->stmt->former_id
	  && old->is_store == access->is_store && old->origin != origin
	  && old->place->size == access->place->size
	  && !(old->place->base->object && access->place->base->object)
	  && pg_holds_quickly (proof, &(struct pg_obligation){
					pg_eq (old->address, access->address),
					.phase = access->phase }))
	return old->address;
  return access->address;
}

static struct pg_term *
address_in_bits (const struct pg_place *place, struct pg_term *base)
{
  int64_t offset
    = place->is_big_endian ? -place->offset - place->size : place->offset;
  base = place->is_big_endian ? pg_negate (base) : base;
  base = pg_concat (base, pg_constant (base->table, 3, 0));
  return pg_add (base, pg_like (base, (pg_bits) offset));
}

struct pg_access *
pg_add_access (struct pg_scope *scope, const struct pg_place *place,
	       bool is_store)
{
  struct pg_proof *proof = scope->proof;
  struct pg_trace *trace = &proof->traces[scope->side];
  const struct pg_state *state = &trace->state;
  struct pg_access access
    = { place,
	is_store,
	.stmt = scope->stmt,
	.base = pg_evaluate (scope, place->base),
	.is_in_bounds = place->is_in_bounds
			  ? pg_evaluate (scope, place->is_in_bounds)
			  : NULL,
	.pointer = place->pointer ? pg_evaluate (scope, place->pointer) : NULL,
	.claims_of_pointer = pg_claims_of_pointer (scope, place),
	.sources = pg_sources_of (scope, place->base, NULL),
	.phase = state->phase,
	.n_barriers = state->n_barriers,
	.pure_calls = state->pure_calls,
	.n_observers = state->n_observers,
	.n_overwrites = state->n_overwrites,
	.n_deaths = state->n_deaths };
  if (place->has_untyped_path && place->root)
    access.path = pg_sources_of_path (
      scope, &(struct pg_path_step){ place->root_type, place->root,
				     place->root_offset, NULL });
  if (place->offset)
    {
      access.sources = pg_move_sources (access.sources);
      access.path = pg_move_sources (access.path);
    }
  access.sources = pg_qualify_access (scope, &access);
  access.address = address_in_bits (place, access.base);
  if (place->root)
    access.root
      = address_in_bits (&(struct pg_place){ .offset = place->root_offset },
			 pg_evaluate (scope, place->root));
  if (scope->side == PG_AFTER)
    access.address = as_in_old_code (proof, &access);
  access.origin = pg_split_offset (access.address, &access.offset);
  PG_PUSH (&proof->arena, trace->accesses, access);

  struct pg_access *added = &trace->accesses.at[trace->accesses.length - 1];
  const struct pg_meaning *meaning
    = pg_meaning_of (proof->change, scope->stmt);
  if (meaning->may_throw && meaning->kind != PG_EFFECT
      && !pg_cannot_fault (proof, scope->side, added))
    note_fault (scope, added, meaning->handler);
  if (!is_clear_of_pending (proof, state, added))
    pg_settle_memory (proof, scope->side);
  return added;
}

/* VALUE, of the type of PLACE, in WIDTH bits.  */

static struct pg_term *
recode (const struct pg_place *place, struct pg_term *value, unsigned width)
{
  const struct pg_type *type = place->type;
  if (type->kind == PG_TYPE_INTEGER || value->width == width)
    return pg_resize (value, width, type->is_signed);
  return pg_symbol (value->table, PG_SYMBOL_ENCODING, type->id, width,
		    PG_APPROXIMATE, value, NULL);
}

static struct pg_term *
encode (const struct pg_place *place, struct pg_term *value)
{
  value = recode (place, value, (unsigned) place->size);
  return place->is_reversed ? pg_swap_bytes (value) : value;
}

/* The value at the place of ACCESS, which is clear of the pending stores.  */

static struct pg_term *
read_value (const struct pg_state *state, const struct pg_access *access)
{
  const struct pg_place *place = access->place;
  struct pg_term *bits
    = pg_make (PG_T_LOAD, (unsigned) place->size, access->offset % 8,
	       state->memory, access->address, NULL);
  return recode (place, place->is_reversed ? pg_swap_bytes (bits) : bits,
		 place->type->width);
}

struct pg_term *
pg_value_at_entry (struct pg_scope *scope, const struct pg_place *place)
{
  struct pg_access access
    = { place,
	.address = address_in_bits (place, pg_evaluate (scope, place->base)) };
  pg_split_offset (access.address, &access.offset);
  return read_value (&scope->proof->entry_state, &access);
}

struct pg_term *
pg_load (struct pg_scope *scope, const struct pg_expr *load)
{
  const struct pg_access *access = pg_add_access (scope, load->place, false);
  struct pg_term *value
    = read_value (&scope->proof->traces[scope->side].state, access);
  /* A load into a wider register, as on the x87, is a conversion.  */
  const struct pg_type *type = load->type;
  if (load->place->has_padding && type->may_trap
      && type->width == load->place->size)
    pg_add_hazard (
      scope, (struct pg_hazard){ pg_not (pg_is_signalling (type, value)),
				 PG_TRAP, .reason = PG_ADDS_FLOAT_TRAP });
  return value;
}

/* A copy from memory to memory is no memmove: the store ACCESS and the load
   just before it must be apart, or at one address.  */

static void
forbid_partial_overlap (struct pg_scope *scope, const struct pg_access *access)
{
  const struct pg_access *load = access - 1;
  if (scope->side == PG_AFTER
      && !scope->proof->change->oracle->may_overlap (load->place,
						     access->place, false))
    return;
  struct pg_term *apart
    = pg_disjoint (load->address, (unsigned) load->place->size,
		   access->address, (unsigned) access->place->size);
  pg_add_hazard (
    scope,
    (struct pg_hazard){ pg_or (pg_eq (load->address, access->address), apart),
			.reason = PG_ADDS_OVERLAP, .cannot_refute = true });
}

void
pg_store (struct pg_scope *scope, const struct pg_meaning *store)
{
  struct pg_state *state = &scope->proof->traces[scope->side].state;
  const struct pg_place *place = store->place;
  struct pg_term *value = pg_evaluate (scope, store->value);
  struct pg_access *access = pg_add_access (scope, place, true);
  access->stored = value;
  access->stored_sources = pg_sources_of (scope, store->value, value);
  state->n_deaths += store->ends_storage;
  if (store->value->operation == PG_LOAD)
    forbid_partial_overlap (scope, access);

  /* Putting back what was there changes nothing, if its bits survive the trip;
     access.c sees to that.  */
  access->overwritten = read_value (state, access);
  if (value == access->overwritten)
    return;
  struct pg_pending_store *pending
    = PG_NEW (&scope->proof->arena, struct pg_pending_store, 1);
  *pending = (struct pg_pending_store){
    state->pending,
    state->pending ? state->pending->count + 1 : 1,
    footprint_of (access),
    access->address,
    encode (place, value),
    { encode (place, pg_canonical (store->value->type, value)),
      encode (place, pg_observable (store->value->type, value)) }
  };
  state->pending = pending;
}

/* A store may change the type of its memory.  So types tell only that a load
   does not read what an earlier store wrote, and they set the two apart only
   if nothing else was written in between to what it does read.  */

static bool
can_go_by_type (const struct pg_oracle *oracle,
		const struct pg_access *earlier, const struct pg_access *later)
{
  if (later->is_store || earlier->n_overwrites != later->n_overwrites)
    return false;
  for (const struct pg_access *between = earlier + 1; between < later;
       between++)
    if (between->is_store
	&& oracle->may_overlap (between->place, later->place, false))
      return false;
  return true;
}

bool
pg_assume_no_aliasing (struct pg_proof *proof, struct pg_claim *claim,
		       unsigned phase)
{
  const struct pg_oracle *oracle = proof->change->oracle;
  const struct pg_trace *old = &proof->traces[PG_BEFORE];
  unsigned end = old->accesses.length;
  while (end && old->accesses.at[end - 1].phase > phase)
    end--;
  unsigned start = end > MAX_ALIASED_ACCESSES ? end - MAX_ALIASED_ACCESSES : 0;
  pg_spend (proof, (end - start) * (end - start) / MAX_ALIASED_ACCESSES);
  for (unsigned j = start; j < end; j++)
    for (unsigned i = start; i < j; i++)
      {
	const struct pg_access *a = &old->accesses.at[i];
	const struct pg_access *b = &old->accesses.at[j];
	/* Storage that was given up may be in use for something else.  */
	if ((!a->is_store && !b->is_store) || a->n_barriers != b->n_barriers
	    || (a->n_deaths != b->n_deaths
		&& pg_may_have_died (proof, a, b, a->place)))
	  continue;
	struct pg_term *disjoint
	  = pg_disjoint (a->address, (unsigned) a->place->size, b->address,
			 (unsigned) b->place->size);
	if (!pg_is_constant (disjoint)
	    && !oracle->may_overlap (a->place, b->place,
				     can_go_by_type (oracle, a, b)))
	  PG_PUSH (&proof->arena, claim->hypotheses, disjoint);
      }
  return start == 0;
}

void
pg_assume_objects_apart (struct pg_proof *proof, struct pg_claim *claim)
{
  const struct pg_trace *traces = proof->traces;
  for (unsigned i = 0;
       i < traces[PG_AFTER].accesses.length && i < MAX_ALIASED_ACCESSES; i++)
    for (unsigned side = 0; side < PG_SIDES; side++)
      for (unsigned j = 0;
	   j < (side == PG_AFTER ? i : traces[side].accesses.length)
	   && j < MAX_ALIASED_ACCESSES;
	   j++)
	{
	  const struct pg_access *a = &traces[PG_AFTER].accesses.at[i],
				 *b = &traces[side].accesses.at[j];
	  if (a->origin != b->origin
	      && !proof->change->oracle->may_overlap (a->place, b->place,
						      false))
	    PG_PUSH (&proof->arena, claim->hypotheses,
		     pg_disjoint (a->address, (unsigned) a->place->size,
				  b->address, (unsigned) b->place->size));
	}
}
