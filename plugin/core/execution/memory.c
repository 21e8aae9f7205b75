/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Loads and stores as terms.  Memory is little-endian; a big-endian one is the
   same with its addresses negated.

   Stores that plainly do not overlap wait in a list, and go into the memory
   term sorted.  Passes reorder such stores by the thousand, and both sides
   then have the same term with no reasoning.  */

#include "core/execution/values.h"

#include "core/semantics/numbers.h"

#include <stdlib.h>

struct pg_pending_store
{
  const struct pg_pending_store *previous;
  unsigned count;
  const struct pg_access *access;
  struct pg_term *value, *observable;
};

/* The object with storage of its own that holds all of PLACE, or null.  */

static const struct pg_object *
object_around (const struct pg_place *place, struct pg_term *base)
{
  pg_bits offset;
  const struct pg_term *start = pg_split_offset (base, &offset);
  if (!start || !pg_is_symbol (start, PG_SYMBOL_OBJECT)
      || place->offset < place->representative.before)
    return NULL;
  const struct pg_object *object = start->origin;
  int64_t end = place->offset + place->size + place->representative.after;
  return 8 * offset + (pg_bits) end <= 8 * object->size ? object : NULL;
}

bool
pg_are_plainly_apart (const struct pg_access *a, const struct pg_access *b)
{
  if (a->origin != b->origin)
    return a->object && b->object && a->object != b->object;
  pg_bits mask = pg_mask (a->address->width), ahead = a->offset - b->offset;
  return (ahead & mask) >= (pg_bits) b->reference.place->size
	 && (-ahead & mask) >= (pg_bits) a->reference.place->size;
}

static bool
is_clear_of_pending (struct pg_run *run, const struct pg_state *state,
		     const struct pg_access *access)
{
  if (state->pending)
    pg_spend (&run->budget, state->pending->count / PG_LOOKS_PER_STEP);
  for (const struct pg_pending_store *store = state->pending; store;
       store = store->previous)
    if (!pg_are_plainly_apart (access, store->access))
      return false;
  return true;
}

static int
compare_addresses (const void *first, const void *second)
{
  const struct pg_pending_store *const *a = first, *const *b = second;
  return (int) ((*a)->access->address->id - (*b)->access->address->id);
}

static struct pg_term *
write_bits (struct pg_term *memory, const struct pg_pending_store *store,
	    struct pg_term *value)
{
  return pg_make (PG_T_STORE, PG_MEMORY_WIDTH, store->access->offset % 8,
		  memory, store->access->address, value);
}

const struct pg_state *
pg_settle_memory (struct pg_run *run, enum pg_side side)
{
  struct pg_state *state = &run->traces[side].state;
  if (!state->pending)
    return state;
  unsigned count = state->pending->count;
  const struct pg_pending_store **sorted
    = PG_NEW (&run->arena, const struct pg_pending_store *, count);
  for (unsigned i = 0; i < count;
       i++, state->pending = state->pending->previous)
    sorted[i] = state->pending;
  qsort (sorted, count, sizeof *sorted, compare_addresses);
  for (unsigned i = 0; i < count; i++)
    {
      const struct pg_pending_store *store = sorted[i];
      state->memory = write_bits (state->memory, store, store->value);
      state->contents = write_bits (state->contents, store, store->observable);
    }
  return state;
}

/* ACCESS may throw, and so show memory as it is to a handler.  It does if its
   place, or for a load its record, is not all there.  */

static void
note_fault (struct pg_scope *scope, const struct pg_access *access,
	    int handler)
{
  struct pg_trace *trace = &scope->run->traces[scope->side];
  struct pg_term *address = access->address;
  const struct pg_reference *reference = &access->reference;
  struct pg_margins margins = { 0 };
  if (!reference->is_store)
    margins = pg_readable_margins (reference->place);
  int64_t lead
    = reference->place->is_big_endian ? margins.after : margins.before;
  struct pg_term *start = pg_sub (address, pg_like (address, (pg_bits) lead));
  struct pg_term *kind = pg_constant (
    address->table, PG_MAX_CONSTANT_WIDTH,
    (pg_bits) pg_pair ((unsigned) handler, reference->is_store) << 64
      | (pg_bits) (margins.before + reference->place->size + margins.after));
  struct pg_event event
    = { scope->stmt, pg_concat (start, kind), .key = scope->stmt->id,
	.contents = pg_settle_memory (scope->run, scope->side)->contents,
	.phase = trace->state.phase++ };
  trace->state.n_faults++;
  PG_PUSH (&scope->run->arena, trace->events, event);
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
  struct pg_run *run = scope->run;
  struct pg_trace *trace = &run->traces[scope->side];
  const struct pg_state *state = &trace->state;
  struct pg_access access = {
    { place, is_store,
      pg_evaluate_path (scope, place->path.components, place, NULL), NULL },
    .stmt = scope->stmt,
    .base = pg_evaluate (scope, place->base),
    .is_in_bounds
    = place->is_in_bounds ? pg_evaluate (scope, place->is_in_bounds) : NULL,
    .pointer = place->pointer ? pg_evaluate (scope, place->pointer) : NULL,
    .claims_of_pointer = pg_claims_of_pointer (scope, place),
    .phase = state->phase,
    .n_barriers = state->n_barriers,
    .pure_calls = state->pure_calls,
    .n_observers = state->n_observers,
    .n_overwrites = state->n_overwrites,
    .n_deaths = state->n_deaths
  };
  access.object = object_around (place, access.base);
  pg_find_sources_of_access (scope, &access);
  access.address
    = pg_take_shortcut (scope, address_in_bits (place, access.base));
  access.origin = pg_split_offset (access.address, &access.offset);
  PG_PUSH (&run->arena, trace->accesses, access);

  struct pg_access *added = &trace->accesses.at[trace->accesses.length - 1];
  const struct pg_meaning *meaning = pg_meaning_of (run->change, scope->stmt);
  if (meaning->may_throw && meaning->kind != PG_EFFECT
      && !(scope->shortcuts && scope->shortcuts->cannot_throw))
    note_fault (scope, added, meaning->handler);
  if (!is_clear_of_pending (run, state, added))
    pg_settle_memory (run, scope->side);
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
  const struct pg_place *place = access->reference.place;
  struct pg_term *bits
    = pg_make (PG_T_LOAD, (unsigned) place->size, access->offset % 8,
	       state->memory, access->address, NULL);
  return recode (place, place->is_reversed ? pg_swap_bytes (bits) : bits,
		 place->type->width);
}

struct pg_term *
pg_table_index (struct pg_scope *scope, const struct pg_place *place)
{
  if (!pg_is_in_table (place))
    return NULL;
  struct pg_term *index = pg_evaluate (scope, place->index);
  return pg_resize (index, index->width < 32 ? 32 : index->width,
		    place->index->type->is_signed);
}

/* The element of the table at PLACE that INDEX picks, which is one from FIRST
   to LAST.  One more than the table has stands for BEYOND.  */

static struct pg_term *
look_up (struct pg_scope *scope, const struct pg_place *place,
	 struct pg_term *index, unsigned first, unsigned last,
	 struct pg_term *beyond)
{
  if (first == place->elements.length)
    return beyond;
  if (first == last)
    return pg_evaluate (scope, place->elements.at[first]);
  unsigned middle = (first + last) / 2;
  struct pg_term *is_low = pg_at_most (index, pg_like (index, middle), false);
  struct pg_term *low
    = pg_is (is_low, 0) ? beyond
			: look_up (scope, place, index, first, middle, beyond);
  return pg_is (is_low, 1)
	   ? low
	   : pg_ite (is_low, low,
		     look_up (scope, place, index, middle + 1, last, beyond));
}

struct pg_term *
pg_load (struct pg_scope *scope, const struct pg_place *place)
{
  struct pg_run *run = scope->run;
  if (!scope->is_on_path)
    {
      struct pg_access access = { .reference.place = place,
				  .address = address_in_bits (
				    place, pg_evaluate (scope, place->base)) };
      pg_split_offset (access.address, &access.offset);
      return read_value (&run->entry_state, &access);
    }
  const struct pg_access *access = pg_add_access (scope, place, false);
  struct pg_term *value = read_value (&run->traces[scope->side].state, access);
  struct pg_term *index = pg_table_index (scope, place);
  if (index)
    value = look_up (scope, place, index, 0, place->elements.length, value);
  /* A load into a wider register, as on the x87, is a conversion.  */
  const struct pg_type *type = place->type;
  if (place->has_padding && type->may_trap && type->width == place->size)
    pg_add_hazard (scope,
		   (struct pg_hazard){ pg_not (pg_is_signalling (type, value)),
				       pg_trap_of_signalling (type),
				       .reason = PG_ADDS_FLOAT_TRAP });
  return value;
}

/* A copy from memory to memory is no memmove: the store ACCESS and the load
   just before it must be apart, or at one address.  */

static void
forbid_partial_overlap (struct pg_scope *scope, const struct pg_access *access)
{
  const struct pg_access *load = access - 1;
  if (scope->side == PG_AFTER
      && !scope->run->change->oracle->may_overlap (
	load->reference.place, access->reference.place, false))
    return;
  struct pg_term *is_safe = pg_or (pg_eq (load->address, access->address),
				   pg_are_apart (load, access));
  pg_add_hazard (scope,
		 (struct pg_hazard){ is_safe, .reason = PG_ADDS_OVERLAP });
}

void
pg_store (struct pg_scope *scope, const struct pg_meaning *store,
	  struct pg_value stored)
{
  struct pg_state *state = &scope->run->traces[scope->side].state;
  const struct pg_place *place = store->place;
  struct pg_term *value = stored.bits;
  struct pg_access *access = pg_add_access (scope, place, true);
  access->stored = stored;
  state->n_deaths += store->ends_storage;
  if (store->value->operation == PG_LOAD)
    forbid_partial_overlap (scope, access);

  /* Putting back what was there changes nothing, if its bits survive the trip;
     its claims see to that.  */
  access->overwritten = read_value (state, access);
  if (value == access->overwritten)
    return;
  struct pg_pending_store *pending
    = PG_NEW (&scope->run->arena, struct pg_pending_store, 1);
  *pending = (struct pg_pending_store){
    state->pending, state->pending ? state->pending->count + 1 : 1, access,
    encode (place, value), encode (place, pg_observable (stored.type, value))
  };
  state->pending = pending;
}

bool
pg_ends_storage_of (const struct pg_run *run, const struct pg_access *access,
		    const struct pg_place *place)
{
  return access->reference.is_store
	 && pg_meaning_of (run->change, access->stmt)->ends_storage
	 && run->change->oracle->may_overlap (access->reference.place, place,
					      false);
}
