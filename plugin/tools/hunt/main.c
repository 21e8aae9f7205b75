/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard-hunt: looks for faults in GCC, and in phiguard.  Threads take
   batches in turn, and this one shows their progress.  */

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "tools/common/message.h"
#include "tools/common/output.h"
#include "tools/common/paths.h"
#include "tools/hunt/batch.h"
#include "tools/hunt/command-line.h"
#include "tools/hunt/files.h"
#include "tools/hunt/origin.h"

enum
{
  /* After its time is up, the hunt may go on so long to make a test small, and
     then so long to write it.  */
  SHRINKING_SECONDS = 8,
  WRITING_SECONDS = 20,
  TICK_MICROSECONDS = 20000,
  /* Between lines of progress, on a terminal and elsewhere.  */
  SECONDS_ON_TERMINAL = 1,
  SECONDS_IN_FILE = 10
};

static struct options options;
static struct compiler compilers[2];
static struct hunt hunt;
static char *workspace, *includes;
static int64_t started, deadline;
static atomic_uint n_working;

/* Take the next batch, if there is to be one.  */

static bool
take_batch (unsigned *number, unsigned *count)
{
  static GMutex lock;
  static unsigned n_batches;
  static uint64_t n_functions;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);
  if (process_is_interrupted () || g_get_monotonic_time () >= deadline
      || n_functions == options.functions
      || faults_count (hunt.faults) >= hunt.max_faults)
    return false;
  *number = n_batches++;
  *count = (unsigned) MIN (batch_size (&hunt, *number),
			   options.functions - n_functions);
  n_functions += *count;
  return true;
}

static void *
work (void *index)
{
  g_autofree char *folder
    = g_strdup_printf ("%s/%u", workspace, GPOINTER_TO_UINT (index));
  struct lab lab = { compilers, includes, .folder = folder };
  for (unsigned number, count; take_batch (&number, &count);)
    batch_run (&hunt, &lab, number, count);
  n_working--;
  return NULL;
}

static char *
describe_progress (void)
{
  unsigned n_faults = faults_count (hunt.faults);
  unsigned long n_checked = hunt.n_checked, n_run = hunt.n_run;
  g_autofree char *differing
    = options.baseline ? g_strdup_printf ("%lu compiled differently; ",
					  (unsigned long) hunt.n_differing)
		       : g_strdup ("");
  return g_strdup_printf (
    "%" PRId64 " s: %lu functions, %.0f a CPU-second; %s%lu run; %u kinds of "
    "rewrite; %u fault%s",
    (g_get_monotonic_time () - started) / G_USEC_PER_SEC, n_checked,
    (double) n_checked / cpu_seconds (), differing, n_run,
    stock_count_kinds (hunt.stock), n_faults, plural (n_faults));
}

static void
watch_threads (void)
{
  bool is_terminal = isatty (STDERR_FILENO);
  int64_t interval
    = (int64_t) (is_terminal ? SECONDS_ON_TERMINAL : SECONDS_IN_FILE)
      * G_USEC_PER_SEC;
  int64_t due = g_get_monotonic_time () + interval;
  for (; n_working; g_usleep (TICK_MICROSECONDS))
    {
      int64_t now = g_get_monotonic_time ();
      if (now > deadline
		  + (int64_t) (SHRINKING_SECONDS + WRITING_SECONDS)
		      * G_USEC_PER_SEC)
	process_interrupt ();
      if (now < due)
	continue;
      g_autofree char *line = describe_progress ();
      fprintf (stderr, is_terminal ? "%s\033[K\r" : "%s\n", line);
      due = now + interval;
    }
  fputs (is_terminal ? "\033[K" : "", stderr);
}

static bool
open_compilers (void)
{
  const char *const *plugins = WORDS (options.plugin);
  includes = g_build_filename (workspace, "tested", NULL);
  if (!compiler_open (&compilers[TESTED], options.command, plugins,
		      !options.plugin, options.passes, includes))
    return false;
  /* A developer's tests have their own needs.  */
  if (!options.tests->len)
    hunt.abilities = compiler_find_abilities (&compilers[TESTED], includes);
  if (!options.baseline)
    return true;
  /* It may be the same compiler with other options.  */
  plugins = WORDS (strchr (compilers[TESTED].guard[0], '=') + 1);
  g_autofree char *folder = g_build_filename (workspace, "baseline", NULL);
  if (!compiler_open (&compilers[BASELINE], options.baseline, plugins, true,
		      options.passes, folder))
    return false;
  if (!options.tests->len)
    hunt.abilities &= compiler_find_abilities (&compilers[BASELINE], folder);
  return true;
}

static int
run_hunt (void)
{
  if (!open_compilers ())
    return STATUS_TROUBLE;
  g_autoptr (GPtrArray) origins = g_ptr_array_new ();
  for (unsigned i = 0; i < options.tests->len; i++)
    if (!origins_read (origins, options.tests->pdata[i], &compilers[TESTED],
		       includes))
      return STATUS_TROUBLE;
  if (g_mkdir_with_parents (options.out, 0777) || access (options.out, W_OK))
    {
      message ("error: cannot write to '%s': %s", options.out,
	       g_strerror (errno));
      return STATUS_TROUBLE;
    }
  message ("hunting in %s with --seed=%" PRIu64, compilers[TESTED].version,
	   options.seed);
  g_autofree char *archive = g_build_filename (options.out, "functions", NULL);
  deadline
    = g_get_monotonic_time () + (int64_t) options.seconds * G_USEC_PER_SEC;
  hunt.seed = options.seed;
  /* The passes on request run late.  */
  hunt.thorough_share = options.passes ? 2 : 6;
  hunt.stock = stock_new (options.seed, origins);
  hunt.n_origins = origins->len;
  hunt.faults = faults_new (
    options.out, deadline + (int64_t) SHRINKING_SECONDS * G_USEC_PER_SEC);
  hunt.max_faults = (unsigned) options.faults;
  hunt.archive = options.keeps_functions ? archive : NULL;
  n_working = (unsigned) options.jobs;
  for (unsigned i = 0; i < options.jobs; i++)
    g_thread_unref (g_thread_new (NULL, work, GUINT_TO_POINTER (i)));
  watch_threads ();

  g_autofree char *summary = describe_progress ();
  puts (summary);
  if (has_write_failed ())
    return STATUS_TROUBLE;
  if (faults_count (hunt.faults))
    return STATUS_FAULTS;
  if (options.baseline && hunt.n_checked && !hunt.n_differing)
    printf ("The patch was never exercised: both compilers made the same code "
	    "of every function.%s\n",
	    options.tests->len ? "" : "  Give its tests with --from.");
  if (stock_count_kinds (hunt.stock) || (options.baseline && hunt.n_checked))
    return STATUS_NOTHING;
  message ("error: no guarded pass rewrote anything; %s",
	   process_is_interrupted () ? "the hunt was stopped too soon"
				     : "do the options switch them off?");
  return STATUS_TROUBLE;
}

int
main (int argc, char **argv)
{
  g_set_prgname ("phiguard-hunt");
  options = options_parse (argc, argv);
  started = g_get_monotonic_time ();
  process_catch_signals ();

  g_autoptr (GError) error = NULL;
  workspace = g_dir_make_tmp ("phiguard-hunt-XXXXXX", &error);
  if (!workspace)
    {
      message ("error: %s", error->message);
      return STATUS_TROUBLE;
    }
  /* A compiler that is killed leaves its files, and its messages are read.  */
  g_setenv ("TMPDIR", workspace, true);
  g_setenv ("LC_ALL", "C", true);
  int status = run_hunt ();
  remove_tree (workspace);
  return status;
}
