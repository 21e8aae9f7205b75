/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The functions of Z3 that phiguard calls.  They are looked up on first use,
   because merely loading the library costs 3 million instructions, and most
   compiles never need it.  */

#ifndef PHIGUARD_Z3_API_H
#define PHIGUARD_Z3_API_H

#include <setjmp.h>
#include <z3.h>

#include "core/smt/term.h"

/* clang-format off */
#define PG_Z3_FUNCTIONS(F)                                                    \
  F (get_version) F (global_param_set) F (get_estimated_alloc_size)           \
  F (mk_config) F (del_config)                                                \
  F (mk_context) F (del_context) F (set_error_handler) F (mk_string_symbol)   \
  F (mk_params) F (params_inc_ref) F (params_set_uint) F (params_set_bool)    \
  F (mk_simple_solver) F (solver_inc_ref) F (solver_dec_ref)                  \
  F (solver_set_params) F (solver_assert) F (solver_check)                    \
  F (solver_check_assumptions) F (solver_get_model) F (params_dec_ref)        \
  F (model_inc_ref) F (model_dec_ref) F (model_eval)                          \
  F (solver_get_statistics) F (stats_inc_ref) F (stats_dec_ref)               \
  F (stats_size) F (stats_get_key) F (stats_is_uint) F (stats_get_uint_value) \
  F (is_numeral_ast) F (get_numeral_string)                                   \
  F (mk_bv_sort) F (mk_array_sort) F (mk_fpa_sort) F (get_sort)               \
  F (mk_func_decl) F (mk_app) F (mk_unsigned_int64)                           \
  F (mk_eq) F (mk_and) F (mk_ite) F (mk_select) F (mk_store)                  \
  F (mk_bvnot) F (mk_bvand) F (mk_bvor) F (mk_bvxor)                          \
  F (mk_bvadd) F (mk_bvsub) F (mk_bvmul)                                      \
  F (mk_bvudiv) F (mk_bvsdiv) F (mk_bvurem) F (mk_bvsrem)                     \
  F (mk_bvshl) F (mk_bvlshr) F (mk_bvashr) F (mk_bvult) F (mk_bvslt)          \
  F (mk_zero_ext) F (mk_sign_ext) F (mk_extract) F (mk_concat)                \
  F (mk_fpa_rne) F (mk_fpa_add) F (mk_fpa_mul) F (mk_fpa_div)                 \
  F (mk_fpa_to_fp_bv) F (mk_fpa_to_fp_float) F (mk_fpa_to_fp_signed)          \
  F (mk_fpa_to_ieee_bv) F (mk_fpa_is_nan)
/* clang-format on */

struct pg_z3
{
  Z3_context context;
  /* For the question being asked.  */
  Z3_solver solver;
  /* The steps that it may take.  */
  unsigned budget;
  /* Where to go if Z3 runs out of memory, or of steps to simplify with.  */
  jmp_buf error_exit;
#define PG_Z3_MEMBER(NAME) __typeof__ (Z3_##NAME) *(NAME);
  PG_Z3_FUNCTIONS (PG_Z3_MEMBER)
#undef PG_Z3_MEMBER
};

/* Call Z3_NAME through the pg_z3 that Z3 points to.  */
#define PG_Z3(Z3, NAME, ...) ((Z3)->NAME ((Z3)->context, __VA_ARGS__))

/* The rest are in core/advice.  Make Z3 ready for one question, with no solver
   yet; return null if that fails.  The caller must set the error exit.  */
struct pg_z3 *pg_open_z3 (void);

/* End that question, on which Z3 HAS_GIVEN_UP or not.  */
void pg_close_z3 (bool has_given_up);

/* The steps that Z3 has taken since the last call.  */
uint64_t pg_collect_z3_steps (void);

struct pg_plan;

/* Give Z3 the budget for PLAN, whose terms are in ARENA; and once it has found
   an example, set VALUES to a small one.  */
void pg_limit_search (struct pg_z3 *z3, const struct pg_plan *plan,
		      struct pg_arena *arena);
void pg_read_small_example (const struct pg_z3 *z3, const struct pg_plan *plan,
			    pg_bits *values);

#endif
