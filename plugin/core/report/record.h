/* What phiguard reports, and its forms on disk.  doc/log.md defines the log.
 */

#ifndef PHIGUARD_RECORD_H
#define PHIGUARD_RECORD_H

#include <stdio.h>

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

/* Append RECORD to the log open on DESCRIPTOR, in one write.  On failure,
   set errno and return false.  */
bool pg_log_record (int descriptor, const struct pg_record *record);

/* Draw RECORD for Graphviz.  */
void pg_draw_record (FILE *out, const struct pg_record *record);

/* TEXT with each byte that is not part of UTF-8 spelt as \xNN.  */
const char *pg_valid_text (struct pg_arena *arena, const char *text);

#endif
