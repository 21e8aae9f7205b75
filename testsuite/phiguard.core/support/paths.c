/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The toy language's access paths, and its rule of strict aliasing.  */

#include "paths.h"

const struct path_info paths[PATHS] = {
  [AS_CHAR] = { "char", CHAR_TYPE, CHAR_TYPE, 1, 0 },
  [AS_INT] = { "int", INT_TYPE, INT_TYPE, 1, 0 },
  [AS_LONG] = { "long", LONG_TYPE, LONG_TYPE, 1, 0 },
  [T_X] = { "T.x", T_TYPE, INT_TYPE, 2, 0 },
  [T_Y] = { "T.y", T_TYPE, INT_TYPE, 2, 1 },
  [U_X] = { "U.x", U_TYPE, INT_TYPE, 2, 0 },
  [U_Y] = { "U.y", U_TYPE, LONG_TYPE, 2, 1 },
  [S_A] = { "S.a", S_TYPE, INT_ARRAY_TYPE, 2 * ARRAY_LENGTH, 0 },
  [S_B] = { "S.b", S_TYPE, INT_ARRAY_TYPE, 2 * ARRAY_LENGTH, ARRAY_LENGTH },
};

/* Alias set 0 conflicts with all others, and an "int *" may point to any field
   that is an int.  Two different fields never overlap.  */

bool
can_read (enum path load, enum path store)
{
  if (load == AS_CHAR || store == AS_CHAR || load == store)
    return true;
  return paths[load].member == paths[store].member
	 && !(has_record (load) && has_record (store));
}
