/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Text that comes from users.  */

#ifndef PHIGUARD_TEXT_H
#define PHIGUARD_TEXT_H

#include "core/base/arena.h"

/* TEXT with each byte that is not part of UTF-8 spelt as \xNN.  */
const char *pg_valid_text (struct pg_arena *arena, const char *text);

/* The same, also for the bytes of each character that a terminal would obey or
   that XML forbids.  */
const char *pg_printable_text (struct pg_arena *arena, const char *text);

/* FORMAT, from one of GCC's diagnostics, in words.  */
const char *pg_spell_format (struct pg_arena *arena, const char *format);

#endif
