/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing functions as C or C++.  */

#ifndef PHIGUARD_SOURCE_H
#define PHIGUARD_SOURCE_H

#include "tools/hunt/specimen.h"

/* A file with SPECIMENS, of which number N is the function fN.  One that is
   alone is just f.  Those whose entry is null are left out.  */
char *source_for_compile (const GPtrArray *specimens,
			  const struct dialect *dialect);

/* The file with the versions of SPECIMENS that say what is right, and all that
   the runner must know of them.  If it IS_OPAQUE, as opaque.h makes it.  */
char *source_for_reference (const GPtrArray *specimens,
			    const struct dialect *dialect, bool is_opaque);

/* SPECIMEN for a reader.  If IS_WHOLE, it needs no other file to link.  */
char *source_for_test (const struct specimen *specimen,
		       const struct dialect *dialect, bool is_whole);

/* The value that the witness of the first finding of SPECIMEN gives to NAME,
   or null.  */
char *source_witness (const struct specimen *specimen, const char *name);

#endif
