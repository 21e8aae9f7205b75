/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store of equal bits is repeated after one of another type.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit product-before:6/repeat:1:3 } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

int reached;
unsigned long product;

struct early { int value; };
struct late { int value; };

TESTED int
victim (void *first, struct late *second, int a, int b, unsigned long factor)
{
  second->value = 1;
  if (a != b)
    return -1;
  unsigned long triple = factor * 3;
  ((struct early *) first)->value = a;
  ((struct late *) first)->value = b;
  int seen = second->value;
  ((struct late *) first)->value = 2;
  reached = 1;
  product = triple;
  return seen;
}
