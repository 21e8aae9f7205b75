/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The distinct findings among records.  Later instances of a pass, inlined
   copies and other units meet a site again, but it is one finding.  */

#ifndef PHIGUARD_FINDINGS_H
#define PHIGUARD_FINDINGS_H

#include <stdio.h>

#include <jansson.h>

/* Add RECORD, a rewrite or a skip, to FINDINGS, which starts as an empty
   object.  */
void findings_add (json_t *findings, json_t *record);

/* A new array with the worst record of each site, worst first.  Each has the
   number of "times" that the site was met.  */
json_t *findings_list (json_t *findings);

/* Print one element of such a list.  */
void finding_print (const json_t *finding, FILE *out);

#endif
