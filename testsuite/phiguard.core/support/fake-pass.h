/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A pass whose faults are given by a table.  */

#ifndef PHIGUARD_FAKE_PASS_H
#define PHIGUARD_FAKE_PASS_H

#include "core/regions/rewrite.h"
#include "graph.h"

enum
{
  MAX_CONDITIONALS = 3000
};

/* What the pass does to a conditional that is not shielded.  */
enum habit
{
  REWRITES_WELL,
  REWRITES_BADLY,
  REWRITES_OBSCURELY,
  CRASHES,
  /* These two take no notice of the shield.  */
  ALWAYS_REWRITES_BADLY,
  ALWAYS_CRASHES
};

/* Conditionals are numbered from 1, as their blocks are.  Each DEPTH of them
   form a nest, innermost first.  A nest is rewritten from the inside as far as
   it is open, and makes one region.  */
struct fake_pass
{
  unsigned n_conditionals, depth;
  enum habit habits[1 + MAX_CONDITIONALS];
};

extern struct fake_pass pass;

/* The function that it runs on.  */
const struct pg_function *fake_function (void);

/* What it does under these shields, already judged.  */
struct pg_change run_fake_pass (const bool *is_shielded);

#endif
