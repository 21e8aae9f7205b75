/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What phiguard reports.  */

#ifndef PHIGUARD_RECORD_H
#define PHIGUARD_RECORD_H

#include "core/report/listing.h"
#include "core/report/site.h"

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
  struct pg_shape shape;
  /* For a shape record.  */
  enum pg_side when;

  enum pg_rewrite_kind rewrite;
  struct pg_judgement judgement;
  bool is_vetoed;
  /* May be empty.  */
  pg_listing listings[PG_SIDES];
};

#endif
