/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a tool tells the launcher, in the first line of its log.  */

#ifndef PHIGUARD_SETTINGS_H
#define PHIGUARD_SETTINGS_H

#include <stdbool.h>

#include <glib.h>

struct settings
{
  /* The tool's folder, near which the plugins are installed.  */
  char *bin;
  /* The absolute paths of plugins to try before those.  */
  char **plugins;
  /* The plugin's arguments, each KEY or KEY=VALUE.  */
  char **arguments;
  /* More of those for a search.  After "from-unit=ID" come the ones for the
     units from ID on, up to the next such word.  */
  char **trial;
  /* More options for the compiler proper.  */
  char **flags;
  /* A search drops the build's own arguments for the plugin, except off=, and
     lets a GCC that has no plugin compile.  */
  gboolean is_search;
};

/* In a trial, the start of the word before the arguments for some units.  */
#define FROM_UNIT "from-unit="

/* SETTINGS as a line, which the caller frees.  */
char *settings_spell (const struct settings *settings);

/* Read them from the log at PATH.  On failure, print an error and return
   false.  */
bool settings_read (struct settings *settings, const char *path);

#endif
