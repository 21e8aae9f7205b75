/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of phiguard-reduce, and the compile line within it.  */

#ifndef PHIGUARD_COMMAND_LINE_H
#define PHIGUARD_COMMAND_LINE_H

#include <stdbool.h>
#include <glib.h>

enum exit_status
{
  STATUS_REDUCED = 0,
  STATUS_NO_FINDING = 1,
  STATUS_TROUBLE = 2
};

/* The arrays are of strings, which they do not own.  */
struct options
{
  bool has_line;
  unsigned line;
  /* 0 for no limit.  */
  unsigned seconds;
  const char *plugin, *passes;
  /* The pass that makes the program wrong, or null to go by a finding.  */
  const char *pass;
  GPtrArray *cvise_options;

  const char *compiler;
  bool is_cxx;
  /* It links, with -flto.  */
  bool links;
  GPtrArray *sources;
  /* The compiler's other arguments: those that only preprocessing needs, those
     that only a link does, and the rest.  Those about output are dropped.  */
  GPtrArray *for_preprocessing, *for_linking, *flags;
};

/* Exits after --help, --version or an error.  */
struct options options_parse (int argc, char **argv);

#endif
