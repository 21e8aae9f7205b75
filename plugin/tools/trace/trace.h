/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the launcher and the library that traces a compiler's files agree on.
 */

#ifndef PHIGUARD_TRACE_H
#define PHIGUARD_TRACE_H

/* The library, beside the launcher.  */
#define TRACER_NAME "phiguard-hook-trace.so"

/* The variable with the descriptor that it writes to: for each file, a letter
   from below, the path and a null byte.  */
#define TRACE_VARIABLE "PHIGUARD_TRACE"

enum file_use
{
  /* Whether or not it was there.  */
  FILE_READ = 'r',
  FILE_WRITTEN = 'w',
  /* Appended to, edited or renamed.  */
  FILE_ALTERED = 'a'
};

#endif
