/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Finding the compilers to guard, and the plugin for each.  */

#include "tools/common/compilers.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#include "tools/common/message.h"

static const char *const driver_names[] = { "gcc", "g++", "cc", "c++" };

static bool
is_program (const char *path)
{
  return g_file_test (path, G_FILE_TEST_IS_EXECUTABLE)
	 && !g_file_test (path, G_FILE_TEST_IS_DIR);
}

/* PATH, made absolute.  Links stay, since a driver goes by its name.  */

static char *
absolute_path (const char *path)
{
  if (g_path_is_absolute (path))
    return g_strdup (path);
  g_autofree char *folder = g_get_current_dir ();
  return g_build_filename (folder, path, NULL);
}

/* Whether PATH is a link to ccache.  That would look in PATH for the real
   compiler, find our stand-in, and so call itself for ever.  */

static bool
is_ccache (const char *path)
{
  g_autofree char *target = realpath (path, NULL);
  return target && g_str_has_suffix (target, "/ccache");
}

/* The absolute path of the compiler NAME, or null.  */

static char *
find_program (const char *name)
{
  if (strchr (name, '/'))
    {
      if (!is_ccache (name))
	return is_program (name) ? absolute_path (name) : NULL;
      name = strrchr (name, '/') + 1;
    }

  const char *search_path = g_getenv ("PATH");
  g_auto (GStrv) folders = g_strsplit (search_path ? search_path : "", ":", 0);
  for (char **folder = folders; *folder; folder++)
    {
      g_autofree char *path = g_build_filename (*folder, name, NULL);
      if (is_program (path) && !is_ccache (path))
	return absolute_path (path);
    }
  return NULL;
}

/* Run ARGV and return what it printed.  If it fails, return null, and append
   the reason to COMPLAINTS.  */

static char *
output_of (const char *const *argv, GString *complaints)
{
  g_autofree char *output = NULL;
  g_autofree char *errors = NULL;
  g_autoptr (GError) error = NULL;
  int status;
  if (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_DEFAULT, NULL, NULL,
		    &output, &errors, &status, &error)
      && g_spawn_check_wait_status (status, &error))
    return g_strchomp (g_steal_pointer (&output));

  g_string_append_printf (complaints, "\n  %s",
			  errors && *errors ? g_strchomp (errors)
					    : error->message);
  return NULL;
}

/* The places where the plugin for COMPILER may be: the build folder, our
   prefix, and the compiler's own plugin folder.  */

static GPtrArray *
plugin_places (const char *compiler, GString *complaints)
{
  g_autofree char *self = g_file_read_link ("/proc/self/exe", NULL);
  g_autofree char *bin = g_path_get_dirname (self ? self : ".");
  g_autofree char *prefix = g_path_get_dirname (bin);
  g_autofree char *machine = output_of (
    (const char *[]){ compiler, "-dumpmachine", NULL }, complaints);
  g_autofree char *version = output_of (
    (const char *[]){ compiler, "-dumpfullversion", NULL }, complaints);
  g_autofree char *own = output_of (
    (const char *[]){ compiler, "-print-file-name=plugin", NULL }, complaints);

  GPtrArray *places = g_ptr_array_new_with_free_func (g_free);
  if (machine && version && own)
    {
      g_ptr_array_add (places, g_build_filename (bin, "phiguard.so", NULL));
      g_ptr_array_add (places,
		       g_build_filename (prefix, "lib", "phiguard", machine,
					 version, "phiguard.so", NULL));
      g_ptr_array_add (places, g_build_filename (own, "phiguard.so", NULL));
    }
  return places;
}

/* Whether COMPILER can load PLUGIN.  If not, say why in COMPLAINTS.  */

static bool
can_load (const char *compiler, const char *plugin, GString *complaints)
{
  if (!g_file_test (plugin, G_FILE_TEST_IS_REGULAR))
    {
      g_string_append_printf (complaints, "\n  there is no %s", plugin);
      return false;
    }

  /* Clang accepts -fplugin= too, but not -fdump-noaddr.  */
  g_autofree char *option = g_strconcat ("-fplugin=", plugin, NULL);
  g_autofree char *output
    = output_of ((const char *[]){ compiler, option, "-fdump-noaddr",
				   "-fsyntax-only", "-xc", "/dev/null", NULL },
		 complaints);
  return output != NULL;
}

/* Add the compiler at PATH to COMPILERS, if there is a plugin for it.
   Otherwise print a message of the given SEVERITY.  */

static bool
add_compiler (GPtrArray *compilers, const char *path, const char *plugin,
	      const char *severity)
{
  g_autoptr (GString) complaints = g_string_new (NULL);
  g_autoptr (GPtrArray) places = plugin
				   ? g_ptr_array_new_with_free_func (g_free)
				   : plugin_places (path, complaints);
  if (plugin)
    g_ptr_array_add (places, absolute_path (plugin));

  for (unsigned i = 0; i < places->len; i++)
    if (can_load (path, places->pdata[i], complaints))
      {
	struct compiler *compiler = g_new (struct compiler, 1);
	compiler->path = g_strdup (path);
	compiler->plugin = g_strdup (places->pdata[i]);
	g_ptr_array_add (compilers, compiler);
	return true;
      }

  message ("%s: cannot guard %s, for want of a plugin built for it:%s",
	   severity, path, complaints->str);
  return false;
}

/* Add the other drivers that are installed with the one at PATH: for
   DIR/arm-gcc-12, DIR/arm-g++-12 and so on.  */

static void
add_siblings (GPtrArray *compilers, const char *path, const char *plugin)
{
  for (unsigned i = 0; i < G_N_ELEMENTS (driver_names); i++)
    {
      const char *name = g_strrstr (strrchr (path, '/'), driver_names[i]);
      if (!name)
	continue;

      for (unsigned j = 0; j < G_N_ELEMENTS (driver_names); j++)
	{
	  g_autofree char *sibling = g_strdup_printf (
	    "%.*s%s%s", (int) (name - path), path, driver_names[j],
	    name + strlen (driver_names[i]));
	  if (j != i && is_program (sibling))
	    add_compiler (compilers, sibling, plugin, "warning");
	}
      return;
    }
}

static void
free_compiler (void *data)
{
  struct compiler *compiler = data;
  g_free (compiler->path);
  g_free (compiler->plugin);
  g_free (compiler);
}

GPtrArray *
compilers_find (const char *name, const char *plugin)
{
  g_autoptr (GPtrArray) compilers
    = g_ptr_array_new_with_free_func (free_compiler);
  if (name)
    {
      g_autofree char *path = find_program (name);
      if (!path)
	message ("error: cannot find the compiler %s", name);
      if (!path || !add_compiler (compilers, path, plugin, "error"))
	return NULL;
      add_siblings (compilers, path, plugin);
      return g_steal_pointer (&compilers);
    }

  for (unsigned i = 0; i < G_N_ELEMENTS (driver_names); i++)
    {
      g_autofree char *path = find_program (driver_names[i]);
      if (path)
	add_compiler (compilers, path, plugin, "warning");
    }
  if (compilers->len > 0)
    return g_steal_pointer (&compilers);
  message ("error: PATH has no gcc, g++, cc or c++ that can load the plugin; "
	   "see --compiler and --plugin");
  return NULL;
}
