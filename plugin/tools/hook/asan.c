/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps ASan from refusing to start because the hook was loaded before it.

   Alone, this file makes the hook for 32-bit programs, so it may use no header
   and no C library.  */

__attribute__ ((visibility ("default"))) const char *
__asan_default_options (void);

const char *
__asan_default_options (void)
{
  return "verify_asan_link_order=0";
}
