/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The program that runs two versions of a function on the target, and writes a
   "main" that shows where they differ.  Its source is in runner/.  */

#ifndef PHIGUARD_RUNNER_H
#define PHIGUARD_RUNNER_H

#include <stdbool.h>

#include <jansson.h>

/* The text of "harness.h" and "trial.h", and of the C file that needs them. */
const char *runner_harness_h (void);
const char *runner_trial_h (void);
char *runner_source (void);

/* What that is compiled with, whatever came before.  */
#define RUNNER_OPTIONS                                                        \
  "-O0", "-std=gnu11", "-fno-fast-math", "-fno-finite-math-only",             \
    "-fsigned-zeros", "-fno-lto", "-x", "c"

/* And the version that says what is right, so that it traps on what is
   undefined.  */
#define REFERENCE_OPTIONS                                                     \
  "-O0", "-g0", "-fno-lto", "-fsanitize=undefined,float-cast-overflow",       \
    "-fsanitize-undefined-trap-on-error"

/* The words of PHIGUARD_RUNNER, which runs a cross compiler's programs; there
   may be none.  On failure, print an error and return null.  */
char **runner_emulator (void);

/* The value that the witness of FINDING gives to NAME, or null.  The caller
   frees it.  */
char *witness_value (const json_t *finding, const char *name);

#endif
