/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Judges one run of a pass.  */

#ifndef PHIGUARD_CHECK_H
#define PHIGUARD_CHECK_H

#include "core/passes/pass.h"

/* Find the regions of CHANGE, which PASS made, and judge each.  */
void pg_check_change (struct pg_change *change, const struct pg_pass *pass);

#endif
