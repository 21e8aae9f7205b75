/* SPDX-License-Identifier: GPL-3.0-or-later */
/* forwprop spells a load that may throw by way of *this, which is known to be
   there.  The old spelling shows no such thing, yet it is the same load.  From
   GCC 16, the new one is marked as unable to throw.  */

/* { dg-do compile } */
/* { dg-require-gcc 10-15 } */
/* { dg-options "-O2 -fnon-call-exceptions -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-final { all-proved } } */

struct counter
{
  int *count;
  int get () const { return *count; }
};

struct owner
{
  void *data;
  counter uses;
  int use_count () const;
};

int
owner::use_count () const
{
  return uses.get ();
}
