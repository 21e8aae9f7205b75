/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The directives by which GCC's own driver runs a test.  */

#ifndef PHIGUARD_DIRECTIVES_H
#define PHIGUARD_DIRECTIVES_H

#include <stdbool.h>

#include <jansson.h>

struct test_form
{
  /* "run", "link" or "compile".  */
  const char *action;
  /* Those about warnings are left out.  */
  const char *const *options;
  /* The code, which shows some of what the target must have; and the other
     effective targets, or null.  */
  const char *code;
  const char *const *targets;
  /* As -dumpmachine prints it.  */
  const char *machine;
  /* GCC warns of the code, which its driver takes for a failure.  */
  bool has_warnings;
};

bool is_warning_option (const char *option);

/* The first two lines of the test.  The caller frees these and those below. */
char *directives_at_top (const struct test_form *form);

/* The lines that make a test fail while the plugin is loaded and has FINDING.
 */
char *directives_for_finding (const json_t *finding);

/* The line that makes it fail unless it prints OUTPUT.  */
char *directive_for_output (const char *output);

/* The suffix by which the driver knows a test's language.  */
static inline const char *
test_suffix (bool is_cxx)
{
  return is_cxx ? ".C" : ".c";
}

#endif
