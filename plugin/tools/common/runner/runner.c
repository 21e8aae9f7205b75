/* SPDX-License-Identifier: GPL-3.0-or-later */
/* runner FIRST TRIALS WATCHES_EXCEPTIONS

   Runs both versions of each function from number FIRST on, with TRIALS sets
   of inputs.  A set is passed over if the right version traps or rounds.  For
   each function it prints a line: the number, a tab, and if the versions
   differ what print_replay does.  */

#include <fenv.h>
#include <math.h>
#include <setjmp.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/time.h>
#include <unistd.h>

#include "trial.h"

enum
{
  /* A call that two ticks of the processor's time find running has hung.  */
  TICK_MICROSECONDS = 250000,
  /* Where in its page an ordinary slot lies.  */
  MIDDLE = 1024,
  ERRORS = FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW
};

static struct trial trial;
static sigjmp_buf escape;
static volatile sig_atomic_t is_in_call, has_ticked;
/* Each slot has a page, and after it one that cannot be reached.  */
static char *pages;
static size_t page_size;
static unsigned long long random_state;
/* What lies around the cells that a pointer is given.  */
static unsigned char filler;
/* The numbers that the trial has so far.  */
static long long earlier[MAX_SLOTS * MAX_CELLS];
static unsigned n_earlier;

static unsigned
random_below (unsigned limit)
{
  random_state = random_state * 6364136223846793005U + 1442695040888963407U;
  return (unsigned) (random_state >> 33) % limit;
}

static wide
random_step (void)
{
  static const int steps[] = { 0, 0, 0, 1, -1 };
  return (wide) steps[random_below (COUNT (steps))];
}

static wide
pick_integer (const struct slot *slot)
{
  static const unsigned usual_widths[] = { 8, 16, 32, 64 };
  const struct subject *subject = trial.subject;
  unsigned precision = slot->cell->precision ? slot->cell->precision : 8;
  precision = precision < 8 * sizeof (wide) ? precision : 8 * sizeof (wide);
  switch (random_below (slot->flags & IS_INDEX ? 3 : 16))
    {
    case 0:
    case 1:
      return random_below (4);
    case 2:
    case 3:
      return (wide) random_below (13) - 3;
    case 4:
      return 0;
    case 5:
    case 6:
    case 7:
    case 8:
      return (wide) subject->hints[random_below (subject->n_hints)]
	     + random_step ();
    case 9:
    case 10:
      return n_earlier
	       ? (wide) earlier[random_below (n_earlier)] + random_step ()
	       : 0;
    case 11:
    case 12:
      return ((wide) 1 << (precision - 1)) + random_step () - random_below (2);
    case 13:
      return ((wide) 1 << (usual_widths[random_below (4)] - 1)
		       << random_below (2))
	     + random_step ();
    case 14:
      return (wide) (1 + 2 * random_below (2)) << random_below (precision);
    default:
      return (wide) (long long) random_state
	     >> random_below (8 * sizeof (wide));
    }
}

static struct value
pick_value (const struct slot *slot, bool uses_witness)
{
  static const long double finite[] = { -0.0L, 0, 0.5L, -1.5L },
			   others[] = { NAN, NAN, INFINITY, -INFINITY };
  struct value value = { pick_integer (slot), 0 };
  value.real = (short) value.integer;
  if (random_below (4) == 0)
    value.real
      = (is_finite || random_below (2) ? finite : others)[random_below (4)];
  if (uses_witness && *slot->witness)
    {
      value.real = strtold (slot->witness, NULL);
      value.integer = *slot->witness == '-'
			? (wide) strtoll (slot->witness, NULL, 0)
			: strtoull (slot->witness, NULL, 0);
    }
  earlier[n_earlier++] = (long long) value.integer;
  /* Keep what the type makes of it.  */
  char *scratch = pages + MIDDLE;
  slot->cell->put (scratch, &value);
  slot->cell->get (scratch, &value);
  return value;
}

static void
pick_placement (unsigned index, bool is_harsh)
{
  const struct slot *slot = &trial.subject->slots[index];
  struct input *input = &trial.inputs[index];
  bool may_alias
    = (slot->flags & MAY_ALIAS) && !strcmp (slot[-1].type, slot->type);
  if (may_alias && random_below (2) && input[-1].count)
    {
      input->placement = ALIASED;
      input->start = random_below (2) * slot->per_unit % input[-1].count;
    }
  else if (is_harsh && random_below (2))
    input->placement
      = UNMAPPED + random_below (slot->flags & MAY_BE_MISALIGNED ? 4 : 3);
  if (input->placement == AT_EDGE && (slot->flags & MAY_BE_SHORT))
    input->count = slot->per_unit * (1 + random_below (2));
  if (input->placement == ALIASED || input->placement == UNMAPPED)
    input->count = 0;
}

static void
pick_inputs (bool uses_witness, bool is_harsh)
{
  n_earlier = 0;
  for (unsigned i = 0; i < trial.subject->n_slots; i++)
    {
      const struct slot *slot = &trial.subject->slots[i];
      struct input *input = &trial.inputs[i];
      input->placement = ORDINARY;
      input->count = slot->count;
      if (slot->role == POINTER)
	pick_placement (i, is_harsh);
      for (unsigned j = 0; j < input->count; j++)
	input->values[j] = pick_value (slot, uses_witness);
    }
}

static char *
page_of (unsigned index)
{
  return pages + 2 * page_size * index;
}

static char *
place (unsigned index)
{
  const struct slot *slot = &trial.subject->slots[index];
  const struct input *input = &trial.inputs[index];
  size_t size = slot->cell->size;
  switch (input->placement)
    {
    case ALIASED:
      return place (index - 1) + input->start * size;
    case UNMAPPED:
      return NULL;
    case AT_EDGE:
    case MISALIGNED:
      return page_of (index) + page_size - input->count * size
	     - (input->placement == MISALIGNED);
    default:
      return slot->global ? slot->global : page_of (index) + MIDDLE;
    }
}

static void
protect (int protection)
{
  for (unsigned i = 0; i < trial.subject->n_slots; i++)
    if (trial.inputs[i].placement == READ_ONLY)
      mprotect (page_of (i), page_size, protection);
}

static void
handle_signal (int number)
{
  if (number == SIGPROF && !(is_in_call && has_ticked))
    has_ticked = true;
  else if (is_in_call)
    siglongjmp (escape, number);
  else
    _exit (EXIT_FAILURE);
}

static void
call_guarded (function version, void **at, struct outcome *outcome)
{
  int number = sigsetjmp (escape, 0);
  if (!number)
    {
      has_ticked = false;
      is_in_call = true;
      outcome->threw = trial.subject->call (version, at);
    }
  is_in_call = false;
  outcome->signal = number;
}

static void
run (function version, struct outcome *outcome)
{
  const struct subject *subject = trial.subject;
  void *at[MAX_SLOTS];
  for (unsigned i = 0; i < subject->n_slots; i++)
    if (subject->slots[i].role == POINTER)
      memset (page_of (i), filler, page_size);
  for (unsigned i = 0; i < subject->n_slots; i++)
    {
      const struct cell *cell = subject->slots[i].cell;
      at[i] = place (i);
      for (size_t j = 0; j < trial.inputs[i].count; j++)
	cell->put ((char *) at[i] + j * cell->size,
		   &trial.inputs[i].values[j]);
    }
  trace = 0;
  protect (PROT_READ);
  if (fetestexcept (FE_ALL_EXCEPT))
    feclearexcept (FE_ALL_EXCEPT);
  call_guarded (version, at, outcome);
  outcome->exceptions = fetestexcept (FE_ALL_EXCEPT);
  protect (PROT_READ | PROT_WRITE);
  outcome->trace = trace;
  for (unsigned i = 0; i < subject->n_slots && !outcome->signal; i++)
    {
      const struct cell *cell = subject->slots[i].cell;
      for (size_t j = 0; j < trial.inputs[i].count; j++)
	cell->get ((char *) at[i] + j * cell->size, &outcome->values[i][j]);
    }
}

static bool
are_same (const struct cell *cell, struct value a, struct value b)
{
  if (cell->kind != REAL)
    return a.integer == b.integer;
  if (isnan (a.real) || isnan (b.real))
    return isnan (a.real) && isnan (b.real);
  return a.real == b.real
	 && (!has_signed_zeros || !signbit (a.real) == !signbit (b.real));
}

static struct difference
compare (bool watches_exceptions)
{
  const struct outcome *right = &trial.right, *tested = &trial.tested;
  if (tested->signal || tested->threw != right->threw)
    return (struct difference){ tested->signal ? WRONG_SIGNAL : WRONG_THROW, 0,
				0 };
  for (unsigned i = 0; i < trial.subject->n_slots; i++)
    for (unsigned j = 0; j < trial.inputs[i].count; j++)
      if (!are_same (trial.subject->slots[i].cell, right->values[i][j],
		     tested->values[i][j]))
	return (struct difference){ WRONG_VALUE, i, j };
  if (right->trace != tested->trace)
    return (struct difference){ WRONG_TRACE, 0, 0 };
  bool raises_more = watches_exceptions && !(right->exceptions & ERRORS)
		     && (tested->exceptions & ERRORS);
  return (struct difference){ raises_more ? WRONG_EXCEPTIONS : NO_SYMPTOM, 0,
			      0 };
}

/* Whether the language and the flags allow just one outcome.  What is rounded
   depends on excess precision and contraction.  */

static bool
is_defined (const struct outcome *right)
{
  int leeway = FE_INEXACT | (is_finite ? ERRORS : 0)
	       | (has_signed_zeros ? 0 : FE_DIVBYZERO);
  return !right->signal && !(right->exceptions & leeway);
}

/* Whether the right version has stayed within the cells of each pointer, for
   all that their surroundings show.  UBSan does not see to that.  */

static bool
stays_in_bounds (void)
{
  const struct outcome tested = trial.tested;
  filler = 0xa5;
  run (trial.subject->right, &trial.tested);
  bool stays = !compare (false).symptom;
  for (unsigned i = 0; i < trial.subject->n_slots; i++)
    {
      const struct slot *slot = &trial.subject->slots[i];
      const char *start = place (i),
		 *end
		 = start + (size_t) trial.inputs[i].count * slot->cell->size;
      for (const char *byte = page_of (i);
	   slot->role == POINTER && byte < page_of (i) + page_size; byte++)
	stays
	  &= (byte >= start && byte < end) || (unsigned char) *byte == filler;
    }
  filler = 0;
  trial.tested = tested;
  return stays;
}

static void
try_subject (unsigned n_trials, bool watches_exceptions)
{
  struct difference difference = { NO_SYMPTOM, 0, 0 };
  /* Traps are slow, and some functions do little else.  */
  unsigned traps_left = n_trials / 2;
  random_state = 0;
  for (unsigned n = 0; n < n_trials && traps_left && !difference.symptom; n++)
    {
      pick_inputs (n<n_trials / 8, n> n_trials / 4 * 3);
      run (trial.subject->right, &trial.right);
      /* A perturbed test may never end its loop.  */
      if (trial.right.signal == SIGPROF)
	break;
      traps_left -= trial.right.signal != 0;
      if (!is_defined (&trial.right))
	continue;
      run (trial.subject->tested, &trial.tested);
      difference = compare (watches_exceptions);
      if (difference.symptom && !stays_in_bounds ())
	difference.symptom = NO_SYMPTOM;
    }
  if (difference.symptom)
    print_replay (&trial, difference);
}

static void
set_up (void)
{
  static const int signals[]
    = { SIGSEGV, SIGBUS, SIGILL, SIGTRAP, SIGFPE, SIGABRT, SIGPROF };
  const struct sigaction action
    = { .sa_handler = handle_signal, .sa_flags = SA_NODEFER | SA_RESTART };
  for (unsigned i = 0; i < COUNT (signals); i++)
    sigaction (signals[i], &action, NULL);
  const struct timeval tick = { 0, TICK_MICROSECONDS };
  setitimer (ITIMER_PROF, &(struct itimerval){ tick, tick }, NULL);
  page_size = (size_t) sysconf (_SC_PAGESIZE);
  pages = mmap (NULL, 2 * page_size * MAX_SLOTS, PROT_NONE,
		MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  for (unsigned i = 0; i < MAX_SLOTS; i++)
    if (mprotect (page_of (i), page_size, PROT_READ | PROT_WRITE))
      exit (EXIT_FAILURE);
}

int
main (int argc, char **argv)
{
  if (argc != 4)
    return EXIT_FAILURE;
  set_up ();
  for (unsigned n = strtoul (argv[1], NULL, 10); n < n_subjects; n++)
    if (subjects[n].tested)
      {
	printf ("%u\t", n);
	fflush (stdout);
	trial.subject = &subjects[n];
	try_subject (strtoul (argv[2], NULL, 10), *argv[3] == '1');
	putchar ('\n');
      }
  return EXIT_SUCCESS;
}
