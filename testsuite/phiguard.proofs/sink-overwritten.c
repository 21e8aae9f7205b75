/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A store sinks away from the arm that overwrites it, past a load of something
   else.  */

/* { dg-do compile } */
/* { dg-require-gcc 16 } */
/* { dg-options "-O2 -fno-tree-cselim" } */
/* { dg-final { same-assembly } } */

struct token
{
  short kind, flags;
};

extern void emit (struct token *);

void
mark (struct token *token)
{
  token->flags = 64; /* { dg-proved store-sinking } */
  if (token->kind == 2)
    token->flags = 65;
  emit (token);
}
