/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets up the judge, and says why if the user's files have no such fault.  */

#include "tools/reduce/premise.h"

#include <string.h>

#include "core/passes/optional.h"
#include "tools/common/message.h"
#include "tools/common/records.h"
#include "tools/reduce/execute.h"
#include "tools/reduce/replay.h"
#include "tools/syntax/tokens.h"

enum
{
  /* A trial may take so many times as long as the first, and some seconds.  */
  PATIENCE = 10,
  /* For the first run of a program, which may hang.  */
  FIRST_SECONDS = 60
};

static void
set_timeout (struct reduction *reduction)
{
  reduction->judge.timeout
    = PATIENCE
      * (1
	 + (double) (g_get_monotonic_time () - reduction->started)
	     / G_USEC_PER_SEC);
}

/* The words after the sources of a link, with -flto if OPTIONS have that and
   it IS_THEIRS.  */

static char **
make_link (const struct options *options, bool is_theirs)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_strv_builder_add_many (builder, "-xnone",
			   is_theirs && options->links ? "-flto" : NULL, NULL);
  for (unsigned i = 0; is_theirs && i < options->for_linking->len; i++)
    g_strv_builder_add (builder, options->for_linking->pdata[i]);
  /* Code that is never called may need other units.  */
  if (!is_theirs)
    g_strv_builder_add_many (builder, "-ffunction-sections",
			     "-Wl,--gc-sections", NULL);
  g_strv_builder_add_many (builder, "-lm", options->is_cxx ? "-lstdc++" : NULL,
			   NULL);
  return g_strv_builder_end (builder);
}

/* The finding of the user's own files that OPTIONS ask for, or null.  */

static json_t *
find_wanted (struct judge *judge, const struct options *options)
{
  g_autoptr (GPtrArray) words
    = g_ptr_array_copy (options->for_preprocessing, NULL, NULL);
  g_ptr_array_extend (words, options->sources, NULL, NULL);
  g_ptr_array_add (words, NULL);
  json_t *findings = judge_files (judge, (const char *const *) words->pdata),
	 *wanted = NULL;
  fputs (judge->messages, stderr);
  FOR_EACH_ELEMENT (finding, findings)
    if (!wanted
	&& (!options->has_line
	    || record_number (finding, "line") == options->line))
      wanted = json_incref (finding);
  json_decref (findings);
  return wanted;
}

static enum exit_status
refuse (const struct judge *judge, enum exit_status status, const char *why)
{
  message ("error: %s",
	   judge->is_stopped ? "stopped before there was a test case" : why);
  return judge->is_stopped ? STATUS_TROUBLE : status;
}

enum exit_status
start_from_finding (struct reduction *reduction, const struct options *options,
		    const char *text)
{
  struct judge *judge = &reduction->judge;
  judge->kind = "any";
  if (options->sources->len == 1)
    reduction->finding = find_wanted (judge, options);
  if (!reduction->finding && options->links && !judge->is_stopped
      && !judge->has_failed)
    {
      judge->link = make_link (options, true);
      reduction->finding = find_wanted (judge, options);
    }
  if (!reduction->finding)
    return judge->has_failed ? refuse (
	     judge, STATUS_TROUBLE, "the compile fails, with the errors above")
			     : refuse (judge, STATUS_NO_FINDING,
				       "this compile has no such finding");
  judge->kind = kind_of (reduction->finding);
  set_timeout (reduction);
  return reduction_try (reduction, text)
	   ? STATUS_REDUCED
	   : refuse (judge, STATUS_TROUBLE, "preprocessing loses the finding");
}

/* The options that switch PASS off, the narrowest first.  */

static char **
list_cures (const char *pass)
{
  g_autoptr (GStrvBuilder) cures = g_strv_builder_new ();
  for (const char *const *prefix = WORDS ("", "tree-", "rtl-", "ipa-");
       *prefix; prefix++)
    {
      g_autofree char *instance = g_strconcat (*prefix, pass, NULL);
      const struct pg_optional_pass *row = pg_find_optional_pass (instance);
      g_autofree char *disable = g_strconcat ("-fdisable-", instance, NULL);
      g_autofree char *flag
	= row && row->flag ? g_strconcat ("-fno-", row->flag, NULL) : NULL;
      if (row && !strstr (instance, PG_SWITCH_LOWERING))
	g_strv_builder_add (cures, disable);
      if (flag)
	g_strv_builder_add (cures, flag);
    }
  return g_strv_builder_end (cures);
}

enum exit_status
start_from_pass (struct reduction *reduction, const struct options *options,
		 const char *text)
{
  struct judge *judge = &reduction->judge;
  g_auto (GStrv) cures = list_cures (options->pass);
  if (!*cures)
    return refuse (judge, STATUS_TROUBLE,
		   "--pass needs an optional pass, as phiguard-bisect names "
		   "it: tree-pre, say");
  judge->link = make_link (options, true);
  judge->timeout = FIRST_SECONDS;
  g_auto (GStrv) units = judge_write_units (judge, text);
  g_autofree char *right = NULL, *wrong = NULL;
  json_decref (judge_files (judge, (const char *const *) units));
  if (judge->has_failed)
    {
      fputs (judge->messages, stderr);
      return refuse (judge, STATUS_TROUBLE,
		     "the program does not build, with the errors above");
    }
  judge->symptom = symptom_of (judge, &wrong);
  for (char **cure = cures; *cure && !*judge->cure; cure++)
    {
      g_free (right);
      right = right_output (judge, units, WORDS (*cure));
      if (right
	  && (!g_str_equal (judge->symptom, WRONG_OUTPUT)
	      || !g_str_equal (right, wrong)))
	judge->cure = g_strdup (*cure);
    }
  if (!*judge->cure)
    return refuse (judge, STATUS_NO_FINDING,
		   right ? "the program does the same without that pass"
			 : "the program fails without that pass too");
  if (!is_clean (judge, units, right))
    {
      fputs (judge->messages, stderr);
      return refuse (
	judge, judge->has_failed ? STATUS_TROUBLE : STATUS_NO_FINDING,
	"the program is not right at -O0 with -fsanitize=address,undefined");
    }
  set_timeout (reduction);
  reduction->standing
    = g_strdup_printf ("was seen to fail: it %s, but is right with %s",
		       judge->symptom, judge->cure);
  return reduction_try (reduction, text)
	   ? STATUS_REDUCED
	   : refuse (judge, STATUS_TROUBLE,
		     "the program does not go wrong every time");
}

/* TEXT, with its "main" under another name.  */

static char *
set_main_aside (const char *text)
{
  GString *out = g_string_new (NULL);
  g_autofree struct token *tokens = tokenize (text);
  for (const struct token *token = tokens; token->kind != END; token++)
    if (token_is (token, "main"))
      {
	g_string_append (g_string_append_len (out, text, token->start - text),
			 "old_");
	text = token->start;
      }
  return g_string_free (g_string_append (out, text), FALSE);
}

bool
keep_wrong_result (struct reduction *reduction, const struct options *options,
		   const char *text, json_t *finding)
{
  struct judge *judge = &reduction->judge;
  if (judge->link || record_verdict (finding) == PG_CRASHED
      || reduction_is_over (reduction))
    return false;
  g_autofree char *code = set_main_aside (text);
  json_t *same = judge_text (judge, code, record_text (finding, "function"));
  struct replay replay = find_replay (judge, code, same, options->is_cxx);
  json_decref (same);
  g_autofree char *difference = replay.difference;
  if (replay.has_run)
    reduction->standing
      = "was not seen to fail: the function ran right on the "
	"witness's values, and on many others";
  if (!replay.driver)
    return false;

  struct reduction before = *reduction;
  judge->driver = replay.driver;
  judge->link = make_link (options, false);
  judge->cure = "-fplugin-arg-phiguard-action=veto";
  g_auto (GStrv) units = judge_write_units (judge, code);
  json_decref (judge_files (judge, (const char *const *) units));
  g_autofree char *output = NULL;
  judge->symptom
    = judge->has_failed ? g_strdup ("") : symptom_of (judge, &output);
  reduction->text = NULL;
  json_incref (reduction->finding);
  if (!g_str_equal (judge->symptom, WRONG_OUTPUT)
      && reduction_try (reduction, code))
    {
      reduction->standing = g_strdup_printf (
	"was seen to fail, and passes with the plugin: %s", difference);
      g_free (before.text);
      json_decref (before.finding);
      return true;
    }
  json_decref (reduction->finding);
  reduction->text = before.text;
  reduction->standing = "was not seen to fail: the function went wrong in a "
			"harness, but not in a test";
  judge->driver = judge->cure = "";
  g_clear_pointer (&judge->link, g_strfreev);
  return false;
}
