/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reading the plugin's logs, whose format is in doc/log.md.  */

#ifndef PHIGUARD_RECORDS_H
#define PHIGUARD_RECORDS_H

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#include <jansson.h>

#include "core/base/verdict.h"
#include "core/passes/pass.h"

struct log_reader
{
  /* Is given each record.  A rewrite or a skip has a site and a verdict.  */
  void (*take) (void *data, json_t *record);
  void *data;
  /* Counts of what has been read.  */
  unsigned logs, records, damaged_lines;
};

/* Read LOG.  Report its damage under NAME, unless that is null.  On a read
   error, set errno and return false.  */
bool records_read (struct log_reader *reader, FILE *log, const char *name);

/* Read all the logs in FOLDER, silently.  */
void records_read_folder (struct log_reader *reader, const char *folder);

/* Append RECORD, which lacks only its "format", to the log at PATH, and free
   it.  On failure, print an error and return false.  */
bool record_write (const char *path, json_t *record);

/* TEXT for JSON, with the bytes that are not UTF-8 spelt as in a log.  */
json_t *record_string (const char *text);

/* Go through the members of the JSON value OBJECT, or the elements of ARRAY,
   with the variables named, which are declared here.  */
/* NOLINTBEGIN(bugprone-macro-parentheses): they declare things.  */
#define FOR_EACH_KEY(KEY, OBJECT)                                             \
  for (const char *KEY = json_object_iter_key (json_object_iter (OBJECT));    \
       KEY; KEY = json_object_iter_key (                                      \
	      json_object_iter_next (OBJECT, json_object_key_to_iter (KEY))))
#define FOR_EACH_ELEMENT(ELEMENT, ARRAY)                                      \
  for (size_t index_ = 0; index_ < json_array_size (ARRAY); index_++)         \
    for (json_t *ELEMENT = json_array_get (ARRAY, index_); ELEMENT;           \
	 ELEMENT = NULL)
/* NOLINTEND(bugprone-macro-parentheses) */

/* The string MEMBER of RECORD, or "" if there is none.  */
const char *record_text (const json_t *record, const char *member);
/* The integer MEMBER of RECORD, or 0.  */
long long record_number (const json_t *record, const char *member);
/* Whether the string MEMBER of RECORD is VALUE.  */
bool record_has (const json_t *record, const char *member, const char *value);

/* The path of FILE, which RECORD names: absolute, if that has a "directory".
   The caller frees it.  */
char *record_path (const json_t *record, const char *file);

uint64_t record_site (const json_t *record);
/* PG_VERDICTS if it has none.  */
enum pg_verdict record_verdict (const json_t *record);
bool record_is_finding (const json_t *record);
/* The name of its pass without the number of the instance.  The caller frees
   it.  */
char *record_pass (const json_t *record);
/* Whether its pass is an instance of one of PASSES.  */
bool record_is_by (const json_t *record, pg_pass_set passes);

#endif
