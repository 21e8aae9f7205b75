/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The summary in SARIF 2.1.0, for CI systems.  */

#ifndef PHIGUARD_SARIF_H
#define PHIGUARD_SARIF_H

#include <stdbool.h>

#include <jansson.h>

/* REPORT, from audit_finish, as a new SARIF log.  Unless it IS_SOUND, some
   records could not be read.  */
json_t *sarif_from_report (const json_t *report, bool is_sound);

#endif
