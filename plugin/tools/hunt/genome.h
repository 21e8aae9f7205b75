/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What decides a function.  Each choice in it has a name, a "locus", that
   does not depend on the other choices, so one can be changed by itself.  */

#ifndef PHIGUARD_GENOME_H
#define PHIGUARD_GENOME_H

#include <stdint.h>
#include <glib.h>

enum
{
  MAX_GENES = 96
};

/* A choice is a hash of the seed and its locus, unless a gene overrides it.
   A roll of 0 always makes the simplest choice.  */
struct genome
{
  uint64_t seed;
  /* The function that it changes, or null if it expands the grammar.  */
  const struct excerpt *origin;
  unsigned n_genes;
  struct gene
  {
    uint64_t locus, roll;
  } genes[MAX_GENES];
};

/* A hash of A and B.  */
uint64_t mix (uint64_t a, uint64_t b);

/* The next of the numbers that follow from *STATE.  */
uint64_t next_random (uint64_t *state);

uint64_t genome_roll (const struct genome *genome, uint64_t locus);

/* Make LOCUS have ROLL.  A full genome forgets its oldest gene.  */
void genome_set (struct genome *genome, uint64_t locus, uint64_t roll);

#endif
