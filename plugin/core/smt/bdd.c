/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The one operator of Brace, Rudell and Bryant, "Efficient Implementation of a
   BDD Package", DAC 1990.  Libraries take longer to set up than most claims
   take to decide, and cannot be left in the middle of an operation.  Here all
   claims use the same tables in turn, and nothing is freed or cleared.  */

#include "core/smt/bdd.h"

#include <assert.h>
#include <limits.h>

enum
{
  /* More than the steps and the variables of one claim.  */
  MAX_NODES = 1 << 17,
  HASH_BITS = 14
};

static struct pg_bdd_node
{
  unsigned level;
  pg_bdd low, high, next_in_bucket;
} nodes[MAX_NODES];

/* A bucket that an earlier claim left leads to nodes that do not match.  */
static pg_bdd buckets[1 << HASH_BITS];

static struct pg_bdd_result
{
  uint64_t claim;
  pg_bdd condition, a, b, value;
} results[1 << HASH_BITS];
static uint64_t claim;
static unsigned n_nodes;
unsigned pg_bdd_steps_left;

void
pg_start_bdds (void)
{
  claim++;
  nodes[PG_BDD_FALSE].level = nodes[PG_BDD_TRUE].level = UINT_MAX;
  n_nodes = PG_BDD_TRUE + 1;
  pg_bdd_steps_left = 0;
}

static unsigned
hash (unsigned a, unsigned b, unsigned c)
{
  return (a * 0x9e3779b1U + b * 0x85ebca6bU + c * 0xc2b2ae35U)
	 >> (32 - HASH_BITS);
}

static pg_bdd
make_node (unsigned level, pg_bdd low, pg_bdd high)
{
  assert (n_nodes < MAX_NODES);
  if (low == high)
    return low;
  pg_bdd *bucket = &buckets[hash (level, low, high)];
  pg_bdd first = *bucket < n_nodes ? *bucket : 0;
  for (pg_bdd i = first; i; i = nodes[i].next_in_bucket)
    if (nodes[i].level == level && nodes[i].low == low
	&& nodes[i].high == high)
      return i;
  nodes[n_nodes] = (struct pg_bdd_node){ level, low, high, first };
  return *bucket = n_nodes++;
}

pg_bdd
pg_bdd_variable (unsigned level)
{
  return make_node (level, PG_BDD_FALSE, PG_BDD_TRUE);
}

/* The node NUMBER as one that tests the variable at LEVEL.  */

static inline struct pg_bdd_node
split (pg_bdd number, unsigned level)
{
  return nodes[number].level == level
	   ? nodes[number]
	   : (struct pg_bdd_node){ level, number, number, 0 };
}

pg_bdd
pg_bdd_choose (pg_bdd condition, pg_bdd a, pg_bdd b)
{
  if (condition <= PG_BDD_TRUE)
    return condition ? a : b;
  a = a == condition ? PG_BDD_TRUE : a;
  b = b == condition ? PG_BDD_FALSE : b;
  if (a == b)
    return a;
  if (a == PG_BDD_TRUE && b == PG_BDD_FALSE)
    return condition;
  struct pg_bdd_result *known = &results[hash (condition, a, b)];
  if (known->claim == claim && known->condition == condition && known->a == a
      && known->b == b)
    return known->value;
  if (!pg_bdd_steps_left)
    return PG_BDD_FALSE;
  pg_bdd_steps_left--;
  unsigned level = nodes[condition].level;
  level = nodes[a].level < level ? nodes[a].level : level;
  level = nodes[b].level < level ? nodes[b].level : level;
  struct pg_bdd_node test = split (condition, level), first = split (a, level),
		     second = split (b, level);
  pg_bdd low = pg_bdd_choose (test.low, first.low, second.low);
  pg_bdd high = pg_bdd_choose (test.high, first.high, second.high);
  pg_bdd value = make_node (level, low, high);
  if (pg_bdd_steps_left)
    *known = (struct pg_bdd_result){ claim, condition, a, b, value };
  return value;
}
