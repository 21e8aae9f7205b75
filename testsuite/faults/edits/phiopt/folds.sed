# SPDX-License-Identifier: GPL-3.0-or-later
# The new folds see each conditional before phiopt's own rewrites do.

/^#include "tree-pass.h"/a\
#include "folds.h"

/^tree_ssa_phiopt_worker (/,/^}/ {
  /^      e1 = EDGE_SUCC (bb, 0);$/i\
      if (!do_store_elim\
	  && (try_new_folds (as_a <gcond *> (cond_stmt))\
	      || try_unseen_folds (as_a <gcond *> (cond_stmt))))\
	{\
	  cfgchanged = true;\
	  continue;\
	}
}
