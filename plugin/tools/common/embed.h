/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Builds a file into the program, so that it needs none at run time.  */

#ifndef PHIGUARD_EMBED_H
#define PHIGUARD_EMBED_H

/* Define NAME as a string with the text of FILE, under plugin/tools.  */
#define EMBED(NAME, FILE)                                                     \
  __asm__(".pushsection .rodata\n" #NAME ":\n.incbin \"plugin/tools/" FILE    \
	  "\"\n.byte 0\n.popsection");                                        \
  extern const char (NAME)[] __attribute__ ((visibility ("hidden")))

#endif
