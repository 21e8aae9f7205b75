/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A preprocessed file as a tree of declarations and statements.  */

#ifndef PHIGUARD_OUTLINE_H
#define PHIGUARD_OUTLINE_H

#include "tools/syntax/declaration.h"

/* What the braces of a piece hold.  */
enum scope
{
  NO_SCOPE,
  NAMESPACE,
  CLASS,
  BLOCK
};

struct piece
{
  /* Its tokens are FIRST up to END.  Its children lie within BRACE.  */
  const struct token *first, *end, *brace;
  enum scope scope;
  struct piece *parent;
  GPtrArray *children;
  /* A simple statement is read as one too.  */
  struct declaration declaration;

  /* It stays even if nothing mentions it; it goes even if something does; or
     its body gives way to a semicolon.  */
  bool is_root, is_banned, is_gutted;
  /* For reduce/selection.c.  */
  bool is_live;
};

struct outline
{
  struct token *tokens;
  /* The file, as a namespace with no tokens of its own.  */
  struct piece *top;
  /* All the others, in the order in which they start.  */
  GPtrArray *pieces;
};

/* The outline of TEXT, which must outlive it.  */
struct outline outline_new (const char *text);
void outline_clear (struct outline *outline);

#endif
