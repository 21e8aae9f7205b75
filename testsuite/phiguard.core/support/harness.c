/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs tests and gives them seeded random numbers.  */

#include "harness.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum
{
  LONG_RUN_FACTOR = 25,
  /* Only so that a test which hangs fails.  */
  CPU_SECONDS = 300
};

static struct pg_arena test_arena;
struct pg_arena *const arena = &test_arena;

static bool has_expected;
static unsigned seed;
static uint64_t random_state;

static unsigned
effort (void)
{
  const char *setting = getenv ("PHIGUARD_LONG");
  return setting && !strcmp (setting, "1") ? LONG_RUN_FACTOR : 1;
}

void
run_case (const char *name, void (*test) (const void *), const void *data)
{
  fflush (stdout);
  pid_t child = fork ();
  if (child == 0)
    {
      rlim_t seconds = CPU_SECONDS * effort ();
      setrlimit (RLIMIT_CPU, &(struct rlimit){ seconds, seconds });
      test (data);
      pg_arena_clear (arena);
      exit (has_expected ? EXIT_SUCCESS : EXIT_FAILURE);
    }
  int status = -1;
  if (child > 0 && waitpid (child, &status, 0) == child
      && WIFSIGNALED (status))
    printf ("  %s\n", strsignal (WTERMSIG (status)));
  printf ("%s %s\n", status == 0 ? "pass" : "fail", name);
}

static void
call_test (const void *test)
{
  (*(void (*const *) (void)) test) ();
}

void
run_test (const char *name, void (*test) (void))
{
  char *words = strdupa (name);
  for (char *gap = words; (gap = strchr (gap, '_'));)
    *gap = ' ';
  run_case (words, call_test, &test);
}

unsigned
for_each_seed (unsigned n_seeds, void (*property) (void))
{
  n_seeds *= effort ();
  for (seed = 1; seed <= n_seeds; seed++)
    {
      random_state = (uint64_t) seed << 32;
      property ();
      pg_arena_clear (arena);
    }
  seed = 0;
  return n_seeds;
}

void
note_success (void)
{
  has_expected = true;
}

void
fail_test (const char *file, int line, const char *condition)
{
  printf ("  %s:%d: expected %s\n", file, line, condition);
  if (seed)
    printf ("  with seed %u\n", seed);
  exit (EXIT_FAILURE);
}

bool
same_text (const char *actual, const char *wanted)
{
  if (actual && wanted ? !strcmp (actual, wanted) : actual == wanted)
    return true;
  printf ("  got:    %s\n  wanted: %s\n", actual ? actual : "nothing",
	  wanted ? wanted : "nothing");
  return false;
}

void
expect_share (const char *what, unsigned count, unsigned total,
	      unsigned percent)
{
  printf ("  %s: %u of %u\n", what, count, total);
  EXPECT (count && (uint64_t) count * 100 >= (uint64_t) total * percent);
}

/* Steele, Lea and Flood's SplitMix64.  */

uint64_t
random_word (void)
{
  uint64_t word = random_state += UINT64_C (0x9e3779b97f4a7c15);
  word = (word ^ word >> 30) * UINT64_C (0xbf58476d1ce4e5b9);
  word = (word ^ word >> 27) * UINT64_C (0x94d049bb133111eb);
  return word ^ word >> 31;
}

unsigned
random_below (unsigned limit)
{
  return (unsigned) ((random_word () >> 32) * limit >> 32);
}
