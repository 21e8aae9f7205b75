/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of phiguard-reduce.  */

#include "tools/reduce/command-line.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/common/usage.h"

static const char help[]
  = "Usage: phiguard-reduce [OPTION]... -- GCC GCC-ARGUMENT...\n"
    "Reduce a C or C++ compile, or a link with -flto, that has a finding; or "
    "a program\n"
    "that one pass miscompiles.  Print a small test for GCC's testsuite, with "
    "what a\n"
    "bug report needs.\n"
    "\n"
    "  --line=N        take the finding on line N, not the first one\n"
    "  --pass=PASS     run the program, which is right only without PASS\n"
    "  --seconds=N     stop after so long, and print the best so far\n"
    "  --plugin=FILE   use this phiguard.so\n"
    "  --passes=LIST   guard these passes, unless the compile line names "
    "others\n"
    "  --cvise=OPTION  pass OPTION to C-Vise; may be repeated\n"
    "  --help          print this help, and exit\n"
    "  --version       print the version, and exit\n"
    "\n"
    "The test case goes to stdout and progress to stderr.  An interrupt also "
    "prints\n"
    "the best so far.  The exit status is 0 for success, 1 if the compile has "
    "no such\n"
    "fault, and 2 for trouble.\n";

static const struct option long_options[] = {
  { "line", required_argument, NULL, 'n' },
  { "pass", required_argument, NULL, 'x' },
  { "seconds", required_argument, NULL, 's' },
  { "plugin", required_argument, NULL, 'p' },
  { "passes", required_argument, NULL, 'l' },
  { "cvise", required_argument, NULL, 'c' },
  { "help", no_argument, NULL, 'h' },
  { "version", no_argument, NULL, 'V' },
  { NULL, 0, NULL, 0 },
};

enum use
{
  DROPPED,
  PREPROCESSING,
  LINKING,
  LANGUAGE,
  PASSES,
  FLAG,
  SOURCE
};

/* The first to match an argument decides.  */
static const struct
{
  const char *pattern;
  enum use use;
  bool has_value;
} kinds[] = {
  { "^(-o|-M[FTQ])$", DROPPED, true },
  { "^-x$", LANGUAGE, true },
  { "^-([IDU]|include|imacros|isystem|iquote|idirafter)$", PREPROCESSING,
    true },
  { "^-([LlTuz]|Xlinker)$", LINKING, true },
  { "^(-B|--param)$", FLAG, true },
  { "^-x", LANGUAGE, false },
  { "^-fplugin-arg-phiguard-passes=", PASSES, false },
  { "^-(o|M|Wp,-M|[cSw]$|flto(=|$)|Werror|fplugin-arg-phiguard-)", DROPPED,
    false },
  { "^-fplugin=(.*/)?phiguard(\\.so)?$", DROPPED, false },
  { "^-([IDU]|isystem|iquote|Wp,)", PREPROCESSING, false },
  { "^-([Ll]|Wl,|flto-|(shared|static|nostdlib|r)$)", LINKING, false },
  { "^[-@]", FLAG, false },
  { "\\.(o|a|so(\\.[0-9.]+)?)$", LINKING, false },
  { "", SOURCE, false },
};

static bool
matches (const char *pattern, const char *text)
{
  return g_regex_match_simple (pattern, text, G_REGEX_RAW | G_REGEX_DOTALL, 0);
}

/* Sort ARGUMENTS into OPTIONS, and return the language that they name.  */

static const char *
sort_arguments (char **arguments, struct options *options)
{
  GPtrArray *const lists[] = { [PREPROCESSING] = options->for_preprocessing,
			       [LINKING] = options->for_linking,
			       [FLAG] = options->flags,
			       [SOURCE] = options->sources };
  const char *language = NULL;
  bool has_lto = false, stops = false;
  for (; *arguments; arguments++)
    {
      unsigned i = 0;
      while (!matches (kinds[i].pattern, *arguments))
	i++;
      has_lto |= matches ("^-flto(=|$)", *arguments);
      stops |= matches ("^-[cS]$", *arguments);
      GPtrArray *list = lists[kinds[i].use];
      if (kinds[i].has_value && !arguments[1])
	usage_error ("the last option lacks its value");
      if (list && kinds[i].has_value)
	g_ptr_array_add (list, *arguments);
      arguments += kinds[i].has_value;
      if (list)
	g_ptr_array_add (list, *arguments);
      else if (kinds[i].use == LANGUAGE)
	language = *arguments + (kinds[i].has_value ? 0 : strlen ("-x"));
      else if (kinds[i].use == PASSES)
	options->passes = strchr (*arguments, '=') + 1;
    }
  options->links = has_lto && !stops;
  return language;
}

/* Whether SOURCE is C++, given the LANGUAGE of the compile line.  */

static bool
is_cxx (const struct options *options, const char *source,
	const char *language)
{
  if (!g_file_test (source, G_FILE_TEST_IS_REGULAR))
    usage_error ("no source file %s", source);
  if (language ? matches ("^(c|cpp-output)$", language)
	       : matches ("\\.[ci]$", source))
    return !language && strstr (basename (options->compiler), "++");
  if (language ? !matches ("^c\\+\\+(-cpp-output)?$", language)
	       : !matches ("\\.(cc|cp|cpp|cxx|c\\+\\+|C|ii)$", source))
    usage_error ("%s is not C or C++", source);
  return true;
}

static void
read_compile_line (char **argv, struct options *options)
{
  if (!argv[0] || !argv[1])
    usage_error ("give the compile line after --");
  options->compiler = argv[0];
  const char *language = sort_arguments (argv + 1, options);
  char **sources = (char **) options->sources->pdata;
  if (!options->sources->len)
    usage_error (
      options->links
	? "no source file; in place of the objects that "
	  "the finding needs, name their sources, with their options"
	: "no source file");
  if (options->sources->len > 1 && !options->links && !options->pass)
    usage_error ("give one source file, not %s and %s; or a link with -flto",
		 sources[0], sources[1]);
  options->is_cxx = is_cxx (options, sources[0], language);
  for (unsigned i = 1; i < options->sources->len; i++)
    if (is_cxx (options, sources[i], language) != options->is_cxx)
      usage_error ("%s and %s are in different languages; give the objects of "
		   "one of those",
		   sources[0], sources[i]);
}

struct options
options_parse (int argc, char **argv)
{
  struct options options = { .passes = "default",
			     .cvise_options = g_ptr_array_new (),
			     .sources = g_ptr_array_new (),
			     .for_preprocessing = g_ptr_array_new (),
			     .for_linking = g_ptr_array_new (),
			     .flags = g_ptr_array_new () };
  int option;
  while ((option = getopt_long (argc, argv, "+", long_options, NULL)) != -1)
    switch (option)
      {
      case 'n':
	options.line = (unsigned) usage_number ("--line", optarg, 0, G_MAXINT);
	options.has_line = true;
	break;
      case 'x':
	options.pass = optarg;
	break;
      case 's':
	options.seconds
	  = (unsigned) usage_number ("--seconds", optarg, 1, G_MAXINT);
	break;
      case 'p':
	options.plugin = optarg;
	break;
      case 'l':
	options.passes = optarg;
	break;
      case 'c':
	g_ptr_array_add (options.cvise_options, optarg);
	break;
      case 'h':
	fputs (help, stdout);
	exit (EXIT_SUCCESS);
      case 'V':
	puts ("phiguard-reduce " PHIGUARD_VERSION);
	exit (EXIT_SUCCESS);
      default:
	usage_exit ();
      }
  read_compile_line (argv + optind, &options);
  usage_passes (options.passes);
  if (options.pass && options.has_line)
    usage_error ("--line picks a finding, and does not go with --pass");
  return options;
}
