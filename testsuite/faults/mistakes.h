/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The edits that the sabotage plugin can make to a conditional.  */

#ifndef MISTAKES_H
#define MISTAKES_H

#include "gcc-plugin.h"
#include "tree.h"
#include "gimple.h"

/* Edits the code around COND and returns true, or returns false if it lacks
   the form that the edit needs.  */
typedef bool (*mistake) (gcond *cond);

/* Returns the edit called NAME, or null.  */
extern mistake find_mistake (const char *name);

/* The same, among the edits of damage.cc.  */
extern mistake find_damage (const char *name);

#endif
