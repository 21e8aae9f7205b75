/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts variants together as files.  Number N is the function fN, and its other
   names start with "fN_".  */

#include "tools/hunt/variant-source.h"

#include <inttypes.h>
#include <string.h>

#include "tools/hunt/excerpt.h"
#include "tools/hunt/opaque.h"
#include "tools/hunt/source.h"

enum
{
  /* How many objects a pointer is given.  */
  POINTEES = 8
};

enum version
{
  AS_TESTED,
  AS_REFERENCE,
  AS_TEST
};

struct writer
{
  GString *out;
  bool is_cxx;
  /* "fN", and "fN_"; or "f" and "" for one that is alone.  */
  char name[sizeof "f4294967295"], prefix[sizeof "f4294967295_"];
};

static struct writer
open_file (const struct excerpt *origin)
{
  return (struct writer){ g_string_new (origin->test->head),
			  origin->test->is_cxx, "f", "" };
}

static void
turn_to (struct writer *writer, unsigned number, unsigned count)
{
  if (count == 1)
    return;
  g_snprintf (writer->name, sizeof writer->name, "f%u", number);
  g_snprintf (writer->prefix, sizeof writer->prefix, "f%u_", number);
}

static void
write_mark (const struct writer *writer, char mark, enum version version)
{
  const bool is_reference = version == AS_REFERENCE;
  GString *out = writer->out;
  if (is_reference && (mark == *FUNCTION_PREFIX || mark == *SUBJECT_NAME))
    g_string_append (out, "right_");
  if (mark == *SUBJECT_STORAGE)
    g_string_append_printf (
      out, "%s%s", writer->is_cxx && version != AS_TEST ? "extern \"C\" " : "",
      is_reference ? "" : "__attribute__ ((noipa)) ");
  else if (mark == *VARIABLE_STORAGE)
    g_string_append (out, is_reference ? "__attribute__ ((weak)) " : "");
  else
    g_string_append (out,
		     mark == *SUBJECT_NAME ? writer->name : writer->prefix);
}

static void
write_text (const struct writer *writer, const char *text,
	    enum version version)
{
  for (; *text; text++)
    if (strchr (MARKS, *text))
      write_mark (writer, *text, version);
    else
      g_string_append_c (writer->out, *text);
}

static void G_GNUC_PRINTF (2, 3)
  write_format (const struct writer *writer, const char *format, ...)
{
  va_list arguments;
  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  write_text (writer, text, AS_TESTED);
}

char *
variants_for_compile (const struct excerpt *origin, const GPtrArray *specimens)
{
  struct writer writer = open_file (origin);
  g_string_append (writer.out, "extern unsigned trace;\n");
  for (unsigned n = 0; n < specimens->len; n++)
    if (specimens->pdata[n])
      {
	turn_to (&writer, n, specimens->len);
	write_format (&writer, "#line 1 \"" VARIANT_FILE "%u\"\n%s\n", n,
		      ((const struct specimen *) specimens->pdata[n])->body);
      }
  return g_string_free (writer.out, false);
}

/* TEXT as it is in a test, where the variant is alone.  It is interned.  */

static const char *
without_marks (const char *text)
{
  g_auto (GStrv) parts = g_strsplit_set (text, MARKS, 0);
  g_autofree char *whole = g_strjoinv ("", parts);
  return g_intern_string (whole);
}

/* Write the cell of DATUM, and append its row to SLOTS.  */

static void
describe_datum (const struct writer *writer, const struct specimen *specimen,
		unsigned number, GString *slots)
{
  static const char *const roles[]
    = { [AS_RESULT] = "RESULT, 0",
	[AS_OFFSET] = "RESULT, IS_OFFSET",
	[AS_VALUE] = "VALUE, 0",
	[AS_POINTER] = "POINTER, MAY_ALIAS | MAY_BE_SHORT" };
  const struct datum *datum
    = &g_array_index (specimen->data, struct datum, number);
  const char *spelling = without_marks (datum->type);
  const bool is_void = g_str_equal (spelling, "void");
  write_format (writer, "SCALAR_CELL (" OWN_PREFIX "cell%u, %s, \"%s\")\n",
		number, is_void ? "int" : datum->type,
		is_void ? "int" : spelling);
  g_autofree char *witness
    = datum->role == AS_VALUE ? source_witness (specimen, datum->name) : NULL;
  g_string_append_printf (
    slots, "{ \"%s\", \"%s%s\", \"\", \"%s\", ", without_marks (datum->name),
    spelling, datum->role == AS_POINTER ? " *" : "", witness ? witness : "");
  if (datum->role == AS_GLOBAL)
    g_string_append_printf (slots,
			    "GLOBAL, 0, &" OWN_PREFIX
			    "cell%u, CELLS_IN (%s, %s), 1, (void *) &%s },\n",
			    number, datum->name, datum->type, datum->name);
  else
    g_string_append_printf (slots, "%s, &" OWN_PREFIX "cell%u, %u, 1, 0 },\n",
			    roles[datum->role], number,
			    datum->role == AS_POINTER ? POINTEES : !is_void);
}

/* Write what the runner needs to call SPECIMEN.  */

static void
describe_variant (const struct writer *writer, const struct specimen *specimen)
{
  g_autoptr (GString) slots = g_string_new (NULL),
		      arguments = g_string_new (NULL);
  const struct datum *data = &g_array_index (specimen->data, struct datum, 0);
  for (unsigned i = 0; i < specimen->data->len; i++)
    {
      describe_datum (writer, specimen, i, slots);
      if (data[i].role == AS_VALUE || data[i].role == AS_POINTER)
	g_string_append_printf (
	  arguments, "%s%s(%s *) at[%u]", arguments->len ? ", " : "",
	  data[i].role == AS_VALUE ? "*" : "", data[i].type, i);
    }
  write_format (writer,
		"static const struct slot " OWN_PREFIX "slots[] = {\n%s};\n"
		"static const long long " OWN_PREFIX "hints[] = { 0",
		slots->str);
  for (unsigned i = 0; i < specimen->n_hints; i++)
    write_format (writer, ", (long long) %" PRIu64 "ULL",
		  (uint64_t) specimen->hints[i]);
  write_format (writer, " };\n%s", writer->is_cxx ? "extern \"C\" " : "");
  unsigned base = 1;
  while (base < specimen->data->len && data[base].role != AS_POINTER)
    base++;
  if (data->role == AS_OFFSET)
    write_format (writer,
		  "OFFSET_CALLER (" OWN_PREFIX "call, " SUBJECT_NAME
		  ", %u, (%s))\n",
		  base, arguments->str);
  else if (g_str_equal (data->type, "void"))
    write_format (writer,
		  "VOID_CALLER (" OWN_PREFIX "call, " SUBJECT_NAME ", (%s))\n",
		  arguments->str);
  else
    write_format (writer,
		  "CALLER (" OWN_PREFIX "call, " SUBJECT_NAME ", %s, (%s))\n",
		  data->type, arguments->str);
}

char *
variants_for_reference (const struct excerpt *origin,
			const GPtrArray *specimens, bool is_opaque)
{
  struct writer writer = open_file (origin);
  g_string_append_printf (writer.out, OPAQUE_HEAD "%s unsigned trace; %s\n",
			  writer.is_cxx ? "extern \"C\" {" : "",
			  writer.is_cxx ? "}" : "");
  for (unsigned n = 0; n < specimens->len; n++)
    {
      const struct specimen *specimen = specimens->pdata[n];
      g_autofree char *text
	= is_opaque ? opaque_text (specimen->body) : g_strdup (specimen->body);
      turn_to (&writer, n, specimens->len);
      write_text (&writer, text, AS_REFERENCE);
      write_format (&writer, "\n%s", specimen->stubs);
    }
  /* Its names must not reach the developer's code.  */
  g_string_append (writer.out, "#include \"harness.h\"\nint pool[64];\n");
  g_autoptr (GString) rows = g_string_new (NULL);
  for (unsigned n = 0; n < specimens->len; n++)
    {
      const struct specimen *specimen = specimens->pdata[n];
      turn_to (&writer, n, specimens->len);
      if (!specimen->data)
	{
	  g_string_append (rows, "{ 0 },\n");
	  continue;
	}
      describe_variant (&writer, specimen);
      g_string_append_printf (
	rows, "SUBJECT (%scall, %s, %sslots, %shints),\n", writer.prefix,
	writer.name, writer.prefix, writer.prefix);
    }
  g_string_append_printf (writer.out, "SUBJECTS (\n%s)\n", rows->str);
  return g_string_free (writer.out, false);
}

char *
variant_for_test (const struct specimen *specimen, bool is_whole)
{
  struct writer writer = open_file (specimen->genome.origin);
  const char *stubs = is_whole ? specimen->stubs : "";
  if (*stubs || strstr (specimen->body, "trace++"))
    g_string_append (writer.out, "unsigned trace;\n");
  g_string_append (writer.out, writer.out->len ? "\n" : "");
  write_text (&writer, specimen->body, AS_TEST);
  write_format (&writer, "\n%s", stubs);
  return g_string_free (writer.out, false);
}
