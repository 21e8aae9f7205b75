/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How the compiler puts a witness into the words of the source.  It is asked
   only once a region is refuted, so no verdict rests on the answers.  */

#ifndef PHIGUARD_SOURCE_H
#define PHIGUARD_SOURCE_H

#include "core/diff/change.h"

enum pg_source_question
{
  /* The variable in the source that the name is a value of.  */
  PG_ASK_VARIABLE,
  /* That, or else the expression that it holds, as one operand.  */
  PG_ASK_OPERAND,
  /* That variable, or else what becomes of it, or else that expression.  */
  PG_ASK_RESULT,
  /* What the statement computes.  */
  PG_ASK_COMPUTATION,
  PG_ASK_PLACE,
  /* The file and line of the statement, or else of the name's definition.  */
  PG_ASK_LOCATION
};

/* What a question is about.  */
struct pg_source_item
{
  enum pg_side side;
  unsigned name;
  const struct pg_stmt *stmt;
  const struct pg_place *place;
  /* The names of that side beside which it will be shown.  */
  pg_numbers others;
};

/* This may be null, and so may its answer.  */
extern const char *(*pg_source_hook) (struct pg_arena *arena,
				      const struct pg_change *change,
				      enum pg_source_question question,
				      struct pg_source_item item);

#endif
