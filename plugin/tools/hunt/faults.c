/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two functions have one fault if the same pass makes the same kind of rewrite
   wrong in the same way, or if it does so in one family of shapes.  That can
   join faults which are distinct, so a folder also keeps a few examples from
   other families.  */

#include "tools/hunt/faults.h"

#include <errno.h>
#include <string.h>
#include <sys/stat.h>

#include "tools/common/output.h"
#include "tools/hunt/compile.h"
#include "tools/hunt/shrink.h"

enum
{
  MAX_EXAMPLES = 4,
  MAX_FOLDER_NAME = 72,
  /* So often may a symptom that goes wrong fail to do so when alone.  */
  MAX_ATTEMPTS = 3
};

struct fault
{
  char *folder;
  bool goes_wrong;
  unsigned n_examples, n_attempts;
};

struct faults
{
  GMutex lock;
  const char *out;
  int64_t deadline;
  /* Each fault, under all its names.  */
  GHashTable *by_name;
  /* The symptoms, each with a family, that were looked into.  */
  GHashTable *tried;
  unsigned count;
};

struct faults *
faults_new (const char *out, int64_t deadline)
{
  struct faults *faults = g_new0 (struct faults, 1);
  faults->out = out;
  faults->deadline = deadline;
  faults->by_name
    = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  faults->tried
    = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return faults;
}

unsigned
faults_count (struct faults *faults)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&faults->lock);
  return faults->count;
}

enum interest
{
  NONE,
  ANOTHER_EXAMPLE,
  /* It is new, or was not yet seen to go wrong.  */
  NEWS
};

/* The lock is held.  Only an inquiry tells wrong code apart, so each family of
   that is news.  */

static enum interest
weigh (const struct faults *faults, struct symptom symptom, const char *name,
       const char *example)
{
  const struct fault *fault = g_hash_table_lookup (faults->by_name, name);
  bool is_tried = g_hash_table_contains (faults->tried, example);
  if (!fault || symptom.kind == WRONG_CODE)
    return is_tried ? NONE : NEWS;
  if (symptom.mishap && !fault->goes_wrong && fault->n_attempts < MAX_ATTEMPTS)
    return NEWS;
  return !is_tried && symptom.record && fault->n_examples < MAX_EXAMPLES
	   ? ANOTHER_EXAMPLE
	   : NONE;
}

bool
faults_want (struct faults *faults, struct symptom symptom, const char *family)
{
  static const struct mishap any;
  g_autofree char *name = symptom_name (symptom);
  g_autofree char *example = g_strjoin ("/", name, family, NULL);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&faults->lock);
  symptom.mishap = &any;
  return weigh (faults, symptom, name, example) != NONE;
}

/* Make a folder for the fault NAME, beside any from an earlier hunt.  */

static char *
make_folder (const struct faults *faults, const char *name)
{
  g_autoptr (GString) path = g_string_new (NULL);
  for (; *name && path->len < MAX_FOLDER_NAME; name++)
    if (g_ascii_isalnum (*name))
      g_string_append_c (path, g_ascii_tolower (*name));
    else if (path->len && g_ascii_isalnum (name[1]))
      g_string_append_c (path, '-');
  g_autofree char *stem = g_build_filename (faults->out, path->str, NULL);
  g_string_assign (path, stem);
  for (unsigned n = 2; mkdir (path->str, 0777) && errno == EEXIST; n++)
    g_string_printf (path, "%s-%u", stem, n);
  return g_strdup (path->str);
}

/* The name of the fault in FILE.  */

static char *
name_fault (const struct case_file *file)
{
  struct symptom symptom = symptom_of (file->specimen);
  if (symptom.kind != WRONG_CODE)
    return symptom_name (symptom);
  const struct blame *blame = &file->blame;
  bool doubts_proof
    = blame->culprit == PHIGUARD || blame->culprit == UNDECIDED;
  return blame->pass
	   ? g_strdup_printf (doubts_proof ? "wrong code, though %s was proved"
					   : "wrong code from %s",
			      blame->pass)
	   : g_strdup ("wrong code from no one pass");
}

/* The other name of the fault in FILE, by its pass, family and reason.  */

static char *
name_by_family (const struct case_file *file)
{
  return g_strjoin ("/", file->blame.pass ? file->blame.pass : "",
		    file->specimen->family,
		    symptom_reason (symptom_of (file->specimen)), NULL);
}

/* Where in the folder of its fault a case goes.  */
struct shelf
{
  struct fault *fault;
  /* 0 is the main test, and those from MAX_EXAMPLES on are not written.  */
  unsigned number;
};

static struct shelf
find_shelf (struct faults *faults, const struct case_file *file,
	    const char *name)
{
  g_autofree char *alias = name_by_family (file);
  bool goes_wrong = symptom_of (file->specimen).mishap;
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&faults->lock);
  struct fault *named = g_hash_table_lookup (faults->by_name, name);
  struct fault *related
    = file->blame.pass ? g_hash_table_lookup (faults->by_name, alias) : NULL;
  struct fault *fault = named ? named : related;
  if (!fault)
    {
      fault = g_new0 (struct fault, 1);
      fault->folder = make_folder (faults, name);
      faults->count++;
    }
  g_hash_table_insert (faults->by_name, g_strdup (name), fault);
  if (!related)
    g_hash_table_insert (faults->by_name, g_steal_pointer (&alias), fault);
  bool is_better = goes_wrong && !fault->goes_wrong;
  fault->goes_wrong |= goes_wrong;
  if (is_better && fault->n_examples)
    return (struct shelf){ fault, 0 };
  return (struct shelf){ fault, named && named == related
				  ? MAX_EXAMPLES
				  : fault->n_examples++ };
}

static void
shelve (struct faults *faults, const struct lab *lab,
	const struct case_file *file)
{
  g_autofree char *name = name_fault (file);
  struct shelf shelf = find_shelf (faults, file, name);
  if (shelf.number >= MAX_EXAMPLES)
    return;
  g_autofree char *test = shelf.number
			    ? g_strdup_printf ("also-%u", shelf.number)
			    : g_strdup ("test");
  g_autofree char *report
    = g_strconcat (shelf.number ? test : "report", ".txt", NULL);
  report_write (lab, file, shelf.fault->folder, test, report,
		!process_is_interrupted ());
  if (!shelf.number)
    {
      print_line (stdout, "%s: %s: %s", shelf.fault->folder,
		  report_outcome (file), name);
      fflush (stdout);
    }
}

/* Claim the looking into SPECIMEN for this thread, if it is of at least the
   interest LEAST.  */

static bool
claim (struct faults *faults, const struct specimen *specimen,
       enum interest least)
{
  struct symptom symptom = symptom_of (specimen);
  g_autofree char *name = symptom_name (symptom);
  g_autofree char *example = g_strjoin ("/", name, specimen->family, NULL);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&faults->lock);
  if (weigh (faults, symptom, name, example) < least)
    return false;
  struct fault *fault = g_hash_table_lookup (faults->by_name, name);
  if (fault && symptom.mishap)
    fault->n_attempts++;
  g_hash_table_add (faults->tried, g_steal_pointer (&example));
  return true;
}

bool
faults_investigate (struct faults *faults, const struct lab *lab,
		    struct case_file seen, bool may_add_example)
{
  bool is_late = g_get_monotonic_time () >= faults->deadline;
  if (!claim (faults, seen.specimen,
	      may_add_example && !is_late ? ANOTHER_EXAMPLE : NEWS))
    return false;
  struct lab own = *lab;
  own.is_hasty = own.compares_code = false;
  struct specimen *small = shrink (&own, seen.specimen, faults->deadline);
  if (small || process_is_interrupted ())
    {
      seen.specimen = small ? small : seen.specimen;
      seen.blame = blame_find (&own, seen.specimen);
      shelve (faults, &own, &seen);
      blame_clear (&seen.blame);
    }
  else if (symptom_of (seen.specimen).kind == HANG)
    compile_allow_longer ();
  if (small)
    specimen_free (small);
  return true;
}
