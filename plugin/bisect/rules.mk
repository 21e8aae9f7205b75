# The rules for the tools that go with the plugin.

tool_scripts = $(addprefix $(BUILD)/phiguard-,git-step reduce summary)
tools = $(BUILD)/phiguard-bisect $(tool_scripts)

bisect_sources = $(wildcard plugin/bisect/*.c)
bisect_objects = $(bisect_sources:plugin/%.c=$(BUILD)/%.o)

# GLib's headers are not ours to lint.
glib_includes = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags glib-2.0))
$(bisect_objects) $(bisect_sources:%=lint-tidy/%): c_flags += $(glib_includes)

$(bisect_objects): | have-glib

have-glib:
	@pkg-config --exists 'glib-2.0 >= 2.70' || { echo "pkg-config finds no" \
	  "GLib 2.70: install libglib2.0-dev, or run 'make deps'" >&2; exit 1; }

$(BUILD)/phiguard-bisect: $(bisect_objects)
	$(CC) $(LDFLAGS) -o $@ $^ $(shell pkg-config --libs glib-2.0) -ljansson

# Fill in the two settings that a script may ask for, quoted for the shell.
$(tool_scripts): $(BUILD)/%: plugin/bisect/% Makefile
	@mkdir -p $(@D)
	source=$$(bash -c 'printf %q "$$PWD"') awk ' \
	  $$0 == "version=@version@" { $$0 = "version=$(VERSION)" } \
	  $$0 == "source_tree=@source@" { $$0 = "source_tree=" ENVIRON["source"] } \
	  { print }' $< >$@
	chmod +x $@

.PHONY: have-glib
