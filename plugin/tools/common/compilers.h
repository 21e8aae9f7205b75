/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding the compilers to guard, and the plugin for each.  */

#ifndef PHIGUARD_COMPILERS_H
#define PHIGUARD_COMPILERS_H

#include <glib.h>

struct compiler
{
  /* Both are absolute.  */
  char *path;
  char *plugin;
};

/* Return an array of struct compiler *.  It holds the compiler NAME, first,
   and the other C and C++ drivers installed with it; or, if NAME is null, the
   usual ones in PATH.  PLUGIN, unless null, is the only plugin to consider.
   Print an error and return null if there is nothing to guard.  */
GPtrArray *compilers_find (const char *name, const char *plugin);

#endif
