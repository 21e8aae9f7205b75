/* SPDX-License-Identifier: GPL-3.0-or-later */
/* generate SEED

   Prints a C program full of the conditionals that phiopt and cselim rewrite,
   and of near misses.  The program has no undefined behaviour.  It calls each
   of its functions on all triples of some boundary values, and prints a hash
   of the results for each.  */

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define COUNT(ARRAY) (sizeof (ARRAY) / sizeof *(ARRAY))
#define PICK(ARRAY) ((ARRAY)[random_below (COUNT (ARRAY))])

enum
{
  FUNCTIONS = 40,
  /* With these two, sums of small inputs stay far from overflow.  */
  MAX_STATEMENTS = 3,
  MAX_DEPTH = 2
};

/* What is defined for all values that a function's variables can take.  */
enum
{
  BITS = 1,
  NEGATION = 2,
  SUMS = 4,
  PRODUCTS = 8,
  INTEGER = BITS | NEGATION | SUMS,
  WRAPPING = INTEGER | PRODUCTS
};

struct domain
{
  const char *type;
  /* The name of the array of inputs.  */
  const char *inputs;
  unsigned operations;
};

static const struct domain domains[] = {
  { "signed char", "extreme", INTEGER },
  { "unsigned char", "extreme", INTEGER },
  { "short", "extreme", INTEGER },
  { "int", "extreme", BITS },
  { "int", "small", INTEGER },
  { "unsigned", "extreme", WRAPPING },
  { "long long", "extreme", BITS },
  { "long long", "small", INTEGER },
  { "unsigned long long", "extreme", WRAPPING },
  { "float", "real", NEGATION },
  { "double", "real", NEGATION },
};

/* In TEXT, $x, $y and $z are the three variables in some order; $k is a
   constant and $j one near it; $< is an ordering, $= an equality test and $?
   either; $& is a bitwise and $+ an additive operator; $f is a builtin; $S is
   a nested statement.  */
struct form
{
  unsigned needs;
  const char *text;
};

static const struct form forms[] = {
  { 0, "if ($x $? $y) $x = $y;" },
  { 0, "if ($x $? $y) $z = $x; else $z = $y;" },
  { 0, "if ($x $? $k) $x = $j;" },
  { 0, "if ($x $? $k) $z = $x; else $z = $j;" },
  { 0, "if ($x $? $y) $z = $k; else $z = $j;" },
  { 0, "if ($x $? $k) $z = 0; else $z = $j;" },
  { 0, "$z = $k; if ($x $< $j) $z = $x $< $j ? $x : $k;" },
  { 0, "if ($x $< $y) $z = $x $< $z ? $x : $z;"
       " else $z = $y $< $z ? $y : $z;" },
  { 0, "if ($x $= $k) $x = $j; $x = $x $? $j;" },
  { 0, "if (($x $= $y) & ($z $? $k)) $x = $y;" },
  { 0, "if ($x $= $y) { note (); $x = $y; }" },
  { 0, "if ($z $? $k && $x $= $y) { note (); $z = $x; } else $z = $y;" },
  { 0, "{ int order; if ($x == $y) order = 0; else if ($x $< $y) order = -1;"
       " else order = 1; $z = order $? 0; }" },
  { 0, "if ($x $? $y) { $S }" },
  { 0, "if ($x $? $k) { $S } else { $S }" },
  { 0, "for (int i = 0; i < 2; i++) { if ($x $< p[i]) $x = p[i]; }" },
  { 0, "if ($x $? $y) *p = $x; else *p = $z;" },
  { 0, "if ($x $? $y) { *p = $x; *q = $y; } else { *q = $z; *p = $y; }" },
  { 0, "if ($x $? $y) { *p = $x; $z = *q; } else *p = $y;" },
  { 0, "*p = $k; *q = $z; if ($x $? $y) *p = $x;" },
  { 0, "if ($x $? $k) $z = s->first; else $z = s->second;" },
  { NEGATION, "if ($x $< 0) $x = -$x;" },
  { NEGATION, "if ($x $? 0) $z = $x; else $z = -$x;" },
  { BITS, "if ($x $= $k) $y = $x $& $y;" },
  { BITS, "if ($x $? $y) $z = ~$x; else $z = ~$y;" },
  { BITS, "if (($x & 1) $= 0) $z = $k; else $z = $j;" },
  { BITS, "if ($x $? $k) $z = (unsigned char) $x; else $z = $j;" },
  { BITS, "{ unsigned u = $x; int n = 0; if (u $= 0) n = $f (u); $z = n; }" },
  { BITS, "{ unsigned u = $x; $z = u ? __builtin_clz (u) : 32; }" },
  { BITS, "{ int n = $x & 7; if (n $= 0) $y = $y >> n; }" },
  { BITS, "if ($x > 0) $y = $y / $x;" },
  { SUMS, "if ($x $= 0) $y = $y $+ $x;" },
  { SUMS, "if ($x $? $y) $z = $z $+ 1;" },
  { PRODUCTS, "if ($x $= 1) $y = $y * $x;" },
  { PRODUCTS, "if ($x $= 0) $z = $x * $y; else $z = 0;" },
};

static const char prologue[]
  = "#include <limits.h>\n"
    "#include <math.h>\n"
    "#include <stdio.h>\n"
    "#include <string.h>\n"
    "static const long long small[] = { -2, -1, 0, 1, 2, 6, 7, 8, 9, 10 };\n"
    "static const long long extreme[] = { -2, -1, 0, 1, 2, 7, 8, 9, 127,\n"
    "  128, -32768, INT_MIN, INT_MAX, LLONG_MIN, LLONG_MAX };\n"
    "static const double real[] = { -INFINITY, -1, -0.0, 0, 0.5, 1, 7, 8,\n"
    "  INFINITY, NAN };\n"
    "static unsigned long long hash;\n"
    "static void mix (unsigned long long x)\n"
    "{ hash = (hash ^ x) * 1000003; hash ^= hash >> 29; }\n"
    "__attribute__ ((noipa)) static void mix_real (double x)\n"
    "{ unsigned long long bits = 1;\n"
    "  if (!isnan (x)) memcpy (&bits, &x, sizeof bits);\n"
    "  mix (bits); }\n"
    "#define MIX(X) \\\n"
    "  _Generic (X, float: mix_real, double: mix_real, default: mix) (X)\n"
    "__attribute__ ((noipa)) static void note (void) { mix (3); }\n"
    "#define EACH(I, A) for (size_t I = 0; I < sizeof A / sizeof *A; I++)\n"
    "#define TRY(F, T, A) \\\n"
    "  hash = 0; \\\n"
    "  EACH (i, A) EACH (j, A) EACH (k, A) { \\\n"
    "    T cells[2] = { A[k], A[i] }, out[3]; \\\n"
    "    struct F##_pair pair = { A[j], A[k] }; \\\n"
    "    F (A[i], A[j], A[k], cells, cells + (i + j) % 2, &pair, out); \\\n"
    "    EACH (n, cells) MIX (cells[n]); \\\n"
    "    EACH (n, out) MIX (out[n]); } \\\n"
    "  printf (#F \" %llx\\n\", hash);\n";

static uint64_t random_state;

/* Not rand, so that a seed means the same program with every C library.  */
static unsigned
random_below (unsigned limit)
{
  random_state = random_state * 6364136223846793005u + 1442695040888963407u;
  return (random_state >> 33) % limit;
}

static const char *
pick_operator (char kind)
{
  static const char *const orderings[] = { "<", "<=", ">", ">=" };
  static const char *const equalities[] = { "==", "!=" };
  static const char *const bitwise[] = { "&", "|", "^" };
  static const char *const additive[] = { "+", "-" };
  static const char *const builtins[]
    = { "__builtin_popcount", "__builtin_parity", "__builtin_ffs" };

  switch (kind)
    {
    case '<':
      return PICK (orderings);
    case '=':
      return PICK (equalities);
    case '?':
      return pick_operator (random_below (3) ? '<' : '=');
    case '&':
      return PICK (bitwise);
    case '+':
      return PICK (additive);
    case 'f':
      return PICK (builtins);
    default:
      abort ();
    }
}

static void
print_statement (const struct domain *domain, int depth)
{
  static const char *const orders[]
    = { "abc", "acb", "bac", "bca", "cab", "cba" };
  static const int constants[] = { -1, 0, 1, 8 };

  if (depth > MAX_DEPTH)
    {
      printf ("note ();");
      return;
    }

  const struct form *form;
  do
    form = &PICK (forms);
  while (form->needs & ~domain->operations);
  const char *variables = PICK (orders);
  int constant = PICK (constants);

  for (const char *c = form->text; *c; c++)
    if (*c != '$')
      putchar (*c);
    else if (*++c >= 'x' && *c <= 'z')
      putchar (variables[*c - 'x']);
    else if (*c == 'k')
      printf ("(%s) %d", domain->type, constant);
    else if (*c == 'j')
      printf ("(%s) %d", domain->type, constant + (int) random_below (4) - 1);
    else if (*c == 'S')
      print_statement (domain, depth + 1);
    else
      fputs (pick_operator (*c), stdout);
}

static void
print_function (int number, const struct domain *domain)
{
  printf ("\n#define T %s\n"
	  "struct f%d_pair { T first, second; };\n"
	  "__attribute__ ((noipa)) void\n"
	  "f%d (T a, T b, T c, T *p, T *q, struct f%d_pair *s, T *out)\n{\n",
	  domain->type, number, number, number);
  for (int left = 1 + random_below (MAX_STATEMENTS); left > 0; left--)
    {
      printf ("  ");
      print_statement (domain, 1);
      printf ("\n");
    }
  printf ("  out[0] = a; out[1] = b; out[2] = c;\n}\n#undef T\n");
}

int
main (int argc, char **argv)
{
  char *end = NULL;
  if (argc == 2)
    random_state = strtoull (argv[1], &end, 10);
  if (!end || end == argv[1] || *end)
    {
      fprintf (stderr, "usage: generate SEED\n");
      return 2;
    }

  const struct domain *chosen[FUNCTIONS];
  fputs (prologue, stdout);
  for (int i = 0; i < FUNCTIONS; i++)
    {
      chosen[i] = &PICK (domains);
      print_function (i, chosen[i]);
    }

  /* The harness is not what is tested, and is slow to optimise.  */
  printf ("\n__attribute__ ((optimize (0))) int\nmain (void)\n{\n");
  for (int i = 0; i < FUNCTIONS; i++)
    printf ("  TRY (f%d, %s, %s)\n", i, chosen[i]->type, chosen[i]->inputs);
  printf ("}\n");
  return 0;
}
