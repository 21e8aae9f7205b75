/* RTL if-conversion makes one load of two, though only one of them may let an
   exception out.  */

/* { dg-do compile } */
/* { dg-require-gcc 17- } */
/* { dg-require-macro __x86_64__ } */
/* { dg-options "-O2 -fnon-call-exceptions -fno-ssa-phiopt" } */
/* { dg-decoy debian-17 } */

#include <exception>
#include <initializer_list>
#include <signal.h>
#include <unistd.h>

#include "expect.h"

struct node
{
  node *left, *right;
};

static inline node *
left_of (node *parent) noexcept
{
  return parent->left;
}

TESTED node *
child (node *parent, int key)
{
  return key < 7 ? left_of (parent) : parent->right;
}

static bool may_terminate;

int
main ()
{
  struct sigaction action = {};
  action.sa_handler = [] (int) { throw 0; };
  action.sa_flags = SA_NODEFER;
  sigaction (SIGSEGV, &action, nullptr);
  std::set_terminate ([] { _exit (!may_terminate); });
  for (int key : { 9, 1 })
    try
      {
	may_terminate = key < 7;
	child (nullptr, key);
      }
    catch (int)
      {
      }
  return 1;
}
