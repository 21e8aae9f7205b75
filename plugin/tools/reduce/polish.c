/* SPDX-License-Identifier: GPL-3.0-or-later */
/* All of C-Vise's passes take minutes even on a few lines, so by default it
   gets those that do the most for their time.  */

#include "tools/reduce/polish.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

#include "tools/common/message.h"
#include "tools/common/paths.h"

static const char quick_passes[]
  = "{ 'first': ["
    "    { 'pass': 'clang', 'arg': 'remove-unused-var', 'c': true },"
    "    { 'pass': 'clang', 'arg': 'remove-namespace', 'c': true },"
    "    { 'pass': 'balanced', 'arg': 'parens-inside' },"
    "    { 'pass': 'clang', 'arg': 'simplify-if', 'c': true },"
    "    { 'pass': 'clex', 'arg': 'rm-toks-1' }],"
    "  'main': [],"
    "  'last': [{ 'pass': 'blank' }] }";

/* C-Vise runs this in a folder of its own, but the options may name files.  */

static char *
write_test (struct judge *judge, const char *name)
{
  g_autofree char *saved = judge_save (judge);
  g_autofree char *here = g_get_current_dir (),
		  *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *quoted_here = g_shell_quote (here),
		  *quoted_saved = g_shell_quote (saved),
		  *quoted_self = g_shell_quote (self);
  g_autofree char *script
    = g_strdup_printf ("#!/bin/sh\ncandidate=$PWD/%s\ncd %s && " JUDGE_VARIABLE
		       "=%s exec %s \"$candidate\"\n",
		       name, quoted_here, quoted_saved, quoted_self);
  return judge_write (judge, "interesting", script);
}

static bool
names_passes (const GPtrArray *options)
{
  for (unsigned i = 0; i < options->len; i++)
    if (g_str_has_prefix (options->pdata[i], "--pass-group"))
      return true;
  return false;
}

bool
polish (struct reduction *reduction, const char *name,
	const GPtrArray *options)
{
  struct judge *judge = &reduction->judge;
  const char *folder = judge->folder;
  g_autofree char *test = write_test (judge, name);
  g_autofree char *path = judge_write (judge, name, reduction->text);
  g_autofree char *json = g_strdelimit (g_strdup (quick_passes), "'", '"');
  g_autofree char *passes = judge_write (judge, "passes.json", json);
  if (judge->cannot_write)
    return false;

  /* C-Vise puts a socket in TMPDIR, whose path must therefore be short.  */
  int folder_fd = open (folder, O_RDONLY | O_CLOEXEC);
  g_autofree char *short_path
    = g_strdup_printf ("TMPDIR=/proc/%d/fd/%d", getpid (), folder_fd);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "env", "-C", folder, short_path, "cvise",
			   "--tidy", NULL);
  if (!names_passes (options))
    g_strv_builder_add_many (builder, "--pass-group-file", passes, NULL);
  for (unsigned i = 0; i < options->len; i++)
    g_strv_builder_add (builder, options->pdata[i]);
  g_strv_builder_add_many (builder, test, name, NULL);
  g_auto (GStrv) argv = g_strv_builder_end (builder);
  double seconds = (double) (reduction->deadline - g_get_monotonic_time ())
		   / G_USEC_PER_SEC;
  struct process_result result = process_run (
    (struct process_job){ (const char *const *) argv, PROCESS_ECHOED,
			  .timeout = MAX (seconds, 0.01) });
  g_free (result.output);
  close (folder_fd);

  /* Whatever became of C-Vise, its file is the best that it had.  */
  process_forget_signal ();
  g_autofree char *text = NULL;
  if (g_file_get_contents (path, &text, NULL, NULL))
    reduction_try (reduction, text);
  judge->is_stopped |= result.end == PROCESS_INTERRUPTED;
  if (result.end == PROCESS_INTERRUPTED || result.end == PROCESS_TIMED_OUT
      || process_succeeded (result))
    return true;
  message ("error: C-Vise failed");
  return false;
}

int
judge_for_cvise (const char *saved_judge, const char *candidate)
{
  struct judge judge = { .folder = g_path_get_dirname (candidate) };
  g_autofree char *text = NULL;
  process_catch_signals ();
  return judge_load (&judge, saved_judge)
	     && g_file_get_contents (candidate, &text, NULL, NULL)
	     && judge_text (&judge, text, "")
	   ? EXIT_SUCCESS
	   : EXIT_FAILURE;
}
