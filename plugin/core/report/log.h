/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The log, which doc/log.md defines.  */

#ifndef PHIGUARD_LOG_H
#define PHIGUARD_LOG_H

#include "core/report/record.h"
#include "core/report/summary.h"

enum
{
  PG_LOG_FORMAT = 1
};

enum pg_lto_role
{
  PG_NO_LTO,
  /* A compile that leaves most of the work to the link.  */
  PG_LTO_BYTECODE,
  PG_LTO_PARTITION
};

typedef PG_VECTOR (const char *) pg_strings;

/* A translation unit or an LTO partition that was compiled with phiguard.  */
struct pg_unit
{
  /* OUTPUT may be null.  */
  const char *file, *directory, *output;
  enum pg_lto_role lto;
  /* For bytecode, the number in the names of its sections.  */
  uint64_t bytecode_id;
  /* GCC's version and target, and phiguard's version; and Z3's, or null if it
     was not loaded.  */
  const char *compiler, *target, *version, *z3;
  /* GCC's options that bear on the code, and the values of phiguard's.  */
  pg_strings options;
  const char *action, *unproved;
  /* The passes that were guarded, and those of them that ran.  */
  pg_strings passes, passes_run;
  /* The values of off= that matched a site, and the others.  */
  pg_strings matched_off, unmatched_off;
  unsigned n_functions;
  struct pg_totals totals;
  /* For a search: the sites that were put to its pattern, and whether the
     compile had errors.  */
  PG_VECTOR (uint64_t) sites;
  bool has_errors;
};

/* Bytecode that a link has read from FILE.  */
struct pg_lto_input
{
  const char *file;
  uint64_t bytecode_id;
};

/* An LTO link that has the plugin.  */
struct pg_lto_link
{
  const char *directory;
  PG_VECTOR (struct pg_lto_input) inputs;
};

/* An instance of an optional pass, and if SYMBOL is not null, one run of it.
 */
struct pg_step
{
  unsigned position;
  /* As in dumps, as for -fdisable-, and as for -fno- or null.  */
  const char *pass, *instance, *flag;
  /* The function; or for an IPA pass the unit, whose SYMBOL is empty.  */
  const char *symbol, *function;
  struct pg_site site;
  enum pg_side when;
  bool has_changed;
  /* The function's code, or null.  */
  const char *code[PG_SIDES];
};

/* Append RECORD to the log open on DESCRIPTOR, in one write.  On failure,
   set errno and return false.  */
bool pg_log_record (int descriptor, const struct pg_record *record);

/* The same for UNIT.  */
bool pg_log_unit (int descriptor, const struct pg_unit *unit);

/* The same for LINK.  */
bool pg_log_link (int descriptor, const struct pg_lto_link *link);

/* The same for STEP.  */
bool pg_log_step (int descriptor, const struct pg_step *step);

#endif
