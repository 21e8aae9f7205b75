/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The log: one line of valid JSON for each record, whatever is in it.  */

#include <errno.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "core/text/text.h"
#include "core/report/log.h"
#include "support/harness.h"

static json_t *logged;

static struct pg_record
sample_record (const char *text)
{
  return (struct pg_record){
    PG_REWRITE_RECORD,
    { 0xab, text, 16, 6 },
    .function = text,
    .pass = "phiopt1",
    .shape = { .kind = PG_DIAMOND, .has_open_arm = true },
    .rewrite = PG_VALUE_REPLACEMENT,
    .judgement = { PG_REFUTED, PG_CHANGES_RESULT, .witness = text },
    .is_vetoed = true
  };
}

/* Log RECORD, and read it back into LOGGED.  */

static void
log_record (const struct pg_record *record)
{
  int ends[2];
  char line[4096];
  EXPECT (!pipe (ends) && pg_log_record (ends[1], record));
  ssize_t length = read (ends[0], line, sizeof line);
  close (ends[0]);
  close (ends[1]);
  EXPECT (length > 0 && memchr (line, '\n', length) == line + length - 1);
  json_decref (logged);
  logged = json_loadb (line, length, JSON_REJECT_DUPLICATES, NULL);
  EXPECT (json_is_object (logged));
}

static const char *
field (const char *key)
{
  return json_string_value (json_object_get (logged, key));
}

static void
a_rewrite_has_the_promised_fields (void)
{
  static const char *const fields[][2]
    = { { "site", "0x00000000000000ab" },
	{ "file", "code.c" },
	{ "function", "main" },
	{ "pass", "phiopt1" },
	{ "shape", "diamond" },
	{ "rewrite", "value-replacement" },
	{ "verdict", "refuted" },
	{ "action", "vetoed" },
	{ "reason", "it changes the result" } };
  struct pg_record record = sample_record ("code.c");
  record.function = "main";
  log_record (&record);
  for (unsigned i = 0; i < COUNT_OF (fields); i++)
    EXPECT_TEXT (field (fields[i][0]), fields[i][1]);
  EXPECT (json_integer_value (json_object_get (logged, "line")) == 16);

  record.judgement = (struct pg_judgement){ .verdict = PG_PROVED };
  record.is_vetoed = false;
  log_record (&record);
  EXPECT_TEXT (field ("verdict"), "proved");
  EXPECT_TEXT (field ("action"), "kept");
  EXPECT (!json_object_get (logged, "reason"));
}

static void
a_shape_has_no_verdict (void)
{
  struct pg_record record = sample_record ("code.c");
  record.kind = PG_SHAPE_RECORD;
  record.when = PG_AFTER;
  log_record (&record);
  EXPECT_TEXT (field ("when"), "after");
  EXPECT (json_is_true (json_object_get (logged, "open_arm")));
  EXPECT (json_is_false (json_object_get (logged, "empty_arm")));
  EXPECT (!field ("verdict"));
}

static void
only_what_is_not_UTF8_is_escaped (void)
{
  static const char *const texts[][2]
    = { { "\"\\\n\t\x01", "\"\\\n\t\x01" },
	{ "\xc3\xa9\xf0\x9f\x98\x80\xff", "\xc3\xa9\xf0\x9f\x98\x80\\xff" },
	{ "cut \xe2\x82", "cut \\xe2\\x82" },
	{ "overlong \xc0\xaf", "overlong \\xc0\\xaf" },
	{ "surrogate \xed\xa0\x80", "surrogate \\xed\\xa0\\x80" } };
  for (unsigned i = 0; i < COUNT_OF (texts); i++)
    {
      struct pg_record record = sample_record (texts[i][0]);
      log_record (&record);
      EXPECT_TEXT (field ("file"), texts[i][1]);
    }
}

static const char *
unescape (const char *text)
{
  EXPECT (text);
  char *bytes = pg_allocate (arena, strlen (text) + 1);
  for (char *end = bytes; *text; end++)
    if (text[0] == '\\' && text[1] == 'x')
      {
	*end = (char) strtol ((char[]){ text[2], text[3], 0 }, NULL, 16);
	text += strlen ("\\xff");
      }
    else
      *end = *text++;
  return bytes;
}

static void
log_random_bytes (void)
{
  char text[24] = { 0 };
  for (unsigned i = random_below (sizeof text); i-- > 0;)
    {
      text[i] = (char) (one_in (2) ? 0x80 + random_below (0x40)
				   : 1 + random_below (255));
      /* A name that holds "\x" itself cannot be told from an escape.  */
      if (text[i] == 'x')
	text[i] = '"';
    }
  struct pg_record record = sample_record (text);
  log_record (&record);
  EXPECT_TEXT (unescape (field ("file")), text);
  EXPECT_TEXT (unescape (field ("function")), text);
  EXPECT_TEXT (unescape (field ("witness")), text);
}

static void
any_bytes_can_be_read_back (void)
{
  for_each_seed (3000, log_random_bytes);
}

static void
a_failed_write_sets_errno (void)
{
  struct pg_record record = sample_record ("code.c");
  EXPECT (!pg_log_record (-1, &record) && errno == EBADF);
}

int
main (void)
{
  RUN (a_rewrite_has_the_promised_fields);
  RUN (a_shape_has_no_verdict);
  RUN (only_what_is_not_UTF8_is_escaped);
  RUN (any_bytes_can_be_read_back);
  RUN (a_failed_write_sets_errno);
}
