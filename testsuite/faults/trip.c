/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Preloaded into a compiler, this makes phiguard's own code crash, once.  It
   numbers the places from which the plugin calls some functions of the C
   library, from the first function that is compiled.  At place $TRIP_PLACE, it
   creates the file "tripped" and raises signal $TRIP_SIGNAL.  */

#define _GNU_SOURCE
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

extern void *cfun __attribute__ ((weak));

enum
{
  MAX_PLACES = 1 << 16
};

static void
visit (void *place)
{
  static void *seen[MAX_PLACES];
  static bool has_started;
  static long n_in_plugin;
  has_started |= &cfun && cfun;
  if (!has_started)
    return;

  size_t slot = (size_t) place % MAX_PLACES;
  for (; seen[slot]; slot = (slot + 1) % MAX_PLACES)
    if (seen[slot] == place)
      return;
  seen[slot] = place;

  Dl_info where;
  if (dladdr (place, &where) && strstr (where.dli_fname, "phiguard.so")
      && ++n_in_plugin == strtol (getenv ("TRIP_PLACE"), NULL, 10))
    {
      creat ("tripped", 0666);
      raise ((int) strtol (getenv ("TRIP_SIGNAL"), NULL, 10));
    }
}

#define WATCH(TYPE, NAME, PARAMETERS, ARGUMENTS)                              \
  TYPE NAME PARAMETERS                                                        \
  {                                                                           \
    static __typeof__ (NAME) *next;                                           \
    if (!next)                                                                \
      next = dlsym (RTLD_NEXT, #NAME);                                        \
    visit (__builtin_return_address (0));                                     \
    return next ARGUMENTS;                                                    \
  }

/* NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the C
   library's names are reserved.  */
WATCH (void *, memcpy, (void *to, const void *from, size_t n), (to, from, n))
WATCH (void *, memset, (void *to, int byte, size_t n), (to, byte, n))
WATCH (int, memcmp, (const void *a, const void *b, size_t n), (a, b, n))
WATCH (int, strcmp, (const char *a, const char *b), (a, b))
WATCH (size_t, strlen, (const char *text), (text))
/* NOLINTEND(readability-inconsistent-declaration-parameter-name) */
