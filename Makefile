# SPDX-License-Identifier: GPL-3.0-or-later
# make [GCC=compiler] [BUILD=dir] builds phiguard for that compiler.
#
#   deps           install the packages that the other goals given need
#   demo           show GCC miscompiling a program, and phiguard repairing it
#   check          run the quick tests; RUNTESTFLAGS picks suites
#   check-long     run all tests, those of the tools and the packaging too
#   check-soak     the same, with many more random cases
#   check-matrix   run them on GCC 10 to 17, and other targets; MATRIX picks
#   check-gcc      run GCC's own testsuite without and with the plugin
#   bench          measure the cost; BENCH picks parts
#   lint           check layout, warnings and scripts
#   deb            build Debian packages, in BUILD/deb
#   install, uninstall, dist, clean

GCC = gcc
BUILD = build
VERSION = 0.10.0

.DEFAULT_GOAL = all
.DELETE_ON_ERROR:
.SUFFIXES:

ifneq ($(words $(BUILD)),1)
$(error BUILD must name one folder, and make allows no spaces in it)
endif
# The tests' output, which "clean" removes, would land on their source.
ifeq ($(realpath $(BUILD)),$(realpath .))
$(error BUILD must not be the top of the source tree)
endif

goals_after_deps = $(filter-out deps,$(MAKECMDGOALS))

ifeq ($(filter deps,$(MAKECMDGOALS)),)
include plugin/build.mk
include plugin/tools/rules.mk
include plugin/install.mk
include testsuite/rules.mk
include testsuite/lint.mk

all: $(BUILD)/phiguard.so $(tools) $(helpers)

# BUILD may be a folder that holds other things too.
clean:
	rm -f $(BUILD)/phiguard.so $(BUILD)/core/core.a $(tools) $(helpers)
	rm -f $(build_stamps) $(tarball)
	rm -f $(foreach folder,$(object_folders),$(folder)/*.[od])
	rm -rf $(test_folders) $(deb_folder)
	for folder in $(wildcard $(object_folders) $(parent_folders) $(BUILD)); do \
	  rmdir --ignore-fail-on-non-empty $$folder; \
	done

.PHONY: all clean
else
# A second make runs the other goals, so that even under -j nothing looks for
# a package before it is there.
deps:
	@testsuite/deps/install '$(GCC)' $(goals_after_deps)

$(goals_after_deps): after-deps
	@:

after-deps: deps
	@$(MAKE) --no-print-directory $(goals_after_deps)

.PHONY: deps after-deps $(goals_after_deps)
endif
