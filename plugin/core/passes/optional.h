/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The passes of GCC 10 to 17 that a compile can do without.  */

#ifndef PHIGUARD_OPTIONAL_H
#define PHIGUARD_OPTIONAL_H

/* This must run, and only its jump tables and bit tests are optional.  */
#define PG_SWITCH_LOWERING "tree-switchlower"

#define PG_VECTORIZER "tree-vect"

struct pg_optional_pass
{
  /* As for -fdisable-, with no number unless that is part of the name.  */
  const char *name;
  /* -fno-FLAG switches it off; null if nothing does.  */
  const char *flag;
};

/* The pass of which INSTANCE, such as "tree-dom2", is one; or null.  */
const struct pg_optional_pass *pg_find_optional_pass (const char *instance);

#endif
