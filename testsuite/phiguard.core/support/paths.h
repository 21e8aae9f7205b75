/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The toy language's alias types, and the access paths made of them.  Each
   scalar takes one byte, and the records are:

     struct S { int a[2], b[2]; };
     struct T { int x, y; };
     struct U { int x; long y; };  */

#ifndef PHIGUARD_PATHS_H
#define PHIGUARD_PATHS_H

#include <stdbool.h>

/* An array has the alias set of its elements; any other type is its own.  */
enum alias_type
{
  CHAR_TYPE,
  INT_TYPE,
  LONG_TYPE,
  S_TYPE,
  T_TYPE,
  U_TYPE,
  INT_ARRAY_TYPE
};

enum path
{
  /* Of accesses, and so also the dynamic types of memory.  */
  AS_CHAR,
  AS_INT,
  AS_LONG,
  T_X,
  T_Y,
  U_X,
  U_Y,
  ACCESS_PATHS,

  /* Of addresses.  */
  S_A = ACCESS_PATHS,
  S_B,
  PATHS
};

enum
{
  ARRAY_LENGTH = 2
};

/* A pointer is taken to point to a BASE of BASE_SIZE bytes, in which a MEMBER
   lies OFFSET bytes on.  For a plain dereference the two are the same.  */
struct path_info
{
  const char *name;
  enum alias_type base, member;
  int base_size, offset;
};

extern const struct path_info paths[PATHS];

static inline bool
has_record (enum path path)
{
  return paths[path].base != paths[path].member;
}

/* Whether a load by the path LOAD may read what was stored by STORE.  */
bool can_read (enum path load, enum path store);

#endif
