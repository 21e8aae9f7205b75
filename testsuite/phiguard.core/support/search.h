/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Searches for inputs on which two versions of a function differ.  Each search
   starts from cleared INPUTS, and leaves there what it found.  */

#ifndef PHIGUARD_SEARCH_H
#define PHIGUARD_SEARCH_H

#include "interpret.h"

/* Every pair of integers, with one pointer that is null or starts an object.
 */
enum difference try_all_integers (const struct program *before,
				  const struct program *after,
				  struct inputs *inputs);

/* Random integers and pairs of pointers.  */
enum difference try_some_pointers (const struct program *before,
				   const struct program *after,
				   struct inputs *inputs);

#endif
