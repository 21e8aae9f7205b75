/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Tells whether two compilers make the same code of a function.  */

#ifndef PHIGUARD_ASSEMBLY_H
#define PHIGUARD_ASSEMBLY_H

#include <stdint.h>

/* Call TAKE with DATA, and the name and a hash of the code of each function in
   the file of assembly PATH.  */
void assembly_read (const char *path,
		    void (*take) (void *data, const char *name, uint64_t hash),
		    void *data);

#endif
