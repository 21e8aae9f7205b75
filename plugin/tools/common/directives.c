/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tcl reads each directive, within a C comment.  */

#include "tools/common/directives.h"

#include <string.h>

#include <glib.h>

#include "tools/common/records.h"

/* Code that matches the pattern needs the effective target.  */
static const char *const needs[][2] = {
  { "\\b__u?int128(_t)?\\b", "int128" },
  { "\\b_BitInt\\b", "bitint" },
  { "\\b_BitInt *\\( *\\d{3}", "bitint575" },
  { "\\bmmap\\b", "mmap" },
  { "\\bfetestexcept\\b", "fenv_exceptions" },
  { "\\b(try|throw)\\b *[^ (]", "exceptions_enabled" },
};

static bool
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW, 0);
}

bool
is_warning_option (const char *option)
{
  return matches ("^-(W(?![alp],)|w$|pedantic)", option);
}

/* Append TEXT for Tcl to read, and then to read again or take for a regular
   expression.  So each character but the PLAIN ones is quoted twice.  A slash
   must not end the comment.  */

static void
append_quoted (GString *out, const char *text, const char *plain)
{
  for (const char *c = text; *c; c++)
    if (*c == '\n')
      g_string_append (out, "\\\\r?\\n");
    else if (g_ascii_isalnum (*c) || strchr (plain, *c))
      g_string_append_printf (
	out, *c == '/' && c > text && c[-1] == '*' ? "\\%c" : "%c", *c);
    else
      g_string_append_printf (out, "\\\\\\%c", *c);
}

static void
append_selector (GString *out, const struct test_form *form)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  bool is_for_machine
    = matches ("\\b(__seg_[fg]s|__builtin_ia32_)", form->code);
  for (const char *const *option = form->options; *option; option++)
    is_for_machine |= g_str_has_prefix (*option, "-m");
  g_autofree char *triplet = g_strdup_printf (
    "{ %.*s-*-* }", (int) strcspn (form->machine, "-"), form->machine);
  if (is_for_machine)
    g_strv_builder_add (builder, triplet);
  for (unsigned i = 0; i < G_N_ELEMENTS (needs); i++)
    if (matches (needs[i][0], form->code))
      g_strv_builder_add (builder, needs[i][1]);
  if (form->targets)
    g_strv_builder_addv (builder, (const char **) form->targets);

  /* An && takes two operands.  */
  g_auto (GStrv) targets = g_strv_builder_end (builder);
  unsigned count = g_strv_length (targets);
  g_string_append (out, count ? " { target" : "");
  for (unsigned i = 0; i < count; i++)
    g_string_append_printf (out, i + 1 < count ? " { %s &&" : " %s",
			    targets[i]);
  for (unsigned i = 0; i < count; i++)
    g_string_append (out, " }");
}

char *
directives_at_top (const struct test_form *form)
{
  GString *out = g_string_new ("/* { dg-do ");
  g_string_append (out, form->action);
  append_selector (out, form);
  g_string_append (out, " } */\n/* { dg-options \"");
  const char *separator = "";
  for (const char *const *option = form->options; *option; option++)
    if (!is_warning_option (*option))
      {
	append_quoted (g_string_append (out, separator), *option, "/.,:=+_-");
	separator = " ";
      }
  g_string_append (out, form->has_warnings ? " -w\" } */\n" : "\" } */\n");
  return g_string_free (out, FALSE);
}

char *
directives_for_finding (const json_t *finding)
{
  GString *out = g_string_new ("/* { dg-bogus \"phiguard\" \"with the plugin "
			       "loaded\" { target *-*-* } 0 } */\n");
  g_autofree char *pass = record_pass (finding);
  /* GCC refuses an argument for a plugin that is not loaded.  */
  if (!record_is_by (finding, pg_passes_on_with_any_flags ()))
    g_string_append_printf (
      out,
      "/* { dg-additional-options \"-fplugin-arg-phiguard-passes=default,%s\" "
      "{ target { any-opts \"-fplugin=*phiguard*\" } } } */\n",
      pass);
  return g_string_free (out, FALSE);
}

char *
directive_for_output (const char *output)
{
  GString *out = g_string_new ("/* { dg-output \"^");
  g_autofree char *trimmed = g_strchomp (g_strdup (output));
  append_quoted (out, trimmed, " /,:=_-");
  g_string_append (out, "\\\\s*\\$\" } */\n");
  return g_string_free (out, FALSE);
}
