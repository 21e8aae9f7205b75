/* The vocabulary of verdicts and rewrites, as the log spells it.  */

#include "core/base/verdict.h"

const char *
pg_verdict_name (enum pg_verdict verdict)
{
  static const char *const names[PG_VERDICTS]
    = { "proved", "unknown", "refuted", "forbidden", "crashed" };
  return names[verdict];
}

const char *
pg_rewrite_name (enum pg_rewrite_kind kind)
{
  static const char *const names[PG_REWRITE_KINDS] = {
    [PG_OTHER_REWRITE] = "other",
    [PG_VALUE_REPLACEMENT] = "value-replacement",
    [PG_STORE_ELIMINATION] = "store-elimination",
    [PG_STORE_SINKING] = "store-sinking",
    [PG_LOAD_HOISTING] = "load-hoisting",
    [PG_FACTORING] = "factoring",
    [PG_MIN_MAX_REWRITE] = "min-max",
    [PG_ABS_REWRITE] = "abs",
    [PG_BUILTIN_REWRITE] = "builtin",
    [PG_SPACESHIP] = "spaceship",
    [PG_SIMPLIFICATION] = "simplification",
    [PG_DOMINATOR_TREE] = "dominator-tree",
  };
  return names[kind];
}

struct pg_judgement
pg_copy_judgement (struct pg_arena *arena,
		   const struct pg_judgement *judgement)
{
  struct pg_judgement copy = { judgement->verdict, judgement->reason,
			       .used_solver = judgement->used_solver };
  if (judgement->witness)
    copy.witness = pg_format (arena, "%s", judgement->witness);
  for (unsigned side = 0; side < 2; side++)
    PG_FOR_EACH (block, judgement->paths[side])
      PG_PUSH (arena, copy.paths[side], *block);
  return copy;
}
