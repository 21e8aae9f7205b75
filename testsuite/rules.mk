# SPDX-License-Identifier: GPL-3.0-or-later
# The goals that run the plugin.  Each script says what it takes.

test_goals = demo check check-long check-soak check-matrix check-gcc bench
test_folders = $(addprefix $(BUILD)/,testsuite long matrix check-gcc bench lint)

$(test_goals): export PHIGUARD_GCC = $(GCC)
$(test_goals): export PHIGUARD_BUILD = $(abspath $(BUILD))
$(test_goals): export PHIGUARD_Z3_SONAME = $(z3_soname)
$(test_goals): all

# The flags that build the plugin must not reach the builds that tests make.
unexport CFLAGS CXXFLAGS CPPFLAGS LDFLAGS

ifneq ($(and $(filter check%,$(MAKECMDGOALS)),$(word 2,$(CURDIR))),)
$(error DejaGnu cannot run in "$(CURDIR)", whose path has a space)
endif

demo:
	@testsuite/demo

check:
	PHIGUARD_EFFORT=quick testsuite/run $(RUNTESTFLAGS)

check-long:
	PHIGUARD_EFFORT=long testsuite/run $(RUNTESTFLAGS)
	$(if $(RUNTESTFLAGS),,testsuite/long/self-test 10)

check-soak:
	PHIGUARD_EFFORT=soak testsuite/run $(RUNTESTFLAGS)
	$(if $(RUNTESTFLAGS),,testsuite/long/self-test)

check-matrix:
	testsuite/matrix/run $(MATRIX)

check-gcc:
	testsuite/check-gcc/run $(if $(QUICK),-q) $(if $(PASSES),-p $(PASSES)) \
	  $(if $(GCC_SOURCE),-s "$(GCC_SOURCE)") $(SUITES)

bench:
	testsuite/bench/run $(BENCH)

.PHONY: $(test_goals)
