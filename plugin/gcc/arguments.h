/* SPDX-License-Identifier: GPL-3.0-or-later */
/* phiguard's part of the compiler's command line.  */

#ifndef PHIGUARD_ARGUMENTS_H
#define PHIGUARD_ARGUMENTS_H

namespace phiguard
{

/* Read the plugin's arguments into the options; return whether all are valid.
 */
bool read_arguments (const char *plugin_name);

/* Take the plugin and its arguments off the command line that GCC records in
   its output, as in DW_AT_producer.  */
void hide_arguments (const char *plugin_name);

} // namespace phiguard

#endif
