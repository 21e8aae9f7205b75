/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Running a command as if it had been typed: with our input, output, terminal
   and descriptors, among them those of make's job server.  */

#ifndef PHIGUARD_FOREGROUND_H
#define PHIGUARD_FOREGROUND_H

#include <stdbool.h>

/* From now on, a signal such as SIGINT is for the command, and does not end
   this program.  */
void foreground_block_signals (void);

/* Run ARGV, and set *STATUS as waitpid does.  If it cannot be started, print
   an error, set *STATUS as a shell would, and return false.  */
bool foreground_run (char **argv, char **environment, int *status);

/* End this program as the command with that STATUS ended.  */
_Noreturn void foreground_exit (int status);

#endif
