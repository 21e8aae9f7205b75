/* SPDX-License-Identifier: GPL-3.0-or-later */
/* This edit is right, by what was stored before it; no witness may deny that.  */

/* { dg-do compile } */
/* { dg-options "-O2 -fplugin-arg-phiguard-passes=forwprop" } */
/* { dg-scripted-edit move:2:1 } */
/* { dg-final { no-finding } } */
/* { dg-final { log-has {.pass == "forwprop1" and .verdict == "unknown"} } } */

#include "expect.h"

int reached;
unsigned long product;

int slot;

int
victim (int first, int second)
{
  if (first != second)
    return 0;
  slot = first;
  int back = slot;
  slot = second;
  reached = 1;
  return back;
}
