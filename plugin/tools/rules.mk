# SPDX-License-Identifier: GPL-3.0-or-later
# The rules for the tools that go with the plugin.

tool_scripts = $(addprefix $(BUILD)/phiguard-,git-step reduce summary)
tools = $(BUILD)/phiguard-bisect $(tool_scripts)

tool_sources = $(wildcard plugin/tools/*/*.c)
tool_objects = $(tool_sources:plugin/%.c=$(BUILD)/%.o)
objects_of = $(filter $(BUILD)/tools/$1/%,$(tool_objects))

# GLib's headers are not ours to lint.
glib_includes = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0))
$(tool_objects) $(tool_sources:%=lint-tidy/%): c_flags += $(glib_includes)

$(tool_objects): | have-glib

have-glib:
	@pkg-config --exists 'glib-2.0 >= 2.70' || { echo "pkg-config finds no" \
	  "GLib 2.70: install libglib2.0-dev, or run 'make deps'" >&2; exit 1; }

$(BUILD)/core/core.a: $(core_objects)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/phiguard-bisect: $(call objects_of,bisect) $(call objects_of,common) \
			  $(BUILD)/core/core.a
	$(CC) $(LDFLAGS) -o $@ $^ $(shell pkg-config --libs glib-2.0) -ljansson

# Fill in the settings that a script may ask for, quoted for the shell.
.SECONDEXPANSION:
$(tool_scripts): $(BUILD)/phiguard-%: plugin/tools/$$*/phiguard-$$* \
				       Makefile plugin/core/base/verdicts.def
	@mkdir -p $(@D)
	source=$$(bash -c 'printf %q "$$PWD"') \
	test="'$$(plugin/tools/common/finding-test)'" awk ' \
	  $$0 == "is_finding=@is_finding@" { $$0 = "is_finding=" ENVIRON["test"] } \
	  $$0 == "version=@version@" { $$0 = "version=$(VERSION)" } \
	  $$0 == "source_tree=@source@" { $$0 = "source_tree=" ENVIRON["source"] } \
	  { print }' $< >$@
	chmod +x $@

-include $(wildcard $(tool_objects:.o=.d))

.PHONY: have-glib
