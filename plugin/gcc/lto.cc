/* SPDX-License-Identifier: GPL-3.0-or-later */
/* With -flto, most instances of the guarded passes run at link time, and GCC
   does not carry -fplugin there.  So a function is written to the bytecode
   "held back": its options have those passes off, and an "optimize" attribute
   holds its true options.  A link with the plugin puts these back before it
   decides anything, and so makes GCC's own code.

   In a link without the plugin, the attribute also keeps the function from
   being inlined into one with other options, where the passes would run.
   ifcombine has no option, so lto-fences.cc holds it back.  */

#include "gcc/run/compat.h"

#include "gcc/diagnostics.h"
#include "gcc/lower/doubtful-ranges.h"
#include "gcc/lto-fences.h"
#include "gcc/lto.h"
#include "gcc/min-max.h"
#include "gcc/passes.h"
#include "gcc/run/crash.h"

namespace phiguard
{

static void
switch_off (const char *flag, gcc_options *settings)
{
  pg_arena arena = {};
  size_t option = find_opt (pg_format (&arena, "f%s", flag), CL_COMMON);
  *static_cast<int *> (option_flag_var (option, settings)) = 0;
  pg_arena_clear (&arena);
}

static bool
needs_fences ()
{
  return pg_guarded_passes (&options) & pg_set_of (&pg_ifcombine);
}

static bool
has_abnormal_edge (function *fun)
{
  basic_block bb;
  FOR_EACH_BB_FN (bb, fun)
    if (bb_has_abnormal_pred (bb))
      return true;
  return false;
}

/* The optimisation node NODE, with the guarded passes off.  FUN is null if its
   body is not at hand.  */

static tree
without_guarded_passes (tree node, function *fun)
{
  auto_vec<const char *> flags;
  PG_FOR_EACH_PASS (row, pg_guarded_passes (&options))
    if (row->flag)
      flags.safe_push (row->flag);
  /* The sink pass would merge the stores that cselim is kept from, and like it
     can overlap names that abnormal edges coalesce.  */
  if (fun && fun->cfg && has_abnormal_edge (fun))
    flags.safe_push (pg_sink.flag);
  /* That pass makes chains of conditionals, which would have no fences.  */
  if (needs_fences ())
    flags.safe_push ("tree-builtin-call-dce");
  return edit_optimization_node (node, [&] (gcc_options *settings) {
    for (unsigned i = 0; i < flags.length (); i++)
      switch_off (flags[i], settings);
  });
}

/* The true options of the function DECL if it is held back, or else null.  No
   attribute in the source can have such an argument.  */

static tree
true_options (tree decl)
{
  tree first = DECL_ATTRIBUTES (decl);
  if (!first || !is_attribute_p ("optimize", TREE_PURPOSE (first))
      || !TREE_VALUE (first))
    return NULL_TREE;
  tree argument = TREE_VALUE (TREE_VALUE (first));
  return TREE_CODE (argument) == OPTIMIZATION_NODE ? argument : NULL_TREE;
}

static void
hold_back_functions ()
{
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
  {
    tree decl = node->decl;
    if (!opt_for_fn (decl, optimize) || true_options (decl))
      continue;
    tree &current = DECL_FUNCTION_SPECIFIC_OPTIMIZATION (decl);
    tree original = current ? current : optimization_default_node;
    current = without_guarded_passes (original, DECL_STRUCT_FUNCTION (decl));
    DECL_ATTRIBUTES (decl) = tree_cons (get_identifier ("optimize"),
					build_tree_list (NULL_TREE, original),
					DECL_ATTRIBUTES (decl));
  }
}

static void
release_functions ()
{
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
  if (tree original = true_options (node->decl))
    {
      DECL_FUNCTION_SPECIFIC_OPTIMIZATION (node->decl) = original;
      DECL_ATTRIBUTES (node->decl) = TREE_CHAIN (DECL_ATTRIBUTES (node->decl));
    }
}

/* An attribute whose arguments name the passes that a compile guarded.  */
static const char *const passes_attribute = "phiguard passes";

static void
record_passes ()
{
  tree names = NULL_TREE;
  PG_FOR_EACH_PASS (row, pg_guarded_passes (&options))
    names = tree_cons (NULL_TREE, get_identifier (row->name), names);
  cgraph_node *node;
  FOR_EACH_DEFINED_FUNCTION (node)
  DECL_ATTRIBUTES (node->decl) = tree_cons (
    get_identifier (passes_attribute), names, DECL_ATTRIBUTES (node->decl));
}

/* Remove the attribute from all functions, and return the passes that it
   named.  While it is there, it keeps equal functions from being merged.  */

static pg_pass_set
take_recorded_passes ()
{
  pg_arena arena = {};
  pg_pass_set all = 0, named;
  hash_set<tree> seen;
  cgraph_node *node;
  FOR_EACH_FUNCTION (node)
  {
    tree &attributes = DECL_ATTRIBUTES (node->decl);
    tree record = lookup_attribute (passes_attribute, attributes);
    if (!record)
      continue;
    for (tree name = TREE_VALUE (record); name; name = TREE_CHAIN (name))
      if (!seen.add (TREE_VALUE (name))
	  && !pg_parse_passes (&arena, IDENTIFIER_POINTER (TREE_VALUE (name)),
			       &named))
	all |= named;
    attributes = remove_attribute (passes_attribute, attributes);
  }
  pg_arena_clear (&arena);
  return all;
}

/* Guard the passes that any compile guarded, as well as the link's own.  */

static void
adopt_passes ()
{
  pg_pass_set own = pg_guarded_passes (&options);
  pg_pass_set others = take_recorded_passes () & ~own;
  if (!others)
    return;
  options.passes = own | others;
  register_passes (others, own);
  wrap_passes (others, own);
  /* The partitions are compiled by other processes.  */
  if (flag_wpa)
    record_passes ();
}

/* Undo what the compiles did to their bytecode.  The first gate is the
   earliest event after reading; an incremental link may write before that.  */

static void
finish_reading (void *, void *)
{
  static bool is_done;
  if (in_lto_p && !is_done)
    nonfatally ([] {
      release_functions ();
      adopt_passes ();
    });
  is_done = true;
}

/* These two hooks of the target enclose just the writing of bytecode.  Thus no
   function is made too late to be held back, and no pass of this compile sees
   one that is, not even under -ffat-lto-objects.  */

static void (*target_lto_start) (), (*target_lto_end) ();

static void
start_bytecode ()
{
  finish_reading (NULL, NULL);
  nonfatally ([] {
    mark_functions_without_assumptions ();
    record_passes ();
    hold_back_functions ();
    if (needs_fences ())
      add_fences ();
  });
  target_lto_start ();
}

static void
end_bytecode ()
{
  target_lto_end ();
  nonfatally ([] {
    remove_fences ();
    release_functions ();
    take_recorded_passes ();
  });
}

void
protect_bytecode (const char *plugin_name)
{
  target_lto_start = targetm.asm_out.lto_start;
  target_lto_end = targetm.asm_out.lto_end;
  targetm.asm_out.lto_start = start_bytecode;
  targetm.asm_out.lto_end = end_bytecode;
  if (strcmp (lang_hooks.name, "GNU GIMPLE") != 0)
    return;
  register_callback (plugin_name, PLUGIN_OVERRIDE_GATE, finish_reading, NULL);
  remove_fences_on_reading ();
  /* The bytecode may have marks.  */
  watch_min_max ();
}

} // namespace phiguard
