/* SPDX-License-Identifier: GPL-3.0-or-later */
/* With -flto, most instances of the guarded passes run at link time, and GCC
   does not carry -fplugin there.  So a function is written to the bytecode
   "held back": its options have those passes off, and an "optimize" attribute
   holds its true options.  A link with the plugin puts these back before it
   decides anything, and so makes GCC's own code.

   In a link without the plugin, the attribute also keeps the function from
   being inlined into one with other options, where the passes would run.  */

#include "gcc/run/compat.h"

#include "gcc/diagnostics.h"
#include "gcc/lower/doubtful-ranges.h"
#include "gcc/lto.h"
#include "gcc/min-max.h"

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

/* These two hooks of the target enclose just the writing of bytecode.  Thus no
   function is made too late to be held back, and no pass of this compile sees
   one that is, not even under -ffat-lto-objects.  */

static void (*target_lto_start) (), (*target_lto_end) ();

static void
start_bytecode ()
{
  mark_functions_without_assumptions ();
  hold_back_functions ();
  target_lto_start ();
}

static void
end_bytecode ()
{
  target_lto_end ();
  release_functions ();
}

/* The first gate is the earliest event after reading that every mode of lto1
   has.  */

static void
release_at_first_gate (void *, void *)
{
  static bool is_done;
  if (!is_done)
    release_functions ();
  is_done = true;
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
  register_callback (plugin_name, PLUGIN_OVERRIDE_GATE, release_at_first_gate,
		     NULL);
  /* The bytecode may have marks.  */
  watch_min_max ();
}

} // namespace phiguard
