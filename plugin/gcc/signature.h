/* SPDX-License-Identifier: GPL-3.0-or-later */
/* For phiguard-reduce, which writes a test that calls the function.  */

#ifndef PHIGUARD_GCC_SIGNATURE_H
#define PHIGUARD_GCC_SIGNATURE_H

#include "gcc/run/compat.h"

namespace phiguard
{

/* How to call the current function, or the one that it is a clone of.  */
const pg_signature *describe_signature (pg_arena *arena);

} // namespace phiguard

#endif
