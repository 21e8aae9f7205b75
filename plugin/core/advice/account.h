/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each function has one account for all the work of proving its rewrites.  */

#ifndef PHIGUARD_ACCOUNT_H
#define PHIGUARD_ACCOUNT_H

/* Charge the work from now on to function NUMBER.  Numbers are dense.  */
void pg_charge_function (unsigned number);

/* The steps that the decision diagrams of that function may still take, up to
   WANTED; and charge it for STEPS.  */
unsigned pg_diagram_steps_left (unsigned wanted);
void pg_pay_for_diagram (unsigned steps);

/* Z3's version, or null if it has not been loaded.  */
const char *pg_z3_version (void);

#endif
