/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One turn of the hunt: write functions, check them, and look into what is
 * wrong.  */

#ifndef PHIGUARD_BATCH_H
#define PHIGUARD_BATCH_H

#include <stdatomic.h>
#include "tools/hunt/faults.h"
#include "tools/hunt/stock.h"

/* What the threads share.  */
struct hunt
{
  uint64_t seed;
  unsigned abilities;
  /* One batch in so many has verdicts from the whole pipeline.  */
  unsigned thorough_share;
  struct stock *stock;
  struct faults *faults;
  /* No more are looked into once there are so many.  */
  unsigned max_faults;
  /* Where each batch is kept, or null.  */
  const char *archive;
  /* How many of the developer's functions it starts from.  */
  unsigned n_origins;
  atomic_ulong n_checked, n_run, n_differing;
};

/* How many functions batch NUMBER has.  */
unsigned batch_size (const struct hunt *hunt, unsigned number);

/* Hunt through the first COUNT functions of batch NUMBER.  */
void batch_run (struct hunt *hunt, struct lab *lab, unsigned number,
		unsigned count);

/* The processor's time so far, of this program and its children.  */
double cpu_seconds (void);

#endif
