/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Progress and error messages, which go to stderr.  */

#ifndef PHIGUARD_MESSAGE_H
#define PHIGUARD_MESSAGE_H

#include <glib.h>

/* Print a line that starts with the name given to g_set_prgname.  */
void message (const char *format, ...) G_GNUC_PRINTF (1, 2);

#endif
