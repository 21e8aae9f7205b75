/* SPDX-License-Identifier: GPL-3.0-or-later */
/* forwprop knows that the address of an element is not null.  No witness may
   put the table at the end of the address space.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { no-finding } } */

struct entry { const char *name; int flags; long pad; };
static const entry table[21] = { { "a", 1 }, { "b", 2 } };
struct node { unsigned is : 1, index : 7; };
void use (int);

void
handle (node *n, int k)
{
  const entry *e = &table[n->index];
  if (k)
    use (e->flags);
  if (e)
    use (e->flags);
}
