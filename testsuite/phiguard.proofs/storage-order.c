/* Both adjacent fields are loaded before the branch.  Reading either makes
   the whole record readable, and a byte-swapped load has no side effect.  */

/* { dg-do compile } */
/* { dg-options "-O2" } */
/* { dg-final { all-proved } } */

struct __attribute__ ((scalar_storage_order ("big-endian"))) ports
{
  int source;
  int target;
};

int
port (struct ports *p, int outgoing)
{
  return outgoing ? p->source : p->target; /* { dg-proved load-hoisting } */
}
