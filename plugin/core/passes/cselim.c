/* SPDX-License-Identifier: GPL-3.0-or-later */
/* cselim, which makes conditional stores unconditional.  */

#include "core/passes/conditionals.h"
#include "core/passes/diamond-rule.h"
#include "core/passes/pass.h"
#include "core/passes/stores.h"

static struct pg_attribution
attribute (const struct pg_change *change)
{
  return pg_attribute_to_conditionals (change, NULL);
}

static enum pg_rewrite_kind
name_rewrite (const struct pg_change *change, const struct pg_region *region,
	      const struct pg_rewrite *rewrite)
{
  (void) region;
  return rewrite->shape.kind == PG_OTHER_SHAPE
	   ? PG_OTHER_REWRITE
	   : pg_name_store_rewrite (change, rewrite);
}

const struct pg_pass pg_cselim = { .name = "cselim",
				   .flag = "tree-cselim",
				   .is_on_by_default = true,
				   .preparation = PG_MAKE_PREHEADERS,
				   .shield = PG_ABNORMAL_EDGE_SHIELD,
				   .attribute = attribute,
				   .name_rewrite = name_rewrite,
				   .forbids = pg_breaks_diamond_rule };
