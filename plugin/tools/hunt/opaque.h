/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the front end from folding the code that says what is right.  */

#ifndef PHIGUARD_OPAQUE_H
#define PHIGUARD_OPAQUE_H

/* What the result of opaque_text needs before it.  */
#define OPAQUE_HEAD "static volatile int phiguard_zero;\n"

/* No rule of match.pd applies under this option.  */
#define NO_MATCHING "-fdbg-cnt=match:0"

/* TEXT, with each constant hidden that is an operand of arithmetic or of a
   comparison in a function.  The caller frees it.  */
char *opaque_text (const char *text);

#endif
