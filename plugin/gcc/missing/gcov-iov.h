/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Before GCC 12, gcov-io.h includes this header, which is not installed.  It
   only defines GCOV_VERSION, and the plugin has no use for that.  */
