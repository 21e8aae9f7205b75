/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Spells a trial as the "main" of a test.  */

#include <limits.h>
#include <math.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "trial.h"

/* What the test calls the function.  */
#ifndef FUNCTION_NAME
#define FUNCTION_NAME "f"
#endif

static const char at_edge[]
  = "#include <sys/mman.h>\f#include <unistd.h>\f\f"
    "static void *\fat_edge (const void *bytes, int size, int slack)\f{\f"
    "  long page = sysconf (_SC_PAGESIZE);\f"
    "  char *start = (char *) mmap (0, 2 * page, PROT_NONE, MAP_PRIVATE | "
    "MAP_ANON, -1, 0);\f"
    "  mprotect (start, page, PROT_READ | PROT_WRITE);\f"
    "  return __builtin_memcpy (start + page - size - slack, bytes, "
    "size);\f}\f\f";

static void
print_integer (const struct cell *cell, wide value)
{
  long long low = (long long) value;
  bool may_be_negative
    = !strstr (cell->spelling, "unsigned") && low != LLONG_MIN;
  if ((wide) low == value && (low >= 0 || may_be_negative))
    printf ("%lld", low);
  else if ((wide) low == value || (unsigned long long) value == value)
    printf ("(%s) %s%#llxULL", cell->spelling,
	    (wide) low == value ? "(long long) " : "",
	    (unsigned long long) value);
  else
    printf ("(%s) ((unsigned __int128) %#llx << 64 | %#llx)", cell->spelling,
	    (unsigned long long) (value >> 32 >> 32),
	    (unsigned long long) value);
}

static void
print_value (const struct cell *cell, struct value value)
{
  if (cell->kind == INTEGER)
    print_integer (cell, value.integer);
  else if (cell->kind == ADDRESS)
    printf (value.integer ? "pool + %d" : "0", (int) value.integer - 1);
  else if (isnan (value.real))
    printf ("__builtin_nan (\"\")");
  else if (isinf (value.real))
    printf ("%s__builtin_inf ()", value.real < 0 ? "-" : "");
  else
    printf (value.real == (short) value.real ? "%.1Lf" : "%LaL", value.real);
}

/* Whether SLOT is a variable of one cell, or a literal.  */

static bool
is_scalar (const struct slot *slot)
{
  return slot->role != POINTER && slot->count == 1;
}

static bool
is_at_edge (const struct input *input)
{
  return input->placement == AT_EDGE || input->placement == MISALIGNED;
}

static void
print_cell (const struct slot *slot, unsigned index)
{
  if (is_scalar (slot))
    printf ("%s", slot->name);
  else
    printf ("%s%s[%u]", slot->name, *slot->whole ? ".cells" : "", index);
}

static void
print_storage (const struct slot *slot, const struct input *input)
{
  printf (input->placement == READ_ONLY ? "  static const " : "  ");
  if (*slot->whole)
    printf ("union { %s cells[%u]; %s whole; } %s = { ", slot->cell->spelling,
	    input->count, slot->whole, slot->name);
  else
    printf ("%s %s[%u] = ", slot->cell->spelling, slot->name, input->count);
  for (unsigned i = 0; i < input->count; i++)
    {
      printf (i ? ", " : "{ ");
      print_value (slot->cell, input->values[i]);
    }
  printf (*slot->whole ? " } };\f" : " };\f");
  if (is_at_edge (input))
    printf ("  void *%s_at = at_edge (&%s, sizeof %s, %d);\f", slot->name,
	    slot->name, slot->name, input->placement == MISALIGNED);
}

static void
print_setup (const struct slot *slot, const struct input *input)
{
  if (slot->role == GLOBAL)
    for (unsigned i = 0; i < input->count; i++)
      {
	printf ("  ");
	print_cell (slot, i);
	printf (" = ");
	print_value (slot->cell, input->values[i]);
	printf (";\f");
      }
  else if (slot->role == RESULT && !*slot->whole && slot->count)
    printf ("  %s result;\f", slot->type);
  else if (!is_scalar (slot) && input->count)
    print_storage (slot, input);
}

static void
print_pointer (const struct slot *slot, const struct input *input)
{
  if (input->placement == UNMAPPED)
    printf ("0");
  else if (input->placement == ALIASED)
    {
      print_pointer (slot - 1, input - 1);
      printf (input->start ? " + 1" : "");
    }
  else
    {
      if (input->placement != ORDINARY)
	printf ("(%s) ", slot->type);
      printf (is_at_edge (input) ? "%s_at"
	      : *slot->whole	 ? "&%s.whole"
				 : "%s",
	      slot->name);
    }
}

static void
print_call (const struct trial *trial)
{
  const struct slot *slots = trial->subject->slots;
  const char *separator = "";
  printf (FUNCTION_NAME " (");
  for (unsigned i = 1; i < trial->subject->n_slots; i++)
    if (slots[i].role != GLOBAL)
      {
	printf ("%s", separator);
	separator = ", ";
	if (slots[i].role == POINTER)
	  print_pointer (&slots[i], &trial->inputs[i]);
	else if (is_scalar (&slots[i]))
	  print_value (slots[i].cell, trial->inputs[i].values[0]);
	else
	  printf ("%s.whole", slots[i].name);
      }
  printf (")");
}

static void
print_result (const struct trial *trial)
{
  const struct slot *slots = trial->subject->slots, *base = slots;
  printf (slots->flags & IS_OFFSET ? "(const char *) " : "");
  print_call (trial);
  if (!(slots->flags & IS_OFFSET))
    return;
  while (base->role != POINTER)
    base++;
  printf (" - (const char *) (");
  print_pointer (base, &trial->inputs[base - slots]);
  printf (")");
}

static void
print_value_check (const struct trial *trial, struct difference difference)
{
  const struct slot *slot = &trial->subject->slots[difference.slot];
  struct value right = trial->right.values[difference.slot][difference.cell];
  bool is_real = slot->cell->kind == REAL;
  if (is_at_edge (&trial->inputs[difference.slot]))
    printf ("  __builtin_memcpy (&%s, %s_at, sizeof %s);\f", slot->name,
	    slot->name, slot->name);
  printf (is_real && isnan (right.real) ? "  if (!__builtin_isnan ("
					: "  if (");
  print_cell (slot, difference.cell);
  if (is_real && isnan (right.real))
    printf (")");
  else
    {
      printf (" != ");
      print_value (slot->cell, right);
    }
  if (is_real && right.real == 0 && has_signed_zeros)
    {
      printf (" || %s__builtin_signbit (", signbit (right.real) ? "!" : "");
      print_cell (slot, difference.cell);
      printf (")");
    }
  printf (")\f    __builtin_abort ();\f");
}

static void
print_main (const struct trial *trial, struct difference difference)
{
  const struct subject *subject = trial->subject;
  bool needs_edge = false, watches = difference.symptom == WRONG_EXCEPTIONS;
  for (unsigned i = 0; i < subject->n_slots; i++)
    needs_edge |= is_at_edge (&trial->inputs[i]);
  printf ("%s%sint\fmain (void)\f{\f", watches ? "#include <fenv.h>\f\f" : "",
	  needs_edge ? at_edge : "");
  for (unsigned i = 0; i < subject->n_slots; i++)
    print_setup (&subject->slots[i], &trial->inputs[i]);
  printf (trial->right.threw	   ? "  try\f    {\f      "
	  : *subject->slots->whole ? "  result.whole = "
	  : !subject->slots->count ? "  "
				   : "  result = ");
  print_result (trial);
  printf (
    trial->right.threw
      ? ";\f      __builtin_abort ();\f    }\f  catch (int)\f    {\f    }\f"
      : ";\f");
  if (difference.symptom == WRONG_VALUE)
    print_value_check (trial, difference);
  else if (difference.symptom == WRONG_TRACE)
    printf ("  if (trace != %uU)\f    __builtin_abort ();\f",
	    trial->right.trace);
  else if (watches)
    printf ("  if (fetestexcept (FE_INVALID | FE_DIVBYZERO | FE_OVERFLOW))\f  "
	    "  __builtin_abort ();\f");
  printf ("  return 0;\f}\f");
}

void
print_replay (const struct trial *trial, struct difference difference)
{
  static const char *const phrases[]
    = { [WRONG_THROW] = "throws where it should not, or fails to",
	[WRONG_TRACE] = "makes other calls",
	[WRONG_EXCEPTIONS] = "raises a floating-point exception" };
  const struct slot *slot = &trial->subject->slots[difference.slot];
  print_call (trial);
  if (difference.symptom == WRONG_VALUE)
    {
      printf (" leaves ");
      print_cell (slot, difference.cell);
      printf (" as ");
      print_value (slot->cell,
		   trial->tested.values[difference.slot][difference.cell]);
      printf (", not ");
      print_value (slot->cell,
		   trial->right.values[difference.slot][difference.cell]);
    }
  else if (difference.symptom != WRONG_SIGNAL)
    printf (" %s", phrases[difference.symptom]);
  else if (trial->tested.signal == SIGPROF)
    printf (" does not return");
  else
    printf (" dies of signal %d", trial->tested.signal);
  putchar ('\t');
  print_main (trial, difference);
}
