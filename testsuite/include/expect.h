/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the test programs share.  */

/* Keeps the callers' arguments out of a function under test.  */
#define TESTED __attribute__ ((noipa))

#define EXPECT(CONDITION) ((CONDITION) ? (void) 0 : __builtin_abort ())
