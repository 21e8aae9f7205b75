/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Verdicts and reasons in words.  */

#ifndef PHIGUARD_VERDICTS_H
#define PHIGUARD_VERDICTS_H

#include "core/base/verdict.h"

/* Higher for a graver verdict.  */
unsigned pg_verdict_rank (enum pg_verdict verdict);

const char *pg_verdict_name (enum pg_verdict verdict);
const char *pg_reason_phrase (enum pg_reason reason);

/* The phrase for the reason of JUDGEMENT; null if it is proved.  */
const char *pg_why_not_proved (const struct pg_judgement *judgement);

#endif
