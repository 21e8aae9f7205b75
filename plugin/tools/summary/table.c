/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A table of rewrites, by verdict and by one other member.  */

#include "core/text/verdicts.h"
#include "tools/summary/table.h"

#include <string.h>

#include "tools/common/output.h"
#include "tools/common/records.h"

#define TITLE "%-10s"
#define CELL(CONVERSION) " %10" CONVERSION

/* The verdict in COLUMN: "proved", and then the rest as they are defined.  */

static enum pg_verdict
verdict_in (unsigned column)
{
  return column == 0 ? PG_PROVED : column - (column <= PG_PROVED);
}

static int
compare_titles (const void *left, const void *right)
{
  return strcmp (left, right);
}

struct table
table_new (const char *member)
{
  return (struct table){ member, g_tree_new (compare_titles) };
}

void
table_add (struct table *table, const json_t *rewrite)
{
  const char *title = record_text (rewrite, table->member);
  unsigned *counts = g_tree_lookup (table->rows, title);
  if (!counts)
    {
      counts = g_new0 (unsigned, PG_VERDICTS);
      g_tree_insert (table->rows, g_strdup (title), counts);
    }
  counts[record_verdict (rewrite)]++;
}

json_t *
table_as_json (const struct table *table)
{
  json_t *rows = json_object ();
  for (GTreeNode *row = g_tree_node_first (table->rows); row;
       row = g_tree_node_next (row))
    {
      const unsigned *counts = g_tree_node_value (row);
      json_t *cells = json_object ();
      for (enum pg_verdict verdict = 0; verdict < PG_VERDICTS; verdict++)
	json_object_set_new (cells, pg_verdict_name (verdict),
			     json_integer (counts[verdict]));
      json_object_set_new (rows, g_tree_node_key (row), cells);
    }
  return rows;
}

static void
print_row (const char *title, const unsigned *counts)
{
  unsigned total = 0;
  g_autoptr (GString) cells = g_string_new (NULL);
  for (unsigned column = 0; column < PG_VERDICTS; column++)
    {
      total += counts[column];
      g_string_append_printf (cells, CELL ("u"), counts[verdict_in (column)]);
    }
  print_line (stdout, TITLE CELL ("u") "%s", title, total, cells->str);
}

void
table_print (const struct table *table)
{
  printf (TITLE CELL ("s"), table->member, "rewrites");
  for (unsigned column = 0; column < PG_VERDICTS; column++)
    printf (CELL ("s"), pg_verdict_name (verdict_in (column)));
  putchar ('\n');

  unsigned totals[PG_VERDICTS] = { 0 };
  for (GTreeNode *row = g_tree_node_first (table->rows); row;
       row = g_tree_node_next (row))
    {
      const unsigned *counts = g_tree_node_value (row);
      print_row (g_tree_node_key (row), counts);
      for (unsigned verdict = 0; verdict < PG_VERDICTS; verdict++)
	totals[verdict] += counts[verdict];
    }
  print_row ("all", totals);
  putchar ('\n');
}
