/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells tail merging apart from the rest of pre.  */

#ifndef PHIGUARD_TAIL_MERGING_H
#define PHIGUARD_TAIL_MERGING_H

#include "gcc/checkpoint/checkpoint.h"

namespace phiguard
{

/* While it lives, it takes a checkpoint just before tail merging makes its
   first change.  Only one may live at a time.  */

class tail_merging_watch
{
public:
  explicit tail_merging_watch (checkpoint *saved);
  ~tail_merging_watch ();

  bool has_saved () const;

  /* Free what pre would have, if it had not crashed after the checkpoint.  */
  static void clean_up_after_crash ();
};

} // namespace phiguard

#endif
