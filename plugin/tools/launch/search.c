/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Gives a compile the arguments that the trial has for its unit, and watches
   what it reads, writes and says.  */

#include "tools/launch/search.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <locale.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#include "core/report/site.h"
#include "tools/common/message.h"
#include "tools/common/paths.h"
#include "tools/common/process.h"
#include "tools/common/workspace.h"
#include "tools/launch/cache.h"
#include "tools/trace/trace.h"

#define PATTERN_KEY "bisect="

void
fail_for_own_reason (const struct compile *compile)
{
  unlink (g_build_filename (compile->workspace.root, SOUND_NAME, NULL));
  exit (EXIT_FAILURE);
}

/* Set the source and the output of ORDER to those in ARGV.  */

static void
find_files (char *const *argv, struct order *order)
{
  const char *const *take_values
    = WORDS ("-o", "-D", "-U", "-include", "-imacros", "-MD", "-MMD", "-MF",
	     "-MT", "-MQ", "-aux-info", "-auxbase", "-auxbase-strip",
	     "-dumpbase", "-dumpbase-ext", "-dumpdir", "-gnatO");
  for (argv++; *argv; argv++)
    if (argv[1] && g_strv_contains (take_values, *argv))
      {
	if (g_str_equal (*argv++, "-o"))
	  order->output = *argv;
      }
    else if (!*order->source
	     && (g_str_equal (*argv, "-")
		 || (access (*argv, F_OK) == 0
		     && !g_file_test (*argv, G_FILE_TEST_IS_DIR))))
      order->source = *argv;
}

/* The arguments in TRIAL for UNIT.  */

static char **
arguments_for (char *const *trial, uint64_t unit)
{
  GPtrArray *arguments = g_ptr_array_new ();
  for (; *trial; trial++)
    if (!g_str_has_prefix (*trial, FROM_UNIT))
      g_ptr_array_add (arguments, *trial);
    else if (g_ascii_strtoull (*trial + strlen (FROM_UNIT), NULL, 16) <= unit)
      g_ptr_array_set_size (arguments, 0);
    else
      break;
  g_ptr_array_add (arguments, NULL);
  return (char **) g_ptr_array_free (arguments, FALSE);
}

/* Set the key and the pattern of ORDER, for COMPILE with ARGUMENTS.  */

static void
identify (const struct compile *compile, char *const *arguments,
	  struct order *order)
{
  g_autoptr (GChecksum) key = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *folder = g_get_current_dir ();
  checksum_add_word (key, folder);
  for (char **word = guarded_argv (compile, (char *[]){ NULL }, ""); *word;
       word++)
    if (*word != order->output)
      checksum_add_word (key, *word);
  for (; *arguments; arguments++)
    if (g_str_has_prefix (*arguments, PATTERN_KEY))
      order->pattern = *arguments + strlen (PATTERN_KEY);
    else
      checksum_add_word (key, *arguments);
  for (const char *const *name
       = WORDS ("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH",
		"OBJC_INCLUDE_PATH", "ADA_INCLUDE_PATH", "GCC_EXEC_PREFIX",
		"SOURCE_DATE_EPOCH", "DEPENDENCIES_OUTPUT");
       *name; name++)
    checksum_add_word (key, g_getenv (*name) ? g_getenv (*name) : "");
  order->folder = g_build_filename (compile->workspace.root, CACHE_NAME,
				    g_checksum_get_string (key), NULL);
}

/* The checksum of the compiler and its options, but for those with paths,
   which may be temporary.  */

static json_t *
sum_up_options (const struct compile *compile)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  g_autofree char *stamp = stamp_of (compile->program);
  checksum_add_word (checksum, stamp);
  for (char **word = compile->argv; *word; word++)
    if (**word == '-' && !strchr (*word, '/'))
      checksum_add_word (checksum, *word);
  return json_string (g_checksum_get_string (checksum));
}

static GBytes *
contents_of (int descriptor)
{
  g_autoptr (GMappedFile) file
    = g_mapped_file_new_from_fd (descriptor, FALSE, NULL);
  return file ? g_mapped_file_get_bytes (file) : g_bytes_new (NULL, 0);
}

/* Run PROGRAM with ARGV, and fill in PRODUCT.  The files are traced if
   IS_TRACED.  */

static struct process_result
run_compiler (const char *program, char **argv, bool is_traced,
	      struct product *product)
{
  int trace = memfd_create ("trace", 0);
  g_autofree char *number = g_strdup_printf ("%d", trace);
  g_auto (GStrv) environment = g_get_environ ();
  if (is_traced)
    {
      /* The hook has a path that LD_PRELOAD can hold.  */
      g_autoptr (GString) preload = g_string_new (g_getenv ("LD_PRELOAD"));
      g_string_replace (preload, HOOK_NAME, TRACER_NAME, 0);
      environment
	= g_environ_setenv (environment, "LD_PRELOAD", preload->str, TRUE);
      environment
	= g_environ_setenv (environment, TRACE_VARIABLE, number, TRUE);
    }

  int own[STREAMS];
  for (int i = 0; i < STREAMS; i++)
    {
      own[i] = fcntl (STDOUT_FILENO + i, F_DUPFD_CLOEXEC, 0);
      dup2 (memfd_create ("output", MFD_CLOEXEC), STDOUT_FILENO + i);
    }
  argv[0] = (char *) program;
  process_catch_signals ();
  struct process_result result = process_run (
    (struct process_job){ (const char *const *) argv, PROCESS_FOREGROUND,
			  .environment = environment });
  for (int i = 0; i < STREAMS; i++)
    {
      product->streams[i] = contents_of (STDOUT_FILENO + i);
      dup2 (own[i], STDOUT_FILENO + i);
    }
  product->trace = contents_of (trace);
  return result;
}

/* Whether the compile with that RESULT and those MESSAGES failed for want of
   room for our files.  */

static bool
is_our_failure (struct process_result result, GBytes *messages)
{
  gsize size;
  const char *text = g_bytes_get_data (messages, &size);
  setlocale (LC_ALL, "");
  return result.end == PROCESS_NOT_STARTED
	 || (result.end == PROCESS_KILLED && result.code == SIGXFSZ)
	 || (!process_succeeded (result) && size
	     && (g_strstr_len (text, (gssize) size, "phiguard: cannot open")
		 || g_strstr_len (text, (gssize) size,
				  "phiguard: cannot write")
		 || tells_of_full_disk (g_strndup (text, size))));
}

void
compile_for_search (const struct compile *compile)
{
  bool is_link = g_str_equal (basename (compile->program), "lto1");
  struct order order = { .source = "", .output = "" };
  find_files (compile->argv, &order);
  /* The id after the last must fit too.  */
  uint64_t unit = pg_site_of_function (order.source, "").id >> 1;
  char **arguments = arguments_for (compile->settings.trial, unit);
  identify (compile, arguments, &order);
  char *log
    = g_build_filename (compile->workspace.root, LOGS_NAME, "XXXXXX", NULL);
  close (g_mkstemp (log));
  order.log = log;

  struct product product;
  bool is_done = !is_link && cache_repeat (&order, &product);
  if (!is_done
      && !record_write (
	log,
	json_pack ("{ss so*}", "record", "compile", "unit",
		   is_link ? NULL : json_sprintf ("0x%016" PRIx64, unit))))
    fail_for_own_reason (compile);
  struct process_result result
    = is_done ? (struct process_result){ .end = PROCESS_EXITED }
	      : run_compiler (compile->program,
			      guarded_argv (compile, arguments, log), !is_link,
			      &product);
  for (int i = 0; i < STREAMS; i++)
    fwrite (g_bytes_get_data (product.streams[i], NULL), 1,
	    g_bytes_get_size (product.streams[i]), i ? stderr : stdout);
  fflush (stdout);
  if (result.end == PROCESS_NOT_STARTED)
    message ("error: %s", result.output);
  if (is_our_failure (result, product.streams[1]))
    fail_for_own_reason (compile);
  if (!is_done && !is_link
      && !record_write (log,
			json_pack ("{ss so so so}", "record", "inputs", "file",
				   record_string (order.source), "options",
				   sum_up_options (compile), "files",
				   cache_store (&order, &product,
						process_succeeded (result)))))
    fail_for_own_reason (compile);
  process_exit_like (result);
}
