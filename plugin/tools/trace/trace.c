/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A library that a search preloads into a compiler proper, to learn which
   files it reads and writes.  That covers each front end and option alike.  */

#undef _FORTIFY_SOURCE

#include "tools/trace/trace.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/uio.h>

#define EXPORTED __attribute__ ((visibility ("default")))
#define NEXT(NAME) ((__typeof__ (NAME) *) dlsym (RTLD_NEXT, #NAME))

static void
note (enum file_use use, const char *path)
{
  const char *descriptor = getenv (TRACE_VARIABLE);
  char letter = (char) use;
  const struct iovec parts[]
    = { { &letter, 1 }, { (char *) path, strlen (path) + 1 } };
  /* With a file missing from the list, a stale object could be reused.  */
  if (descriptor && writev ((int) strtol (descriptor, NULL, 10), parts, 2) < 0)
    abort ();
}

static int
traced_open (__typeof__ (open) *next, const char *path, int flags,
	     va_list rest)
{
  note ((flags & O_ACCMODE) == O_RDONLY ? FILE_READ
	: flags & O_TRUNC		? FILE_WRITTEN
					: FILE_ALTERED,
	path);
  return next (path, flags,
	       __OPEN_NEEDS_MODE (flags) ? va_arg (rest, int) : 0);
}

static FILE *
traced_fopen (__typeof__ (fopen) *next, const char *path, const char *modes)
{
  note (*modes == 'w'			       ? FILE_WRITTEN
	: *modes == 'a' || strchr (modes, '+') ? FILE_ALTERED
					       : FILE_READ,
	path);
  return next (path, modes);
}

EXPORTED int
open (const char *file, int oflag, ...)
{
  va_list rest;
  va_start (rest, oflag);
  int descriptor = traced_open (NEXT (open), file, oflag, rest);
  va_end (rest);
  return descriptor;
}

/* The host has 64 bits, so these are the same functions.  */
EXPORTED __typeof__ (open) open64 __attribute__ ((alias ("open")));

EXPORTED FILE *
fopen (const char *filename, const char *modes)
{
  return traced_fopen (NEXT (fopen), filename, modes);
}

EXPORTED __typeof__ (fopen) fopen64 __attribute__ ((alias ("fopen"), malloc));

EXPORTED int
rename (const char *old, const char *new)
{
  note (FILE_ALTERED, new);
  return NEXT (rename) (old, new);
}
