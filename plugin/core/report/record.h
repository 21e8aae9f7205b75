/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What phiguard reports.  */

#ifndef PHIGUARD_RECORD_H
#define PHIGUARD_RECORD_H

#include "core/report/listing.h"
#include "core/report/signature.h"
#include "core/report/site.h"
#include "core/text/verdicts.h"

enum pg_record_kind
{
  PG_REWRITE_RECORD,
  PG_SKIP_RECORD,
  PG_SHAPE_RECORD
};

struct pg_record
{
  enum pg_record_kind kind;
  struct pg_site site;
  /* The compiler's number for where its diagnostics should put this.  */
  uint64_t location;
  const char *function, *pass;
  /* Where the compiler runs, and how to call the function; each may be null.
   */
  const char *directory;
  const struct pg_signature *signature;
  struct pg_shape shape;
  /* What the site is, or null for a conditional.  */
  const char *noun;
  /* For a shape record.  */
  enum pg_side when;

  enum pg_rewrite_kind rewrite;
  struct pg_judgement judgement;
  bool is_vetoed;
  /* May be empty.  */
  pg_listing listings[PG_SIDES];
};

/* What to call the site of RECORD in a sentence.  */
static inline const char *
pg_site_noun (const struct pg_record *record)
{
  return record->noun ? record->noun : pg_shape_noun (record->shape.kind);
}

#endif
