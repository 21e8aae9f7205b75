/* SPDX-License-Identifier: GPL-3.0-or-later */
/* One function, and what was seen of it.  */

#ifndef PHIGUARD_SPECIMEN_H
#define PHIGUARD_SPECIMEN_H

#include <jansson.h>
#include "tools/hunt/dialect.h"
#include "tools/hunt/genome.h"
#include "tools/hunt/types.h"

enum build
{
  GUARDED,
  PLAIN,
  BUILDS
};

/* What one build of a function did wrong; all null if nothing.  */
struct mishap
{
  /* The compiler's messages, if it failed.  */
  char *failure;
  bool has_hung;
  /* How the function went wrong when run, and a "main" that shows it.  */
  char *difference, *replay;
};

/* What one compiler made of a function.  */
struct observation
{
  /* The plugin's records of rewrites and skips; null if it was not checked. */
  json_t *records;
  /* A hash of its guarded code, if there is a baseline to compare that with.
   */
  uint64_t code;
  bool was_run[BUILDS];
  struct mishap mishaps[BUILDS];
};

enum
{
  MAX_HINTS = 12,
  /* What is shared or spelt out is something else if its roll is 1 modulo
   * this.
   */
  PERTURBATION = 32
};

/* The result or an input of a variant.  TYPE is a scalar's.  */
struct datum
{
  enum
  {
    AS_RESULT,
    /* A pointer that is returned counts from the first that is passed.  */
    AS_OFFSET,
    AS_VALUE,
    AS_POINTER,
    AS_GLOBAL
  } role;
  const char *name, *type;
};

struct specimen
{
  struct genome genome;
  /* T and U, and which "struct fields" it has.  */
  const struct type *first, *second;
  unsigned layout;
  /* Its statements, in the notation of grammar.txt but with no rules left; or
     all the text of a variant.  */
  char *body;
  /* The form that the grammar's "shape" first took, or a variant's origin.  */
  const char *family;
  /* The loci of its choices that were not the simplest.  */
  GArray *loci;
  /* Its constants.  */
  int64_t hints[MAX_HINTS];
  unsigned n_hints;
  /* Of a variant: its data, or null if it cannot be run; definitions of the
     functions that it calls; and the memory for these.  */
  GArray *data;
  const char *stubs;
  GStringChunk *strings;
  /* By the compiler under test, and by the baseline.  */
  struct observation by[2];
};

/* The function that GENOME makes in DIALECT.  */
struct specimen *specimen_new (const struct genome *genome,
			       const struct dialect *dialect);
void specimen_free (struct specimen *specimen);

/* Whether the two compilers were seen to treat SPECIMEN differently.  */
bool specimen_differs (const struct specimen *specimen);

/* An array that owns specimens.  */
GPtrArray *specimens_new (void);

/* Point IT, which is declared here, at each specimen of ARRAY.  */
/* NOLINTBEGIN(bugprone-macro-parentheses): they declare things.  */
#define FOR_EACH_SPECIMEN(IT, ARRAY)                                          \
  for (struct specimen **at_ = (struct specimen **) (ARRAY)->pdata, *IT;      \
       at_ != (struct specimen **) (ARRAY)->pdata + (ARRAY)->len              \
       && ((IT) = *at_);                                                      \
       at_++)
/* NOLINTEND(bugprone-macro-parentheses) */

#endif
