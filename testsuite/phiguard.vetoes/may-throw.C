/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The broken twins of phiguard.proofs/cannot-throw.C.  Each function faults
   under "noexcept", which must end the program.  GCC's rewrites let the
   exception out, or end the program where it should have been caught.  On
   AArch64, it goes wrong with the guarded passes off too.  */

/* { dg-do run } */
/* { dg-options "-O2 -fnon-call-exceptions -ftree-vectorize -fno-tree-sink -fno-if-conversion" } */
/* { dg-require-macro __x86_64__ } */
/* { dg-final { fails-unguarded } } */

#include <exception>
#include <signal.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "expect.h"

struct node
{
  node *left, *right;
  int key;
};

static inline int
read (const int *place) noexcept
{
  return *place; /* { dg-vetoed unknown "it moves a statement that may throw" -pass phiprop } */
}

TESTED int
not_in_variable (node *parent, int spare, bool first)
{
  return read (first ? &parent->key : &spare);
}

static inline int
read_again (const int *place) noexcept
{
  return *place; /* { dg-vetoed unknown "it moves a statement that may throw" -pass phiprop } */
}

TESTED int
compared_long_ago (node *parent, int spare)
{
  int key = parent->key;
  mprotect (parent, sizeof *parent, PROT_NONE);
  return read_again (key < spare ? &parent->key : &spare);
}

static inline node *
left_of (node *parent) noexcept
{
  return parent->left;
}

TESTED node *
other_handler (node *parent, int key)
{
  return key < 7 ? left_of (parent) : parent->right; /* { dg-vetoed unknown "it moves a statement that may throw" } */
}

static inline void
assign (int &word, int bit, bool is_set) noexcept
{
  if (is_set) /* { dg-vetoed unknown "it moves a statement that may throw" } */
    word |= bit;
  else
    word &= ~bit;
}

TESTED void
read_only (int *word, int bit, bool is_set)
{
  assign (*word, bit, is_set);
}

enum outcome
{
  returns,
  throws,
  terminates
};

/* What comes of calling TEST, in a process of its own, on a page with this
   PROTECTION.  */

static int
outcome_of (int protection, void (*test) (node *))
{
  int status;
  if (fork ())
    return wait (&status) > 0 && WIFEXITED (status) ? WEXITSTATUS (status) : -1;
  signal (SIGSEGV, [] (int) { throw 0; });
  std::set_terminate ([] { _exit (terminates); });
  try
    {
      test ((node *) mmap (0, sizeof (node), protection, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0));
    }
  catch (int)
    {
      _exit (throws);
    }
  _exit (returns);
}

int
main ()
{
  EXPECT (outcome_of (PROT_NONE, [] (node *page) { not_in_variable (page, 1, true); }) == terminates);
  EXPECT (outcome_of (PROT_READ, [] (node *page) { compared_long_ago (page, 1); }) == terminates);
  EXPECT (outcome_of (PROT_NONE, [] (node *page) { other_handler (page, 1); }) == terminates);
  EXPECT (outcome_of (PROT_NONE, [] (node *page) { other_handler (page, 9); }) == throws);
  EXPECT (outcome_of (PROT_READ, [] (node *page) { read_only (&page->key, 1, true); }) == terminates);
}
