# SPDX-License-Identifier: GPL-3.0-or-later
# The plugin that folding.sh loads.  Read after the top Makefile.

folding = testsuite/phiguard.differential
folding_objects = $(patsubst $(folding)/%.cc,$(BUILD)/folding/%.o, \
		    $(wildcard $(folding)/*.cc))

# From an archive, the linker takes the oracle but not phiguard's plugin_init.
$(BUILD)/folding/folding.so: $(folding_objects) $(BUILD)/folding/phiguard.a
	$(CXX) -shared -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL \
	  $(LDFLAGS) -o $@ $^ -ljansson

$(BUILD)/folding/phiguard.a: $(core_objects) $(gcc_objects)
	@mkdir -p $(@D)
	rm -f $@
	$(AR) rcs $@ $^

$(BUILD)/folding/%.o: $(folding)/%.cc $(BUILD)/compiler.stamp
	@mkdir -p $(@D)
	$(CXX) $(cxx_flags) $(CPPFLAGS) -MD -MP -c -o $@ $<

-include $(wildcard $(BUILD)/folding/*.d)
