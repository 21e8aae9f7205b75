/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of phiguard-run.  */

#ifndef PHIGUARD_RUN_COMMAND_LINE_H
#define PHIGUARD_RUN_COMMAND_LINE_H

#include "tools/common/settings.h"

/* As for env(1); any other status is the command's.  */
enum exit_status
{
  STATUS_TROUBLE = 125,
  STATUS_CANNOT_RUN = 126,
  STATUS_NO_SUCH_COMMAND = 127
};

/* Fill in SETTINGS, and return the command.  Exits after --help, --version or
   an error.  */
char **command_line_parse (char **argv, struct settings *settings);

#endif
