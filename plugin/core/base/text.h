/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Text that comes from users.  */

#ifndef PHIGUARD_TEXT_H
#define PHIGUARD_TEXT_H

#include "core/base/arena.h"

/* TEXT with each byte that is not part of UTF-8 spelt as \xNN.  */
const char *pg_valid_text (struct pg_arena *arena, const char *text);

#endif
