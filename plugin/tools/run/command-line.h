/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of phiguard-run.  */

#ifndef PHIGUARD_RUN_COMMAND_LINE_H
#define PHIGUARD_RUN_COMMAND_LINE_H

#include "tools/common/settings.h"

enum
{
  /* As for env(1).  */
  STATUS_TROUBLE = 125
};

/* Fill in SETTINGS, and return the command.  Exits after --help, --version or
   an error.  */
char **command_line_parse (char **argv, struct settings *settings);

#endif
