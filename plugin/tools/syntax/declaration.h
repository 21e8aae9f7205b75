/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a declaration declares, as far as its tokens tell.  A wrong guess only
   costs the reduction some trials.  */

#ifndef PHIGUARD_DECLARATION_H
#define PHIGUARD_DECLARATION_H

#include "tools/syntax/tokens.h"

/* Arrays are of GQuark.  */
struct declaration
{
  GArray *names;
  /* The class that it is a member of, if it is defined outside that; or 0.  */
  GQuark owner;
  /* The words that may name the classes which a function takes, or which a
     template is specialised for.  */
  GArray *subjects;
  /* The class that it declares, or 0.  */
  GQuark class_name;
  bool is_function, is_enumeration, has_initialiser;
  /* As a member, it takes no room in an object.  */
  bool is_weightless;
  /* The colon before a constructor's initialisers, or null.  */
  const struct token *initialisers;
  bool has_class_key;
};

/* Read the tokens from FIRST up to END.  */
struct declaration declaration_read (const struct token *first,
				     const struct token *end);
void declaration_clear (struct declaration *declaration);

#endif
