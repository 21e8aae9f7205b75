/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs tests and gives them seeded random numbers.  Each test has a process
   of its own, so a crash or a sanitizer's report fails only that test.  */

#ifndef PHIGUARD_HARNESS_H
#define PHIGUARD_HARNESS_H

#include <stdbool.h>
#include <stdint.h>

#include "core/base/arena.h"

#define COUNT_OF(ARRAY) (sizeof (ARRAY) / sizeof *(ARRAY))
#define ONE_OF(ARRAY) ((ARRAY)[random_below (COUNT_OF (ARRAY))])

/* Cleared after each seed and each test.  */
extern struct pg_arena *const arena;

/* Print "pass NAME" or "fail NAME".  A test that expects nothing fails.  */
void run_test (const char *name, void (*test) (void));
void run_case (const char *name, void (*test) (const void *data),
	       const void *data);
#define RUN(TEST) run_test (#TEST, TEST)

/* Run TEST on each element of the array CASES, under its member "name".  */
#define RUN_CASES(TEST, CASES)                                                \
  for (unsigned i_ = 0; i_ < COUNT_OF (CASES); i_++)                          \
  run_case ((CASES)[i_].name, TEST, &(CASES)[i_])

/* Call PROPERTY for N_SEEDS seeds, or for many more under PHIGUARD_LONG=1.
   Return how many.  */
unsigned for_each_seed (unsigned n_seeds, void (*property) (void));

/* End the test as failed unless CONDITION holds.  */
#define EXPECT(CONDITION)                                                     \
  ((CONDITION) ? note_success () : fail_test (__FILE__, __LINE__, #CONDITION))

/* Either text may be null.  */
#define EXPECT_TEXT(ACTUAL, WANTED) EXPECT (same_text (ACTUAL, WANTED))

/* Guard against a property that holds because it is never put to the test:
   WHAT must have happened at least PERCENT times in a hundred of TOTAL.  */
void expect_share (const char *what, unsigned count, unsigned total,
		   unsigned percent);

void note_success (void);
_Noreturn void fail_test (const char *file, int line, const char *condition);
bool same_text (const char *actual, const char *wanted);

uint64_t random_word (void);
unsigned random_below (unsigned limit);

static inline bool
one_in (unsigned n)
{
  return random_below (n) == 0;
}

#endif
