/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Printing text that comes from logs.  */

#ifndef PHIGUARD_OUTPUT_H
#define PHIGUARD_OUTPUT_H

#include <stdio.h>

#include <glib.h>

/* Print one line to OUT, with all that a terminal would obey spelt as \xNN. */
void print_line (FILE *out, const char *format, ...) G_GNUC_PRINTF (2, 3);

/* The ending of a regular noun, for COUNT of it.  */
const char *plural (unsigned count);

#endif
