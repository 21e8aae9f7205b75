/* Keeps phiopt and cselim away from chosen conditionals.  */

#ifndef PHIGUARD_SHIELD_H
#define PHIGUARD_SHIELD_H

#include "gcc/compat/gcc.h"

namespace phiguard
{

/* Run PASS on the current function, with the shields that SEARCH asks for, and
   return its TODO flags.  */
unsigned run_shielded (opt_pass *pass, const pg_search &search);

} // namespace phiguard

#endif
