/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Normal forms of terms under assumptions.  */

#ifndef PHIGUARD_NORMAL_FORM_H
#define PHIGUARD_NORMAL_FORM_H

#include "core/smt/assumptions.h"

/* A term equal to TERM under ASSUMED.  */
struct pg_term *pg_normal_form (struct pg_assumptions *assumed,
				struct pg_term *term);

#endif
