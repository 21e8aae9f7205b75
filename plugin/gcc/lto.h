/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps the guarded passes from running in a link that lacks the plugin.  */

#ifndef PHIGUARD_LTO_H
#define PHIGUARD_LTO_H

namespace phiguard
{

/* Hook into the writing of LTO bytecode and, in lto1, into its reading.  */
void protect_bytecode (const char *plugin_name);

} // namespace phiguard

#endif
