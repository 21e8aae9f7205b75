# SPDX-License-Identifier: GPL-3.0-or-later
# The rules for phiguard.so.

# The plugin runs inside GCC, so it is built for the host, whatever GCC targets.
CC = gcc
CXX = g++
OBJCOPY = objcopy
CFLAGS = -O2 -g
CXXFLAGS = -O2 -g
WARNINGS = -Wall -Wextra
C_WARNINGS = $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes -Wshadow

plugin_includes = $(shell plugin/gcc-headers $(GCC) | sed "s/.*/-isystem '&'/")
gcc_target = $(shell $(GCC) -dumpmachine)
# Z3 is loaded on demand, by the soname of the library that a link would take.
z3_library = $(shell $(CC) -shared $(LDFLAGS) -Wl,--trace -o /dev/null -lz3 \
		     | grep -o -m 1 '.*libz3\.so.*')
find_z3_soname = $(or $(shell objdump -p '$(z3_library)' 2>/dev/null \
			      | awk '$$1 == "SONAME" { print $$2 }'), \
  $(error $(CC) finds no libz3.so with a soname: install libz3-dev, or name \
	  its folder in LDFLAGS))
# Found once, on first use.
z3_soname = $(eval z3_soname := $$(find_z3_soname))$(z3_soname)

common_flags = -Iplugin -D_GNU_SOURCE -DPHIGUARD_VERSION='"$(VERSION)"' \
	       -fPIC -fvisibility=hidden
c_flags = -std=c11 $(common_flags) -DZ3_SONAME='"$(z3_soname)"' $(C_WARNINGS)
# Crash recovery must reset private members of GCC's diagnostic context.
cxx_flags = -std=gnu++14 -fno-rtti -fno-exceptions -fno-access-control \
	    -fno-threadsafe-statics -fno-sized-deallocation \
	    -DPHIGUARD_TARGET='"$(gcc_target)"' \
	    $(common_flags) $(plugin_includes) -idirafter plugin/gcc/missing \
	    $(WARNINGS)

core_sources = $(wildcard plugin/core/*/*.c)
core_objects = $(patsubst plugin/%.c,$(BUILD)/%.o,$(core_sources))
# With BUILD in PATH, make would try to run a folder named just "gcc".
gcc_objects = $(patsubst plugin/gcc/%.cc,$(BUILD)/gcc-side/%.o, \
		$(wildcard plugin/gcc/*.cc plugin/gcc/*/*.cc))
object_folders = $(sort $(dir $(core_objects) $(gcc_objects) $(tool_objects)))
parent_folders = $(addprefix $(BUILD)/,core gcc-side tools)
build_stamps = $(BUILD)/compiler.stamp $(BUILD)/libraries.stamp

# Loading libstdc++ would slow every compile.  All that the plugin needs of it
# is operator new and delete, which GCC exports.
$(BUILD)/phiguard.so: $(core_objects) $(gcc_objects)
	$(CC) -shared $(LDFLAGS) -o $@ $^ -ljansson -lm
	@plugin/check-compiler $@ $(GCC)

$(BUILD)/%.o: plugin/%.c | $(BUILD)/libraries.stamp
	@mkdir -p $(@D)
	$(CC) $(c_flags) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# -MD, because GCC's headers count as the system's, yet change in a build tree.
# Weak references to GCC let the plugin load into the wrong one, and say so.
# Those to its own parts stay strong, or the linker would let one be missing.
$(BUILD)/gcc-side/%.o: plugin/gcc/%.cc $(BUILD)/compiler.stamp \
		       plugin/build.mk | $(BUILD)/libraries.stamp
	@mkdir -p $(@D)
	$(CXX) $(cxx_flags) $(CPPFLAGS) $(CXXFLAGS) -MD -MP -c -o $@ $<
	$(OBJCOPY) --wildcard -W '!pg_*' -W '!*phiguard*' -W '*' $@

# Changes only when GCC names another compiler, or that one was replaced.
$(BUILD)/compiler.stamp: FORCE
	@mkdir -p $(@D)
	@headers=$$(plugin/gcc-headers $(GCC)) || exit; \
	identity=$$(echo "$$headers"; \
		    cat "$$(echo "$$headers" | head -n 1)/plugin-version.h"); \
	printf '%s\n' "$$identity" | cmp -s - $@ \
	  || printf '%s\n' "$$identity" >$@

# $(call need_header,HEADER,PACKAGE)
need_header = $(CC) $(CPPFLAGS) -E -include $1 -x c /dev/null >/dev/null 2>&1 \
  || { echo "$(CC) finds no $1: install $2, or run 'make deps'" >&2; exit 1; }

$(BUILD)/libraries.stamp:
	@mkdir -p $(@D)
	@$(call need_header,z3.h,libz3-dev)
	@$(call need_header,jansson.h,libjansson-dev)
	@$(call need_header,gmp.h,libgmp-dev)
	@touch $@

-include $(wildcard $(core_objects:.o=.d) $(gcc_objects:.o=.d))

.PHONY: FORCE
