/* What phiguard can say about a rewrite.  */

#ifndef PHIGUARD_VERDICT_H
#define PHIGUARD_VERDICT_H

#include <stdbool.h>

#include "core/base/arena.h"

/* Each outranks those before it.  */
enum pg_verdict
{
  PG_PROVED,
  PG_UNKNOWN,
  PG_REFUTED,
  PG_FORBIDDEN,
  PG_CRASHED,
  PG_VERDICTS
};

struct pg_judgement
{
  enum pg_verdict verdict;
  /* A string literal; null if proved.  */
  const char *reason;
  /* Input values, a path or a broken invariant; may be null.  */
  const char *witness;
  /* The blocks that the witness runs through, on each side.  */
  pg_numbers paths[2];
  bool used_solver;
};

enum pg_rewrite_kind
{
  PG_OTHER_REWRITE,
  PG_VALUE_REPLACEMENT,
  PG_STORE_ELIMINATION,
  PG_STORE_SINKING,
  PG_LOAD_HOISTING,
  PG_FACTORING,
  PG_MIN_MAX_REWRITE,
  PG_ABS_REWRITE,
  PG_BUILTIN_REWRITE,
  PG_SPACESHIP,
  PG_SIMPLIFICATION,
  PG_DOMINATOR_TREE,
  PG_REWRITE_KINDS
};

static inline bool
pg_is_finding (enum pg_verdict verdict)
{
  return verdict >= PG_REFUTED;
}

const char *pg_verdict_name (enum pg_verdict verdict);
const char *pg_rewrite_name (enum pg_rewrite_kind kind);

/* JUDGEMENT with all that it points to in ARENA.  */
struct pg_judgement pg_copy_judgement (struct pg_arena *arena,
				       const struct pg_judgement *judgement);

#endif
