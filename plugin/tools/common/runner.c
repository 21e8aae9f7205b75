/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The host's side of the runner.  */

#include "tools/common/runner.h"

#include <string.h>

#include <glib.h>

#include "tools/common/embed.h"
#include "tools/common/message.h"
#include "tools/common/records.h"

EMBED (harness_h, "common/runner/harness.h");
EMBED (trial_h, "common/runner/trial.h");
EMBED (runner_c, "common/runner/runner.c");
EMBED (replay_c, "common/runner/replay.c");

const char *
runner_harness_h (void)
{
  return harness_h;
}

const char *
runner_trial_h (void)
{
  return trial_h;
}

char *
runner_source (void)
{
  return g_strconcat (runner_c, replay_c, NULL);
}

char **
runner_emulator (void)
{
  const char *command = g_getenv ("PHIGUARD_RUNNER");
  if (!command || !*command)
    return g_new0 (char *, 1);
  char **words = NULL;
  g_autoptr (GError) error = NULL;
  if (!g_shell_parse_argv (command, NULL, &words, &error))
    message ("error: PHIGUARD_RUNNER: %s", error->message);
  return words;
}

char *
witness_value (const json_t *finding, const char *name)
{
  g_autofree char *start = g_strdup_printf (" %s = ", name);
  const char *at = strstr (record_text (finding, "witness"), start);
  if (!at)
    return NULL;
  at += strlen (start);
  return g_strndup (
    at, strspn (at, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS "+-."));
}
