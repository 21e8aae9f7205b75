/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Puts functions together as files.  runner/harness.h says what the tables in
   the reference mean.  */

#include "tools/hunt/source.h"

#include <inttypes.h>

#include "tools/common/records.h"
#include "tools/common/runner.h"
#include "tools/hunt/layout.h"
#include "tools/hunt/opaque.h"
#include "tools/hunt/spell.h"
#include "tools/hunt/variant-source.h"

enum
{
  SUFFIX_SIZE = 16
};

struct file
{
  const GPtrArray *specimens;
  struct speller speller;
  char suffix[SUFFIX_SIZE];
  name_set used, all_used;
};

static void
open_file (struct file *file, const GPtrArray *specimens,
	   const struct dialect *dialect)
{
  *file = (struct file){ specimens,
			 .speller = { g_string_new (NULL),
				      .is_cxx = dialect->offers & NEED_CXX,
				      .suffix = file->suffix } };
}

/* Make number N the function that is being written, unless there is none.  */

static bool
turn_to (struct file *file, unsigned n)
{
  file->speller.specimen = file->specimens->pdata[n];
  if (!file->speller.specimen)
    return false;
  if (file->specimens->len > 1)
    g_snprintf (file->suffix, sizeof file->suffix, "%u", n);
  file->used = names_of (file->speller.specimen);
  file->all_used |= file->used;
  return true;
}

/* The text so far, after HEAD and the helpers that it uses.  */

static char *
close_file (struct file *file, const char *head, bool defines_support)
{
  GString *whole = g_string_new (head);
  if (file->speller.is_cxx)
    {
      /* A header cannot be read with C's linkage.  */
      name_set header = names_in ("std");
      spell_support (whole, file->all_used & header, false);
      file->all_used &= ~header;
      g_string_append (whole, "extern \"C\" {\n");
      g_string_append (file->speller.out, "}\n");
    }
  spell_support (whole, file->all_used, defines_support);
  g_string_append (whole, file->speller.out->str);
  g_string_free (file->speller.out, true);
  return g_string_free (whole, false);
}

static void
write_function (const struct file *file, const char *attribute,
		const char *prefix)
{
  g_string_append (file->speller.out, attribute);
  spell_prototype (&file->speller, file->used, prefix);
  g_string_append (file->speller.out, "\n{ ");
  spell_body (&file->speller, file->used);
  g_string_append (file->speller.out, " }\n");
}

char *
source_for_compile (const GPtrArray *specimens, const struct dialect *dialect)
{
  if (dialect->origin)
    return variants_for_compile (dialect->origin, specimens);
  struct file file;
  open_file (&file, specimens, dialect);
  for (unsigned n = 0; n < specimens->len; n++)
    if (turn_to (&file, n))
      {
	spell_declarations (&file.speller, file.used, "");
	write_function (&file, "__attribute__ ((noipa)) ", "");
      }
  return close_file (&file, "", false);
}

/* The type of the values that make up a UNIT, as names.h has it.  */

static const struct type *
unit_type (const struct specimen *specimen, const char *unit)
{
  return !strcmp (unit, "T")   ? specimen->first
	 : !strcmp (unit, "U") ? specimen->second
			       : type_spelt (unit);
}

/* Describe TYPE to the runner unless it is in KNOWN, and return its number. */

static unsigned
describe_cell (const struct file *file, GPtrArray *known,
	       const struct type *type)
{
  unsigned number;
  if (g_ptr_array_find (known, type, &number))
    return number;
  g_ptr_array_add (known, (void *) type);
  const char *kind = type->offers & NEED_INT	 ? "INTEGER"
		     : type->offers & NEED_FLOAT ? "REAL"
						 : "ADDRESS";
  spell (&file->speller, "%s_CELL (cell%u, %s, %u)\n", kind, known->len - 1,
	 type->spelling, type->precision);
  return known->len - 1;
}

char *
source_witness (const struct specimen *specimen, const char *name)
{
  FOR_EACH_ELEMENT (record, specimen->by[0].records)
    if (record_is_finding (record))
      return witness_value (record, name);
  return NULL;
}

/* Append to SLOTS the row for the input NAME.  */

static void
describe_slot (const struct file *file, GPtrArray *cells,
	       const struct name *name, GString *slots)
{
  static const char *const roles[] = { [LOCAL] = "RESULT",
				       [GLOBAL] = "GLOBAL",
				       [VALUE] = "VALUE",
				       [POINTER] = "POINTER" };
  const struct specimen *specimen = file->speller.specimen;
  const struct type *unit = unit_type (specimen, name->unit);
  unsigned cell
    = describe_cell (file, cells, unit->lane ? type_spelt (unit->lane) : unit);
  unsigned n_lanes = MAX (unit->n_lanes, 1);
  g_autofree char *witness
    = name->role == VALUE ? source_witness (specimen, name->name) : NULL;

  /* The strings are for a test, where the function is alone.  */
  struct speller row = file->speller, quoted = row;
  row.out = quoted.out = slots;
  quoted.suffix = "";
  spell (&quoted,
	 "{ \"%s\", \"%s\", \"%s\", \"%s\", %s, %s, &cell%u, %u, %u, ",
	 name->name, name->text,
	 name->whole  ? name->whole
	 : unit->lane ? "T"
		      : "",
	 witness ? witness : "", roles[name->role],
	 name->flags ? name->flags : "0", cell, name->count * n_lanes,
	 name->whole ? name->count * n_lanes : n_lanes);
  spell (&row, "%s%s },\n", name->role == GLOBAL ? "&" : "0",
	 name->role == GLOBAL ? name->name : "");
}

/* Write what the runner needs to call the current function, and append its row
   to ROWS.  */

static void
describe_function (const struct file *file, GPtrArray *cells, GString *rows)
{
  static const struct name result = { "result", LOCAL, "T", .unit = "T", 1 };
  const struct speller *speller = &file->speller;
  const char *suffix = file->suffix;
  g_autoptr (GString) slots = g_string_new (NULL),
		      arguments = g_string_new (NULL);
  describe_slot (file, cells, &result, slots);
  unsigned n_slots = 1;
  FOR_EACH_NAME (name, file->used)
  {
    if (name->role < GLOBAL)
      continue;
    describe_slot (file, cells, name, slots);
    if (name->role != GLOBAL)
      g_string_append_printf (
	arguments, name->role == VALUE ? "%s*(%s *) at[%u]" : "%s(%s) at[%u]",
	arguments->len ? ", " : "", name->text, n_slots);
    n_slots++;
  }
  g_string_append_printf (speller->out,
			  "static const struct slot slots%s[] = {\n%s};\n"
			  "static const long long hints%s[] = { 0",
			  suffix, slots->str, suffix);
  for (unsigned i = 0; i < speller->specimen->n_hints; i++)
    g_string_append_printf (speller->out, ", (long long) %" PRIu64 "ULL",
			    (uint64_t) speller->specimen->hints[i]);
  spell (speller, " };\nCALLER (call%s, f%s, T, (%s))\n", suffix, suffix,
	 arguments->str);
  g_string_append_printf (rows, "SUBJECT (call%s, f%s, slots%s, hints%s),\n",
			  suffix, suffix, suffix, suffix);
}

/* Hide the constants in what FILE has from START on.  A vector takes only a
   constant for each of its lanes.  */

static void
hide_constants (const struct file *file, size_t start)
{
  const struct specimen *specimen = file->speller.specimen;
  if ((specimen->first->offers | specimen->second->offers) & NEED_VECTOR)
    return;
  GString *out = file->speller.out;
  g_autofree char *text = opaque_text (out->str + start);
  g_string_append (g_string_truncate (out, start), text);
}

char *
source_for_reference (const GPtrArray *specimens,
		      const struct dialect *dialect, bool is_opaque)
{
  if (dialect->origin)
    return variants_for_reference (dialect->origin, specimens, is_opaque);
  struct file file;
  open_file (&file, specimens, dialect);
  file.speller.is_reference = true;
  g_autoptr (GString) rows = g_string_new (NULL);
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  for (unsigned n = 0; n < specimens->len && turn_to (&file, n); n++)
    {
      /* A function that crashes the compiler is missing at the link.  */
      spell_declarations (&file.speller, file.used,
			  "__attribute__ ((weak)) extern ");
      size_t start = file.speller.out->len;
      write_function (&file, "static ", "right_");
      if (is_opaque)
	hide_constants (&file, start);
      describe_function (&file, cells, rows);
    }
  g_string_append_printf (file.speller.out, "SUBJECTS (\n%s)\n", rows->str);
  file.all_used |= names_in ("pool trace");
  return close_file (&file, "#include \"harness.h\"\n" OPAQUE_HEAD, true);
}

char *
source_for_test (const struct specimen *specimen,
		 const struct dialect *dialect, bool is_whole)
{
  if (dialect->origin)
    return variant_for_test (specimen, is_whole);
  g_autoptr (GString) body = g_string_new (NULL);
  struct speller speller
    = { body, specimen, dialect->offers & NEED_CXX, "", false };
  name_set used = names_of (specimen);
  spell_body (&speller, used);

  speller.out = g_string_new (NULL);
  spell_support (speller.out, used, is_whole);
  spell_declarations (&speller, used, "");
  g_string_append (speller.out, speller.out->len ? "\n" : "");
  g_string_append (speller.out, "__attribute__ ((noipa)) ");
  spell_prototype (&speller, used, "");
  g_string_append_c (speller.out, '\n');
  lay_out (speller.out, body->str);
  return g_string_free (speller.out, false);
}
