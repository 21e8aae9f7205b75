/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a search needs of the logs of one build.  */

#ifndef PHIGUARD_DIGEST_H
#define PHIGUARD_DIGEST_H

#include <jansson.h>
#include <stdbool.h>

/* Read the logs in FOLDER, and return an object with these members:

   compiles  how many there were;
   crashes   how many of them left no unit record;
   errors    how many others failed;
   inputs    of those that were run, a name for each file and command line,
	     under a key that is the same only if they are;
   records   each kind of "pass" record, once; a "unit" for each compiler; a
	     "compile" for each unit; the findings; the site and pass of each
	     other rewrite, or all of it if IS_VERBOSE; and a "step" for each
	     pass and function watched.  A rewrite has the id of its "unit".

   A step lists its clones' symbols, and has a rewrite from its run as "proved"
   and as "unproved", if there is such a one.  */
json_t *digest_logs (const char *folder, bool is_verbose);

#endif
