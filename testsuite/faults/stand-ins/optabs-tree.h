/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stands in for a header that needs files of GCC's build tree.  The pass asks
   it only whether the target has a conditional move.  */

extern bool can_conditionally_move_p (machine_mode);

#define optab_handler(op, mode)                                               \
  (CODE_FOR_nothing + can_conditionally_move_p (mode))
#define HAVE_conditional_move 1
