/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The log, which doc/log.md defines.  */

#ifndef PHIGUARD_LOG_H
#define PHIGUARD_LOG_H

#include "core/report/record.h"

/* Append RECORD to the log open on DESCRIPTOR, in one write.  On failure,
   set errno and return false.  */
bool pg_log_record (int descriptor, const struct pg_record *record);

#endif
