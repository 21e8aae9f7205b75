/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The distinct findings among records.  Later instances of a pass, inlined
   copies and other units meet a site again, but it is one finding.  */

#ifndef PHIGUARD_FINDINGS_H
#define PHIGUARD_FINDINGS_H

#include <stdio.h>

#include <glib.h>
#include <jansson.h>

/* An array with an element for each distinct site.  */
GArray *findings_new (void);

/* Add RECORD, a rewrite or a skip.  */
void findings_add (GArray *findings, json_t *record);

/* Print the worst record of each site, worst first.  */
void findings_print (GArray *findings, FILE *out);

#endif
