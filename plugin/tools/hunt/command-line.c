/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The command line of phiguard-hunt.  */

#include "tools/hunt/command-line.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tools/common/usage.h"

enum
{
  DEFAULT_SECONDS = 60,
  MAX_JOBS = 256
};

static const char help[]
  = "Usage: phiguard-hunt [OPTION]... -- COMPILER [COMPILER-OPTION]...\n"
    "Write functions that make the guarded passes fire, and look for faults "
    "in\n"
    "COMPILER and in phiguard.  Each fault gets a folder with a test and a "
    "report.\n"
    "\n"
    "  --seconds=N         stop after N seconds (default 60)\n"
    "  --functions=N       stop after N functions, however long that takes\n"
    "  --faults=N          stop after N faults\n"
    "  --seed=N            write the same functions as before with this seed\n"
    "  --jobs=N            run N compilers at once (default: one for each "
    "core)\n"
    "  --out=DIR           put the folders in DIR (default "
    "phiguard-hunt.out)\n"
    "  --from=PATH         vary the functions of this test, or of those in "
    "this\n"
    "                      folder, instead of writing any; may be repeated\n"
    "  --baseline=COMMAND  seek what this compiler does otherwise, and leave "
    "out\n"
    "                      the faults that it has too\n"
    "  --passes=LIST       guard these passes, such as all or default,sink\n"
    "  --plugin=FILE       use this phiguard.so\n"
    "  --keep-functions    also write every function to DIR/functions\n"
    "  --help              print this help, and exit\n"
    "  --version           print the version, and exit\n"
    "\n"
    "Faults go to stdout and progress to stderr.  PHIGUARD_RUNNER is the "
    "command\n"
    "that runs a cross compiler's programs.  The exit status is 0 if nothing "
    "was\n"
    "found, 1 for faults, and 2 for trouble.\n";

static const struct option long_options[] = {
  { "seconds", required_argument, NULL, 't' },
  { "functions", required_argument, NULL, 'n' },
  { "faults", required_argument, NULL, 'f' },
  { "seed", required_argument, NULL, 's' },
  { "jobs", required_argument, NULL, 'j' },
  { "out", required_argument, NULL, 'o' },
  { "from", required_argument, NULL, 'F' },
  { "baseline", required_argument, NULL, 'b' },
  { "passes", required_argument, NULL, 'l' },
  { "plugin", required_argument, NULL, 'p' },
  { "keep-functions", no_argument, NULL, 'k' },
  { "help", no_argument, NULL, 'h' },
  { "version", no_argument, NULL, 'V' },
  { NULL, 0, NULL, 0 },
};

static char **
parse_baseline (const char *text)
{
  char **words;
  g_autoptr (GError) error = NULL;
  if (!g_shell_parse_argv (text, NULL, &words, &error))
    usage_error ("--baseline needs a compiler and its options: %s",
		 error->message);
  return words;
}

/* Both compilers guard the passes that the tested one is told to.  */

static const char *
passes_in (char *const *command, const char *passes)
{
  static const char option[] = "-fplugin-arg-phiguard-passes=";
  for (; *command; command++)
    if (g_str_has_prefix (*command, option))
      passes = *command + strlen (option);
  return passes;
}

struct options
options_parse (int argc, char **argv)
{
  struct options options = { .faults = UINT32_MAX,
			     .seed = g_random_int (),
			     .jobs = MIN (g_get_num_processors (), MAX_JOBS),
			     .out = "phiguard-hunt.out",
			     .tests = g_ptr_array_new () };
  int option;
  /* The "+" leaves the compiler's own options alone.  */
  while ((option = getopt_long (argc, argv, "+", long_options, NULL)) != -1)
    switch (option)
      {
      case 't':
	options.seconds = usage_number ("--seconds", optarg, 1, INT32_MAX);
	break;
      case 'n':
	options.functions
	  = usage_number ("--functions", optarg, 1, UINT32_MAX);
	break;
      case 'f':
	options.faults = usage_number ("--faults", optarg, 1, UINT32_MAX);
	break;
      case 's':
	options.seed = usage_number ("--seed", optarg, 0, UINT64_MAX);
	break;
      case 'j':
	options.jobs = usage_number ("--jobs", optarg, 1, MAX_JOBS);
	break;
      case 'o':
	options.out = optarg;
	break;
      case 'F':
	g_ptr_array_add (options.tests, optarg);
	break;
      case 'b':
	options.baseline = parse_baseline (optarg);
	break;
      case 'l':
	usage_passes (options.passes = optarg);
	break;
      case 'p':
	options.plugin = optarg;
	break;
      case 'k':
	options.keeps_functions = true;
	break;
      case 'h':
	fputs (help, stdout);
	exit (EXIT_SUCCESS);
      case 'V':
	puts ("phiguard-hunt " PHIGUARD_VERSION);
	exit (EXIT_SUCCESS);
      default:
	usage_exit ();
      }

  if (optind == argc)
    usage_error ("no compiler to hunt in");
  options.command = argv + optind;
  options.passes = passes_in (options.command, options.passes);
  if (!options.seconds)
    options.seconds = options.functions ? INT32_MAX : DEFAULT_SECONDS;
  if (!options.functions)
    options.functions = UINT64_MAX;
  return options;
}
