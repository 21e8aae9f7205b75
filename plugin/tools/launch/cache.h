/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The results of a search's compiles, kept for its later builds.  */

#ifndef PHIGUARD_LAUNCH_CACHE_H
#define PHIGUARD_LAUNCH_CACHE_H

#include <stdbool.h>

#include <glib.h>
#include <jansson.h>

/* What a compile is asked to do.  */
struct order
{
  /* For the results of all compiles that differ from it only in the files'
     contents and in the members below.  */
  const char *folder;
  /* The value of bisect=, or null.  */
  const char *pattern;
  const char *source, *output, *log;
};

enum
{
  /* stdout and stderr.  */
  STREAMS = 2
};

/* What it does, beside writing files.  */
struct product
{
  GBytes *streams[STREAMS];
  /* As in tools/trace/trace.h.  */
  GBytes *trace;
};

/* If a compile like ORDER was stored, write its files again, set the streams
   of PRODUCT, and return true.  */
bool cache_repeat (const struct order *order, struct product *product);

/* Store the compile that has just been run, if it HAS_SUCCEEDED and can be
   repeated.  Return the checksums of the files that it read, by path.  */
json_t *cache_store (const struct order *order, const struct product *product,
		     bool has_succeeded);

#endif
