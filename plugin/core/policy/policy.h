/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Guards one instance of a pass on one function, in a compiler that it knows
   only by its hooks.  */

#ifndef PHIGUARD_POLICY_H
#define PHIGUARD_POLICY_H

#include "core/policy/options.h"
#include "core/passes/pass.h"
#include "core/report/record.h"

/* A region of the current run, and the record that is to show its code.  */
struct pg_listing_request
{
  unsigned region;
  struct pg_record *record;
};

typedef PG_VECTOR (struct pg_listing_request) pg_listing_requests;

/* IS_SHIELDED is by block.  Each TRY_RUN is ended by one KEEP or UNDO.  */
struct pg_compiler
{
  void *data;
  /* Take a checkpoint, run the pass, and check it.  Only if IS_LOUD may it
     write to the dumps.  The result lasts until the run is ended.  */
  const struct pg_change *(*try_run) (void *data, const bool *is_shielded,
				      bool is_loud);
  void (*keep) (void *data);
  void (*undo) (void *data);
  /* Run the pass aloud, with no checkpoint and no recovery from a crash.  */
  void (*run_unguarded) (void *data, const bool *is_shielded);
  /* Fulfil REQUESTS in ARENA, during a run.  */
  void (*list) (void *data, struct pg_arena *arena,
		const pg_listing_requests *requests);
  /* The function as it is, between runs.  */
  const struct pg_function *(*skeleton) (void *data, struct pg_arena *arena);
  /* A blank record about STMT, or about the function if that is null.  */
  struct pg_record (*start_record) (void *data, const struct pg_stmt *stmt);
  void (*submit) (void *data, const struct pg_record *record);
  /* The options keep the pass away from the site of RECORD.  */
  void (*note_switched_off) (void *data, const struct pg_record *record);
  /* Keep the later runs from the old statement with the handle STMT.  Return
     false if nothing more can be done to that end.  */
  bool (*shield) (void *data, void *stmt);
  /* Between runs, hide the operands of STMT from all later passes.  */
  void (*hide) (void *data, void *stmt);
};

struct pg_job
{
  const struct pg_options *options;
  const struct pg_pass *pass;
  const struct pg_compiler *compiler;
  unsigned n_blocks;
  /* Somebody reads the pass's dumps.  */
  bool has_dumps;
};

/* Call HOOK of the compiler of JOB.  */
#define PG_ASK(JOB, HOOK, ...)                                                \
  ((JOB)->compiler->HOOK ((JOB)->compiler->data, ##__VA_ARGS__))

/* Run the pass until a run may be kept, or else leave the function as it was.
   Submit one record for each rewrite, however often the pass is run.  */
void pg_follow_policy (const struct pg_job *job);

#endif
