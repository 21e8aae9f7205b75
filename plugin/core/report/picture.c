/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Draws a finding in the DOT language: the region before and after, side by
   side, with the changed statements and the path of the witness marked.  */

#include "core/report/picture.h"

#include "core/text/text.h"

/* Write TEXT into an HTML-like label, where it must stay text.  Graphviz also
   expands sequences such as \N there.  */

static void
put_text (FILE *out, const char *text)
{
  struct pg_arena arena = { 0 };
  for (const char *c = pg_printable_text (&arena, text); *c; c++)
    if (*c == '\\')
      fputs ("\\\\", out);
    else if (*c == '<' || *c == '>' || *c == '&' || *c == '"' || *c == ']')
      fprintf (out, "&#%d;", *c);
    else
      fputc (*c, out);
  pg_arena_clear (&arena);
}

static bool
is_on_path (const pg_numbers *path, const struct pg_edge *edge)
{
  for (unsigned i = 1; i < path->length; i++)
    if (path->at[i - 1] == edge->source && path->at[i] == edge->target)
      return true;
  return false;
}

static void
draw_block (FILE *out, const char *side, const struct pg_listed_block *block,
	    const pg_numbers *path)
{
  fprintf (out,
	   "    %s%u [label=<<table border=\"1\" cellborder=\"0\" "
	   "cellspacing=\"0\" cellpadding=\"3\">"
	   "<tr><td bgcolor=\"gray90\">bb %u</td></tr>",
	   side, block->number, block->number);
  PG_FOR_EACH (line, block->lines)
    {
      fprintf (out, "<tr><td align=\"left\"%s>",
	       line->is_changed ? " bgcolor=\"khaki1\"" : "");
      put_text (out, line->text);
      fputs ("</td></tr>", out);
    }
  fputs ("</table>>];\n", out);
  PG_FOR_EACH (edge, block->succs)
    fprintf (out, "    %s%u -> %s%u [label=\"%s\"%s%s];\n", side, edge->source,
	     side, edge->target,
	     edge->kind == PG_EDGE_TRUE	   ? " true"
	     : edge->kind == PG_EDGE_FALSE ? " false"
					   : "",
	     edge->is_dead ? ", style=dotted" : "",
	     is_on_path (path, edge) ? ", color=red, penwidth=2.5" : "");
}

static void
draw_title (FILE *out, const struct pg_record *record)
{
  fputs ("  label=<", out);
  put_text (out, record->site.file);
  fprintf (out, ":%u, in ", record->site.line);
  put_text (out, record->function);
  fprintf (out, ": %s on a %s, %s<br/>", record->pass, pg_site_noun (record),
	   pg_verdict_name (record->judgement.verdict));
  put_text (out, pg_why_not_proved (&record->judgement));
  if (record->judgement.witness)
    {
      fputs ("<br/><font color=\"red\">", out);
      put_text (out, record->judgement.witness);
      fputs ("</font>", out);
    }
  fputs (">;\n", out);
}

void
pg_draw_record (FILE *out, const struct pg_record *record)
{
  static const char *const sides[PG_SIDES] = { "before", "after" };
  fputs ("digraph finding {\n"
	 "  graph [fontname=Helvetica, labelloc=t];\n"
	 "  node [fontname=Courier, shape=plain];\n"
	 "  edge [fontname=Helvetica];\n",
	 out);
  draw_title (out, record);
  for (unsigned side = 0; side < PG_SIDES; side++)
    {
      fprintf (out, "  subgraph cluster_%s {\n    label=%s;\n", sides[side],
	       sides[side]);
      PG_FOR_EACH (block, record->listings[side])
	draw_block (out, sides[side], block, &record->judgement.paths[side]);
      fputs ("  }\n", out);
    }
  fputs ("}\n", out);
}
