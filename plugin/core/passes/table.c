/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of guarded passes, and sets of them.  */

#include "core/passes/pass.h"

static const struct pg_pass *const rows[]
  = { &pg_phiopt,     &pg_cselim,	&pg_ifcombine, &pg_phiprop,
      &pg_iftoswitch, &pg_switchconv,	&pg_reassoc,   &pg_sink,
      &pg_forwprop,   &pg_tail_merging, NULL };

static const pg_pass_set all_passes
  = (1U << (sizeof rows / sizeof *rows - 1)) - 1;

pg_pass_set
pg_default_passes (void)
{
  pg_pass_set set = 0;
  for (unsigned i = 0; rows[i]; i++)
    set |= (pg_pass_set) rows[i]->is_on_by_default << i;
  return set;
}

pg_pass_set
pg_passes_on_with_any_flags (void)
{
  return pg_default_passes () & ~pg_set_of (&pg_sink);
}

pg_pass_set
pg_set_of (const struct pg_pass *row)
{
  unsigned i = 0;
  while (rows[i] != row)
    i++;
  return 1U << i;
}

const struct pg_pass *
pg_next_pass (pg_pass_set set, const struct pg_pass *row)
{
  for (unsigned i = 0; rows[i]; i++)
    if (!row && (set & 1U << i))
      return rows[i];
    else if (rows[i] == row)
      row = NULL;
  return NULL;
}

/* The passes that NAME stands for; none if it is unknown.  */

static pg_pass_set
look_up (const char *name)
{
  for (unsigned i = 0; rows[i]; i++)
    if (!strcmp (name, rows[i]->name))
      return 1U << i;
  return !strcmp (name, "all")	     ? all_passes
	 : !strcmp (name, "default") ? pg_default_passes ()
				     : 0;
}

const char *
pg_parse_passes (struct pg_arena *arena, const char *list, pg_pass_set *set)
{
  /* A list that starts by taking a pass out starts from the default.  */
  *set = *list == '-' ? pg_default_passes () : 0;
  for (char *rest = pg_format (arena, "%s", list); rest;)
    {
      const char *word = strsep (&rest, ",");
      const char *name = word + (*word == '-');
      pg_pass_set named = look_up (name);
      if (!named)
	return pg_format (
	  arena, "unknown pass '%s'; the passes are %s, or say default or all",
	  name, pg_list_passes (arena, all_passes));
      *set = *word == '-' ? *set & ~named : *set | named;
    }
  return *set ? NULL : "it leaves no pass to guard";
}

const char *
pg_list_passes (struct pg_arena *arena, pg_pass_set set)
{
  const char *earlier = NULL, *last = NULL;
  PG_FOR_EACH_PASS (row, set)
    {
      earlier = earlier ? pg_format (arena, "%s, %s", earlier, last) : last;
      last = row->name;
    }
  return earlier ? pg_format (arena, "%s and %s", earlier, last) : last;
}
