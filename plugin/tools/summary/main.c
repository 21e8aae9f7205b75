/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard-summary: sum up the plugin's logs.  */

#include <errno.h>
#include <getopt.h>
#include <stdlib.h>

#include "tools/common/audit.h"
#include "tools/common/findings.h"
#include "tools/common/message.h"
#include "tools/common/process.h"
#include "tools/common/records.h"
#include "tools/common/usage.h"
#include "tools/summary/sarif.h"
#include "tools/summary/table.h"

enum exit_status
{
  STATUS_CLEAN = 0,
  STATUS_FAILED = 1,
  STATUS_TROUBLE = 2
};

enum format
{
  FORMAT_TEXT,
  FORMAT_JSON,
  FORMAT_SARIF
};

static const char help[]
  = "Usage: phiguard-summary [OPTION]... [LOG]...\n"
    "Print the rewrites in phiguard's logs by pass, shape and verdict, the "
    "number of\n"
    "units covered, the distinct findings, worst first, and what went "
    "unchecked.\n"
    "With no LOG, or when LOG is -, read standard input.\n"
    "\n"
    "  --fail-on=WHAT   finding (the default), or unchecked for either\n"
    "  --format=FORMAT  text (the default), json or sarif\n"
    "  --help           print this help, and exit\n"
    "  --version        print the version, and exit\n"
    "\n"
    "The exit status is 1 if there is something to fail on, 0 if not, and 2 "
    "for\n"
    "trouble, such as a log that is empty or damaged.\n";

struct summary
{
  bool fails_on_unchecked;
  enum format format;
  struct table by_pass, by_shape;
  struct audit *audit;
  /* The contents of the logs so far, as a set of GBytes.  */
  GHashTable *logs;
};

/* The index of the value of OPTION among the WORDS that it may be.  */

static unsigned
pick_word (const char *option, const char *const *words)
{
  for (unsigned i = 0; words[i]; i++)
    if (g_str_equal (words[i], optarg))
      return i;
  usage_error ("%s must be one of %s, not '%s'", option,
	       g_strjoinv (", ", (char **) words), optarg);
}

static void
parse_options (int argc, char **argv, struct summary *summary)
{
  static const struct option long_options[] = {
    { "fail-on", required_argument, NULL, 'x' },
    { "format", required_argument, NULL, 'f' },
    { "help", no_argument, NULL, 'h' },
    { "version", no_argument, NULL, 'V' },
    { NULL, 0, NULL, 0 },
  };
  for (int option;
       (option = getopt_long (argc, argv, "", long_options, NULL)) != -1;)
    switch (option)
      {
      case 'x':
	summary->fails_on_unchecked
	  = pick_word ("--fail-on", WORDS ("finding", "unchecked"));
	break;
      case 'f':
	summary->format
	  = pick_word ("--format", WORDS ("text", "json", "sarif"));
	break;
      case 'h':
	fputs (help, stdout);
	exit (EXIT_SUCCESS);
      case 'V':
	puts ("phiguard-summary " PHIGUARD_VERSION);
	exit (EXIT_SUCCESS);
      default:
	usage_exit ();
      }
}

static void
take_record (void *data, json_t *record)
{
  struct summary *summary = data;
  audit_add (summary->audit, record);
  if (!record_has (record, "record", "rewrite"))
    return;
  table_add (&summary->by_pass, record);
  table_add (&summary->by_shape, record);
}

/* Only logs of one size need be compared.  */

static guint
hash_size (const void *log)
{
  return (guint) g_bytes_get_size ((GBytes *) log);
}

/* Whether SUMMARY has had the file LOG, or a copy of it.  */

static bool
is_repeated (struct summary *summary, FILE *log)
{
  g_autoptr (GMappedFile) file
    = g_mapped_file_new_from_fd (fileno (log), FALSE, NULL);
  return file && g_mapped_file_get_length (file)
	 && !g_hash_table_add (summary->logs, g_mapped_file_get_bytes (file));
}

/* Add the log at PATH to SUMMARY, and its number of records to *RECORDS.
   Return whether it was sound.  */

static bool
read_log (const char *path, struct summary *summary, unsigned *records)
{
  bool is_stdin = g_str_equal (path, "-");
  const char *name = is_stdin ? "<stdin>" : path;
  struct log_reader reader = { .take = take_record, .data = summary };
  FILE *log = is_stdin ? stdin : fopen (path, "r");
  bool is_new = !log || !is_repeated (summary, log);
  bool was_read = log && (!is_new || records_read (&reader, log, name));
  if (!was_read)
    message ("error: cannot read %s: %s", name, g_strerror (errno));
  else if (!is_new)
    message ("warning: %s is the same as an earlier log, and counts once",
	     name);
  else if (reader.damaged_lines > 1)
    message ("error: %s has %u such lines", name, reader.damaged_lines);
  else if (reader.damaged_lines == 0 && reader.records == 0)
    message ("error: %s holds no record; was anything compiled with phiguard?",
	     name);
  if (log && !is_stdin)
    fclose (log);
  *records += reader.records;
  return was_read && (reader.records > 0 || !is_new) && !reader.damaged_lines;
}

static size_t
count_in (const json_t *report, const char *member)
{
  return json_array_size (json_object_get (report, member));
}

static void
print_text (const struct summary *summary, const json_t *report)
{
  table_print (&summary->by_pass);
  table_print (&summary->by_shape);
  g_autofree char *units = audit_spell_units (report);
  printf ("Covered: %s\n", record_number (report, "units")
			     ? units
			     : "unknown, since there is no unit record");
  printf ("Findings: %zu\n", count_in (report, "findings"));
  FOR_EACH_ELEMENT (finding, json_object_get (report, "findings"))
    finding_print (finding, stdout);
  if (count_in (report, "undone"))
    printf ("Functions in which a pass was undone, with no finding: %zu\n",
	    count_in (report, "undone"));
  FOR_EACH_ELEMENT (skip, json_object_get (report, "undone"))
    finding_print (skip, stdout);
  printf ("Unchecked: %zu\n", count_in (report, "unchecked"));
  audit_print_unchecked (report, SIZE_MAX, stdout);
}

static void
print_summary (const struct summary *summary, json_t *report, bool is_sound)
{
  if (summary->format == FORMAT_TEXT)
    {
      print_text (summary, report);
      return;
    }
  json_t *document
    = summary->format == FORMAT_SARIF
	? sarif_from_report (report, is_sound)
	: json_pack ("{si so so}", "format", 1, "by_pass",
		     table_as_json (&summary->by_pass), "by_shape",
		     table_as_json (&summary->by_shape));
  if (summary->format == FORMAT_JSON)
    json_object_update (document, report);
  /* A terminal obeys some characters beyond ASCII too.  */
  json_dumpf (document, stdout, JSON_INDENT (2) | JSON_ENSURE_ASCII);
  putchar ('\n');
  json_decref (document);
}

int
main (int argc, char **argv)
{
  g_set_prgname ("phiguard-summary");
  struct summary summary
    = { .by_pass = table_new ("pass"),
	.by_shape = table_new ("shape"),
	.audit = audit_new (),
	.logs = g_hash_table_new (hash_size, g_bytes_equal) };
  parse_options (argc, argv, &summary);

  unsigned records = 0;
  bool is_sound = optind < argc || read_log ("-", &summary, &records);
  for (int i = optind; i < argc; i++)
    is_sound &= read_log (argv[i], &summary, &records);

  /* Damage must not hide the findings that can still be read.  */
  json_t *report = audit_finish (summary.audit);
  if (records > 0)
    print_summary (&summary, report, is_sound);
  if (fflush (stdout) != 0 || ferror (stdout))
    {
      message ("error: cannot write the summary: %s", g_strerror (errno));
      return STATUS_TROUBLE;
    }
  if (!is_sound)
    return STATUS_TROUBLE;
  return count_in (report, "findings")
	     || (summary.fails_on_unchecked && count_in (report, "unchecked"))
	   ? STATUS_FAILED
	   : STATUS_CLEAN;
}
