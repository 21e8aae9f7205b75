/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A kind of rewrite is its pass, its name, its verdict, the operators of the
   code before and after it, and the family and class of type of its function.
   Parents are picked by pass and name first, so that rare rewrites get as many
   children as common ones.  Those that the baseline treats differently get
   most of all.  Variants are grouped by their origin instead.  */

#include "tools/hunt/stock.h"

#include <string.h>

#include "tools/common/records.h"
#include "tools/hunt/names.h"
#include "tools/hunt/variant.h"

enum
{
  /* Of 8 functions, so many are bred, if there are parents.  */
  BRED_SHARE = 5,
  /* Of 8 that are bred, so many are from those that differ, if any do.  */
  DIFFERING_SHARE = 6,
  RIVALS = 3,
  /* One mutation in so many is of a type.  */
  TYPE_SHARE = 8,
  MAX_ROLLS = 6,
  /* How far a batch may be ahead of the last that it is bred from.  */
  MAX_LEAD = 256,
  MAX_LEAD_OF_VARIANTS = 8,
  /* The memory of a long hunt is bounded.  */
  MAX_PARENTS_IN_GROUP = 4000,
  MAX_KINDS = 1 << 20
};

struct parent
{
  unsigned batch, size;
  uint64_t group, kind;
  bool differs;
  struct genome genome;
};

struct group
{
  uint64_t key;
  GPtrArray *parents;
};

struct stock
{
  GMutex lock;
  GCond has_grown;
  uint64_t seed;
  const GPtrArray *origins;
  /* By number, the would-be parents of batches that came back early.  */
  GHashTable *waiting;
  unsigned n_taken;
  /* Those of rewrites; and the code of the functions that differ.  */
  GHashTable *kinds, *codes;
  GArray *groups;
};

struct stock *
stock_new (uint64_t seed, const GPtrArray *origins)
{
  struct stock *stock = g_new0 (struct stock, 1);
  stock->seed = seed;
  stock->origins = origins;
  stock->waiting = g_hash_table_new (NULL, NULL);
  stock->kinds
    = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  stock->codes
    = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  stock->groups = g_array_new (false, false, sizeof (struct group));
  return stock;
}

unsigned
stock_count_kinds (struct stock *stock)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stock->lock);
  return g_hash_table_size (stock->kinds);
}

static uint64_t
hash_text (const char *text, size_t length)
{
  uint64_t hash = 0;
  while (length--)
    hash = hash * 131 + (unsigned char) *text++;
  return mix (hash, 0);
}

/* A hash of the set of operators in GIMPLE, but for which comparison.  */

static uint64_t
hash_operators (const char *gimple)
{
  uint64_t set = 0;
  while (*gimple)
    {
      size_t length = word_length (gimple);
      bool is_operator = length ? g_ascii_isupper (*gimple)
				    || g_str_has_prefix (gimple, "__b")
				: strchr ("+-*/%&|^~?[", *gimple) != NULL;
      length = MAX (length, 1);
      if (is_operator && !(*gimple == 'D' && length == 1))
	set |= UINT64_C (1) << hash_text (gimple, length) % 64;
      gimple += length;
    }
  return set;
}

static uint64_t
hash_member (const json_t *record, const char *member, const char *ends)
{
  const char *text = record_text (record, member);
  return hash_text (text, strcspn (text, ends));
}

static struct parent
classify (const struct specimen *specimen, const json_t *record)
{
  uint64_t group = mix (hash_member (record, "pass", G_CSET_DIGITS),
			hash_member (record, "rewrite", ""));
  uint64_t kind = mix (mix (group, hash_member (record, "shape", "")),
		       hash_member (record, "reason", ""));
  kind
    = mix (mix (kind, g_str_hash (specimen->family)), specimen->first->offers);
  kind = mix (kind, hash_operators (record_text (record, "before")));
  return (struct parent){
    .group = group,
    .kind = mix (kind, hash_operators (record_text (record, "after")))
  };
}

static void
take_parent (struct stock *stock, const struct parent *parent)
{
  GHashTable *known = parent->differs ? stock->codes : stock->kinds;
  if (g_hash_table_size (known) == MAX_KINDS
      || !g_hash_table_add (known,
			    g_memdup2 (&parent->kind, sizeof parent->kind)))
    return;
  unsigned i = 0;
  while (i < stock->groups->len
	 && g_array_index (stock->groups, struct group, i).key
	      != parent->group)
    i++;
  if (i == stock->groups->len)
    g_array_append_vals (
      stock->groups, &(struct group){ parent->group, g_ptr_array_new () }, 1);
  GPtrArray *parents = g_array_index (stock->groups, struct group, i).parents;
  if (parents->len < MAX_PARENTS_IN_GROUP)
    g_ptr_array_add (parents, g_memdup2 (parent, sizeof *parent));
}

static bool
needed_solver (const struct specimen *specimen)
{
  size_t index;
  json_t *record;
  json_array_foreach (
    specimen->by[0].records, index,
    record) if (json_is_true (json_object_get (record, "solver"))) return true;
  return false;
}

/* Add SPECIMEN, of batch NUMBER, to PARENTS as PARENT.  */

static void
propose_parent (const struct specimen *specimen, unsigned number,
		struct parent parent, GArray *parents)
{
  parent.batch = number;
  parent.size = specimen->loci->len;
  parent.genome = specimen->genome;
  if (parent.genome.origin || parent.differs)
    parent.group
      = mix (GPOINTER_TO_SIZE (parent.genome.origin), parent.differs);
  /* The children of these are dear too, so they share one group.  */
  else if (needed_solver (specimen))
    parent.group = 0;
  g_array_append_val (parents, parent);
}

GHashTable *
stock_add (struct stock *stock, unsigned number, const GPtrArray *specimens)
{
  GHashTable *novel = g_hash_table_new (NULL, NULL);
  GArray *parents = g_array_new (false, false, sizeof (struct parent));
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stock->lock);
  FOR_EACH_SPECIMEN (specimen, specimens)
  {
    if (specimen_differs (specimen))
      propose_parent (specimen, number,
		      (struct parent){ .kind = mix (specimen->by[0].code,
						    specimen->by[1].code),
				       .differs = true },
		      parents);
    FOR_EACH_ELEMENT (record, specimen->by[0].records)
      {
	struct parent parent = classify (specimen, record);
	if (g_hash_table_contains (stock->kinds, &parent.kind))
	  continue;
	propose_parent (specimen, number, parent, parents);
	g_hash_table_add (novel, specimen);
      }
  }

  g_hash_table_insert (stock->waiting, GUINT_TO_POINTER (number), parents);
  while (g_hash_table_steal_extended (stock->waiting,
				      GUINT_TO_POINTER (stock->n_taken), NULL,
				      (void **) &parents))
    {
      for (unsigned i = 0; i < parents->len; i++)
	take_parent (stock, &g_array_index (parents, struct parent, i));
      g_array_unref (parents);
      stock->n_taken++;
    }
  g_cond_broadcast (&stock->has_grown);
  return novel;
}

/* The parents that batch NUMBER may have, as an array for each group.  */

static GPtrArray *
list_parents (struct stock *stock, unsigned number)
{
  const unsigned n_batches
    = number
      - MIN ((number + 1) / 2,
	     stock->origins->len ? MAX_LEAD_OF_VARIANTS : MAX_LEAD);
  GPtrArray *lists
    = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stock->lock);
  while (stock->n_taken < n_batches)
    g_cond_wait (&stock->has_grown, &stock->lock);
  for (unsigned i = 0; i < stock->groups->len; i++)
    {
      GPtrArray *list = g_ptr_array_copy (
	g_array_index (stock->groups, struct group, i).parents, NULL, NULL);
      while (list->len
	     && ((struct parent *) list->pdata[list->len - 1])->batch
		  >= n_batches)
	g_ptr_array_remove_index (list, list->len - 1);
      if (list->len)
	g_ptr_array_add (lists, list);
      else
	g_ptr_array_unref (list);
    }
  return lists;
}

static bool
are_twins (const struct specimen *a, const struct specimen *b)
{
  return a->first == b->first && a->second == b->second
	 && !strcmp (a->body, b->body);
}

/* Change one choice of PARENT, which is freed.  Most rolls make the same
   choice again, so several are tried.  */

static struct specimen *
mutate (struct specimen *parent, const struct dialect *dialect,
	uint64_t *state)
{
  /* The first two are the types, which bear on everything.  */
  unsigned count = next_random (state) % TYPE_SHARE
		     ? parent->loci->len
		     : MIN (parent->loci->len, 2);
  uint64_t locus
    = g_array_index (parent->loci, uint64_t, next_random (state) % count);
  for (unsigned n = 0; n < MAX_ROLLS; n++)
    {
      struct genome genome = parent->genome;
      uint64_t roll = next_random (state);
      genome_set (&genome, locus,
		  n % 2 ? roll - roll % PERTURBATION + 1 : roll);
      struct specimen *child = specimen_new (&genome, dialect);
      bool is_new = !are_twins (parent, child);
      specimen_free (is_new ? parent : child);
      if (is_new)
	return child;
    }
  return parent;
}

static const struct parent *
first_of (const GPtrArray *list)
{
  return list->pdata[0];
}

/* One of the LISTS, or null.  Unless ORIGIN is null, it is of variants of
 * that.
 */

static const GPtrArray *
pick_list (const GPtrArray *lists, const struct excerpt *origin,
	   uint64_t *state)
{
  const GPtrArray *picked[2] = { NULL, NULL };
  unsigned counts[2] = { 0, 0 };
  for (unsigned i = 0; i < lists->len; i++)
    {
      const struct parent *parent = first_of (lists->pdata[i]);
      if ((!origin || parent->genome.origin == origin)
	  && next_random (state) % ++counts[parent->differs] == 0)
	picked[parent->differs] = lists->pdata[i];
    }
  return picked[picked[true]
		&& (!picked[false]
		    || next_random (state) % 8 < DIFFERING_SHARE)];
}

static const struct genome *
pick_parent (const GPtrArray *list, uint64_t *state)
{
  /* In a small parent, most choices bear on the rewrite.  */
  const struct parent *parent = NULL;
  for (unsigned n = 0; n < RIVALS; n++)
    {
      const struct parent *rival
	= list->pdata[next_random (state) % list->len];
      parent = parent && parent->size <= rival->size ? parent : rival;
    }
  return &parent->genome;
}

static struct specimen *
breed (const GPtrArray *lists, const struct dialect *dialect, uint64_t *state)
{
  const GPtrArray *list = pick_list (lists, dialect->origin, state);
  struct genome genome
    = { next_random (state), dialect->origin, .n_genes = 0 };
  const bool is_bred = list && next_random (state) % 8 < BRED_SHARE;
  if (is_bred)
    genome = *pick_parent (list, state);
  if (dialect->origin)
    do
      variant_mutate (&genome, state);
    while (next_random (state) % 3 == 0);
  struct specimen *specimen = specimen_new (&genome, dialect);
  if (is_bred && !dialect->origin)
    do
      specimen = mutate (specimen, dialect, state);
    while (next_random (state) % 2);
  return specimen;
}

/* Each origin first gets a batch with its own options.  Then most go to those
   that have shown something.  */

struct dialect
stock_pick_dialect (struct stock *stock, unsigned number, unsigned abilities)
{
  const GPtrArray *origins = stock->origins;
  if (!origins->len)
    return dialect_pick (stock->seed, number, abilities);
  const struct excerpt *origin = origins->pdata[number % origins->len];
  if (number < origins->len)
    return dialect_of_origin (origin, 0, 0);
  uint64_t state = mix (stock->seed, number);
  g_autoptr (GPtrArray) lists = list_parents (stock, number);
  const GPtrArray *list = pick_list (lists, NULL, &state);
  if (list && next_random (&state) % 2)
    origin = first_of (list)->genome.origin;
  /* An origin must not meet the same turn in each round.  */
  return dialect_of_origin (
    origin, number + number / origins->len / 2 - origins->len + 1, state);
}

GPtrArray *
stock_breed (struct stock *stock, unsigned number, unsigned count,
	     const struct dialect *dialect)
{
  g_autoptr (GPtrArray) lists = list_parents (stock, number);
  GPtrArray *specimens = specimens_new ();
  uint64_t state = mix (~stock->seed, number);
  /* A small function has few variants, so many would be made twice.  */
  g_autoptr (GHashTable) texts
    = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (unsigned n_twins = 0; specimens->len < count;)
    {
      struct specimen *specimen
	= dialect->origin && !specimens->len ? specimen_new (
	    &(struct genome){ .origin = dialect->origin }, dialect)
					     : breed (lists, dialect, &state);
      if (!dialect->origin
	  || g_hash_table_add (texts, g_strdup (specimen->body))
	  || n_twins++ > count)
	g_ptr_array_add (specimens, specimen);
      else
	specimen_free (specimen);
    }
  return specimens;
}
