/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A forest with path halving; see Tarjan and van Leeuwen, "Worst-case Analysis
   of Set Union Algorithms", JACM 31(2), 1984.  */

#include "core/base/union-find.h"

struct pg_partition
pg_new_partition (struct pg_arena *arena, unsigned limit)
{
  struct pg_partition partition = { PG_RESERVE (arena, unsigned, limit) };
  for (unsigned member = 0; member < limit; member++)
    partition.parent[member] = member;
  return partition;
}

unsigned
pg_class_of (struct pg_partition partition, unsigned member)
{
  unsigned *parent = partition.parent;
  while (parent[member] != member)
    member = parent[member] = parent[parent[member]];
  return member;
}

void
pg_unite (struct pg_partition partition, unsigned a, unsigned b)
{
  unsigned root = pg_class_of (partition, a);
  partition.parent[root] = pg_class_of (partition, b);
}
