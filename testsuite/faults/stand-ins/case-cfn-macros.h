/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Stands in for a header that only GCC's build generates.  */

#define CASE_CFN_ANY_WIDTH(F)                                                 \
  case CFN_##F:                                                               \
  case CFN_BUILT_IN_##F:                                                      \
  case CFN_BUILT_IN_##F##L:                                                   \
  case CFN_BUILT_IN_##F##LL:                                                  \
  case CFN_BUILT_IN_##F##IMAX

#define CASE_CFN_CLZ CASE_CFN_ANY_WIDTH (CLZ)
#define CASE_CFN_CTZ CASE_CFN_ANY_WIDTH (CTZ)
#define CASE_CFN_FFS CASE_CFN_ANY_WIDTH (FFS)
#define CASE_CFN_PARITY CASE_CFN_ANY_WIDTH (PARITY)
#define CASE_CFN_POPCOUNT CASE_CFN_ANY_WIDTH (POPCOUNT)
