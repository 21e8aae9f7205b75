# SPDX-License-Identifier: GPL-3.0-or-later
# make lint.  Its parts are goals of their own, so that -j spreads them.

# What the tests compile with the compiler under test keeps its own layout,
# since directives and expected messages depend on it.
test_inputs = $(shell grep -rlE '\{ *dg-' testsuite; \
		      find testsuite -path '*/inputs/*')
c_family = $(filter-out $(test_inputs), \
	     $(shell find plugin testsuite -name '*.[ch]' -o -name '*.cc'))
scripts = $(shell grep -rlE '^(.!/.*[/ ](ba)?sh$$|. shellcheck shell=)' \
		    .ci plugin testsuite)

# Of the tests, only programs for the host; faulty.cc is mostly GCC's own pass.
tidy_sources = $(filter-out %/faulty.cc testsuite/corpus/% testsuite/include/% \
			    testsuite/phiguard.tools/program/%,$(c_family))
tidy_goals = $(addprefix lint-tidy/,$(filter %.c %.cc,$(tidy_sources)))

lint-tidy/testsuite/phiguard.tools/fake-target.c: c_flags += $(glib_includes)

lint: lint-layers lint-trusted lint-circles lint-licences lint-format \
      lint-scripts lint-warnings lint-tidy

MAX_TRUSTED_LINES = 18000
MAX_CIRCLE = 4

layered = $$(find * -name '*.[ch]' -o -name '*.cc' -o -name '*.def')

lint-layers:
	@cd plugin && awk -f ../testsuite/lib/layers.awk layers $(layered)

lint-trusted:
	@cd plugin && awk -v limit=$(MAX_TRUSTED_LINES) \
	  -f ../testsuite/lib/trusted.awk layers $(layered)

lint-circles: $(core_objects)
	@cd $(BUILD) && nm -A -P -g $(patsubst plugin/%.c,%.o,$(core_sources)) \
	  | awk -v limit=$(MAX_CIRCLE) -f "$(CURDIR)/testsuite/lib/circles.awk"

licensed = $(c_family) $(scripts) \
	   $(shell find plugin -name '*.def' -o -name '*.mk')

lint-licences:
	@! grep -L 'SPDX-License-Identifier: GPL-3.0-or-later' $(licensed) \
	  | sed 's/$$/: no SPDX licence tag/' | grep .

lint-format:
	@clang-format --dry-run --Werror $(c_family)

lint-scripts:
	@shellcheck --external-sources $(scripts)

lint-warnings:
	@$(MAKE) -s BUILD=$(BUILD)/lint WARNINGS='$(WARNINGS) -Werror' all

lint-tidy: $(tidy_goals)

# Keeps clang from counting aloud the warnings hidden in the system's headers.
tidy = clang-tidy --quiet --extra-arg=-fno-caret-diagnostics

$(filter %.c,$(tidy_goals)): lint-tidy/%:
	@$(tidy) $* -- $(c_flags) $(CPPFLAGS)

$(filter %.cc,$(tidy_goals)): lint-tidy/%:
	@$(tidy) $* -- $(cxx_flags) $(CPPFLAGS)

.PHONY: lint lint-layers lint-trusted lint-circles lint-licences lint-format
.PHONY: lint-scripts lint-warnings lint-tidy $(tidy_goals)
