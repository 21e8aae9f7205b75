/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Disjoint sets of the numbers below a limit.  */

#ifndef PHIGUARD_UNION_FIND_H
#define PHIGUARD_UNION_FIND_H

#include "core/base/arena.h"

struct pg_partition
{
  unsigned *parent;
};

/* Each number below LIMIT in a class of its own.  */
struct pg_partition pg_new_partition (struct pg_arena *arena, unsigned limit);

/* The number that stands for the class of MEMBER.  */
unsigned pg_class_of (struct pg_partition partition, unsigned member);

/* Merge the classes of A and B.  */
void pg_unite (struct pg_partition partition, unsigned a, unsigned b);

#endif
