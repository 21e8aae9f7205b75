/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Says what was compiled, how, and what phiguard saw of it.  */

#include "gcc/run/compat.h"
#include "lto-streamer.h"

#include "gcc/diagnostics.h"
#include "gcc/files.h"
#include "gcc/gates.h"
#include "gcc/passes.h"
#include "gcc/unit.h"

extern "C"
{
#include "core/advice/account.h"
}

namespace phiguard
{

/* The set keeps the values 0 and 1 for itself.  */
static hash_set<int_hash<uint64_t, 0, 1>> *known_sites;
static pg_unit unit;

void
note_searched_site (uint64_t id)
{
  if (!known_sites)
    known_sites = new hash_set<int_hash<uint64_t, 0, 1>>;
  if (!known_sites->add (MAX (id, 2)))
    PG_PUSH (&options.arena, unit.sites, id);
}

static bool
bears_on_code (size_t option)
{
  return option < cl_options_count
	 && ((cl_options[option].flags
	      & (CL_OPTIMIZATION | CL_TARGET | CL_PARAMS))
	     || option == OPT_fsanitize_ || option == OPT_fprofile_use
	     || option == OPT_fprofile_use_);
}

/* The file that the driver makes of this unit.  The compiler proper is told
   only of the assembly.  */

static const char *
find_output ()
{
  char **words = buildargv (getenv ("COLLECT_GCC_OPTIONS"));
  const char *named = NULL;
  bool assembles = words, links = true;
  for (char **word = words; word && *word; word++)
    if (!strcmp (*word, "-o") && word[1])
      named = pg_format (&options.arena, "%s", *++word);
    else
      {
	assembles &= strcmp (*word, "-S") != 0;
	links &= strcmp (*word, "-c") != 0;
      }
  freeargv (words);
  if (!assembles)
    return asm_file_name;
  if (named || links)
    return named ? named : "a.out";
  const char *source = !strcmp (main_input_filename, "<stdin>")
			 ? "-"
			 : lbasename (main_input_filename);
  const char *dot = strrchr (source, '.');
  return pg_format (&options.arena, "%.*s.o",
		    static_cast<int> (dot ? dot - source : strlen (source)),
		    source);
}

/* How many functions this compile has made code or new bytecode for.  */

static unsigned
count_functions ()
{
  unsigned count = 0;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
  count += flag_generate_lto ? node->definition && !in_lto_p
			     : TREE_ASM_WRITTEN (node->decl);
  return count;
}

static void
describe_options ()
{
  pg_arena *arena = &options.arena;
  for (unsigned i = 0; i < save_decoded_options_count; i++)
    if (bears_on_code (save_decoded_options[i].opt_index))
      PG_PUSH (arena, unit.options,
	       save_decoded_options[i].canonical_option[0]);
  unit.action = pg_action_name (options.action);
  unit.unproved = pg_vetoes_unknown (&options) ? "veto" : "keep";
  PG_FOR_EACH (off, options.off)
    {
      pg_strings &list
	= off->has_matched ? unit.matched_off : unit.unmatched_off;
      PG_PUSH (arena, list, pg_format (arena, "%s:%u", off->file, off->line));
    }
}

void
log_unit (const char *version)
{
  /* The input of lto1 is a temporary file; its dumps are named after what is
     being linked.  */
  unit.file = in_lto_p ? dump_base_name : main_input_filename;
  unit.directory = getpwd ();
  unit.output = in_lto_p ? NULL : find_output ();
  unit.lto = flag_generate_lto ? PG_LTO_BYTECODE
	     : in_lto_p	       ? PG_LTO_PARTITION
			       : PG_NO_LTO;
  unit.bytecode_id = get_random_seed (true);
  unit.compiler = version;
  unit.target = PHIGUARD_TARGET;
  unit.version = PHIGUARD_VERSION;
  unit.z3 = pg_z3_version ();
  describe_options ();
  unit.passes = wrapped_passes ();
  unit.passes_run = passes_that_ran ();
  unit.n_functions = count_functions ();
  unit.has_errors = is_searching_passes () && seen_error ();
  submit_unit (unit);
}

void
log_link ()
{
  pg_lto_link link = {};
  link.directory = getpwd ();
  for (lto_file_decl_data **input = lto_get_file_decl_data (); *input; input++)
    PG_PUSH (&options.arena, link.inputs,
	     pg_lto_input{ (*input)->file_name, (*input)->id });
  write_log (link);
}

} // namespace phiguard
