/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Where one thread compiles and runs functions.  */

#ifndef PHIGUARD_LAB_H
#define PHIGUARD_LAB_H

#include "tools/hunt/compiler.h"
#include "tools/hunt/specimen.h"

enum
{
  /* Indices of the compilers, and of a specimen's observations.  */
  TESTED,
  BASELINE
};

struct lab
{
  /* The baseline has no command if there is none.  */
  const struct compiler *compilers;
  /* The headers of the runner are there.  */
  const char *includes;
  /* Its own.  */
  char *folder;
  struct dialect dialect;
  /* Verdicts are wanted only up to the first late run of each default pass. */
  bool is_hasty;
  /* The code is wanted too, to compare it with the baseline's.  */
  bool compares_code;
};

/* What the compiler WHO is given, to build in the way BUILD.  */
static inline const char *const *
lab_options (const struct lab *lab, unsigned who, enum build build)
{
  static const char *const none[] = { NULL };
  return build == GUARDED ? (const char *const *) lab->compilers[who].guard
			  : none;
}

static inline bool
lab_has_baseline (const struct lab *lab)
{
  return lab->compilers[BASELINE].command;
}

/* The compiler that says what is right.  */
static inline const struct compiler *
lab_trusted (const struct lab *lab)
{
  return &lab->compilers[lab_has_baseline (lab) ? BASELINE : TESTED];
}

/* The option -x for the language.  */
static inline const char *
lab_language (const struct lab *lab)
{
  return lab->dialect.offers & NEED_CXX ? "-xc++" : "-xc";
}

#endif
