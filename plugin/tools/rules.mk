# SPDX-License-Identifier: GPL-3.0-or-later
# The rules for the tools that go with the plugin.

tool_programs = $(addprefix $(BUILD)/phiguard-,bisect hunt reduce run summary)
tool_scripts = $(BUILD)/phiguard-git-step
tools = $(tool_programs) $(tool_scripts)

# What phiguard-run and phiguard-bisect put into the commands that they run.
# HOOK_NAME, in hook/protocol.h, picks among the hooks.
ifeq ($(filter x86_64-%,$(shell $(CC) -dumpmachine)),)
hooks = $(BUILD)/phiguard-hook.so
else
hooks = $(patsubst %,$(BUILD)/phiguard-hook-%.so,x86_64 haswell xeon_phi)
hook_for_32_bits = $(BUILD)/phiguard-hook-i686.so
endif
helpers = $(BUILD)/phiguard-launch $(hooks) $(hook_for_32_bits) \
	  $(BUILD)/phiguard-hook-trace.so

# Where phiguard-git-step will find the source.
source_tree = $$PWD

tool_sources = $(wildcard plugin/tools/*/*.c)
tool_objects = $(tool_sources:plugin/%.c=$(BUILD)/%.o)
objects_of = $(filter $(BUILD)/tools/$1/%,$(tool_objects))

# GLib's headers are not ours to lint.
glib_includes = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0))
$(tool_objects) $(tool_sources:%=lint-tidy/%): c_flags += $(glib_includes)

$(BUILD)/tools/hunt/grammar.o: plugin/tools/hunt/grammar.txt
$(BUILD)/tools/common/runner.o: $(wildcard plugin/tools/common/runner/*)

# The Makefile has the version.
$(tool_objects): Makefile | have-glib

have-glib:
	@pkg-config --exists 'glib-2.0 >= 2.70' || { echo "pkg-config finds no" \
	  "GLib 2.70: install libglib2.0-dev, or run 'make deps'" >&2; exit 1; }

$(BUILD)/core/core.a: $(core_objects)
	rm -f $@
	$(AR) rcs $@ $^

# The hook enters every process, so it needs no library but C's.
$(hooks): $(call objects_of,hook)
	$(CC) -shared $(LDFLAGS) -o $@ $^

$(BUILD)/phiguard-hook-trace.so: $(call objects_of,trace)
	$(CC) -shared $(LDFLAGS) -o $@ $^

$(BUILD)/phiguard-hook-i686.so: plugin/tools/hook/asan.c
	$(CC) -m32 $(c_flags) $(CPPFLAGS) $(CFLAGS) -shared -nostdlib $(LDFLAGS) \
	  -o $@ $<

$(BUILD)/phiguard-hunt $(BUILD)/phiguard-reduce: $(call objects_of,syntax)

.SECONDEXPANSION:
$(tool_programs) $(BUILD)/phiguard-launch: $(BUILD)/phiguard-%: \
    $$(call objects_of,$$*) $(call objects_of,common) \
    $(BUILD)/tools/hook/protocol.o $(BUILD)/core/core.a
	$(CC) $(LDFLAGS) -o $@ $^ $(shell pkg-config --libs glib-2.0) -ljansson

# Fill in the settings that a script may ask for, quoted for the shell.
$(tool_scripts): $(BUILD)/phiguard-%: plugin/tools/$$*/phiguard-$$* \
				       Makefile plugin/core/base/verdicts.def
	@mkdir -p $(@D)
	source=$$(bash -c 'printf %q "$(source_tree)"') \
	test="'$$(plugin/tools/common/finding-test)'" awk ' \
	  $$0 == "is_finding=@is_finding@" { $$0 = "is_finding=" ENVIRON["test"] } \
	  $$0 == "version=@version@" { $$0 = "version=$(VERSION)" } \
	  $$0 == "source_tree=@source@" { $$0 = "source_tree=" ENVIRON["source"] } \
	  { print }' $< >$@
	chmod +x $@

-include $(wildcard $(tool_objects:.o=.d))

.PHONY: have-glib
