# SPDX-License-Identifier: GPL-3.0-or-later
# The core's tests, and a copy of the core for them.  Read after the top
# Makefile, with a BUILD of their own; see core.exp.

core_suite = testsuite/phiguard.core
CFLAGS = -Og -g1 $(PHIGUARD_CORE_CFLAGS)

core_tests = $(patsubst $(core_suite)/%.c,$(BUILD)/%,$(wildcard $(core_suite)/*.c))
support_objects = $(patsubst $(core_suite)/%.c,$(BUILD)/tests/%.o, \
		    $(wildcard $(core_suite)/support/*.c))

$(core_tests): $(BUILD)/%: $(BUILD)/tests/%.o $(support_objects) $(core_objects)
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ -ljansson -lm

$(BUILD)/tests/%.o: $(core_suite)/%.c
	@mkdir -p $(@D)
	$(CC) $(c_flags) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

-include $(wildcard $(BUILD)/tests/*.d $(BUILD)/tests/support/*.d)
