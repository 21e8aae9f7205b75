/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads phiguard's arguments from the command line, and leaves no trace of
   them there.  */

#include "gcc/run/compat.h"

#include "gcc/arguments.h"
#include "gcc/diagnostics.h"

namespace phiguard
{

/* What follows PREFIX in TEXT, or null if TEXT starts otherwise.  */

static const char *
after_prefix (const char *text, const char *prefix)
{
  return strncmp (text, prefix, strlen (prefix)) ? NULL
						 : text + strlen (prefix);
}

/* KEY[=VALUE], if OPTION is an argument for the plugin; otherwise null.  */

static const char *
argument_in (const cl_decoded_option &option, const char *plugin_name)
{
  if (option.opt_index != OPT_fplugin_arg_)
    return NULL;
  const char *rest = after_prefix (option.arg, plugin_name);
  return rest ? after_prefix (rest, "-") : NULL;
}

static bool
loads_plugin (const cl_decoded_option &option, const char *plugin_name)
{
  if (option.opt_index != OPT_fplugin_)
    return false;
  const char *suffix = after_prefix (lbasename (option.arg), plugin_name);
  return suffix && (!*suffix || *suffix == '.');
}

/* GCC's own splitting of plugin arguments loses a character for each "=" in a
   value, so read them from the command line.  */

bool
read_arguments (const char *plugin_name)
{
  bool are_valid = true;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    {
      const cl_decoded_option &option = save_decoded_options[i];
      const char *argument = argument_in (option, plugin_name);
      if (!argument)
	continue;
      if (const char *problem = pg_parse_option (&options, argument))
	{
	  error ("phiguard: %<-fplugin-arg-%s%>: %s", option.arg, problem);
	  are_valid = false;
	}
    }
  return are_valid;
}

/* Marking an option as ignored is not enough for -frecord-gcc-switches in GCC
   10.  */

template <typename Predicate>
static void
drop_options (Predicate is_dropped)
{
  unsigned kept = 0;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (!is_dropped (save_decoded_options[i]))
      save_decoded_options[kept++] = save_decoded_options[i];
  save_decoded_options_count = kept;
}

void
hide_arguments (const char *plugin_name)
{
  /* WPA writes only the partitions.  They must differ from an unguarded
     link's, or the cache of -flto-incremental would serve that link's code. */
  if (flag_wpa)
    return;
  drop_options ([&] (const cl_decoded_option &option) {
    return loads_plugin (option, plugin_name)
	   || argument_in (option, plugin_name);
  });

  /* The driver adds -iplugindir to any -fplugin.  */
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (save_decoded_options[i].opt_index == OPT_fplugin_)
      return;
  drop_options ([] (const cl_decoded_option &option) {
    return option.opt_index == OPT_iplugindir_;
  });
}

} // namespace phiguard
