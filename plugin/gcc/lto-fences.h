/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Fences keep ifcombine from the code in LTO bytecode.  */

#ifndef PHIGUARD_LTO_FENCES_H
#define PHIGUARD_LTO_FENCES_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* These work on all functions whose bodies are in memory.  */
void add_fences ();
void remove_fences ();

/* In lto1, remove the fences of each function as it is read.  */
void remove_fences_on_reading ();

} // namespace phiguard

#endif
