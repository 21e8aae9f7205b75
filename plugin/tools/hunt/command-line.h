/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of phiguard-hunt.  */

#ifndef PHIGUARD_COMMAND_LINE_H
#define PHIGUARD_COMMAND_LINE_H

#include <stdbool.h>
#include <stdint.h>
#include <glib.h>

enum
{
  STATUS_NOTHING,
  STATUS_FAULTS,
  STATUS_TROUBLE
};

struct options
{
  /* The hunt ends at the first of these that is reached.  */
  uint64_t seconds, functions, faults;
  uint64_t seed, jobs;
  const char *out, *plugin, *passes;
  bool keeps_functions;
  /* The baseline may be null.  */
  char **command, **baseline;
  /* The tests to start from.  */
  GPtrArray *tests;
};

/* This exits on an error, and after --help or --version.  */
struct options options_parse (int argc, char **argv);

#endif
