/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the plugin's logs, whose format is in doc/log.md.  */

#ifndef PHIGUARD_RECORDS_H
#define PHIGUARD_RECORDS_H

#include <stdbool.h>
#include <stdint.h>

#include <jansson.h>

/* Append the rewrite records of all logs in FOLDER to the array RECORDS, and
   return the number of logs.  */
unsigned records_read (const char *folder, json_t *records);

/* The string MEMBER of RECORD, or "" if there is none.  */
const char *record_text (const json_t *record, const char *member);

uint64_t record_site (const json_t *record);
bool record_is_proved (const json_t *record);
bool record_is_finding (const json_t *record);

#endif
