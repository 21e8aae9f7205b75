# SPDX-License-Identifier: GPL-3.0-or-later
# The plugins that put faults into GCC.  Read after the top Makefile, which
# knows where the compiler's headers are; see testsuite/faults/build.

faults = testsuite/faults
fault_flags = -std=gnu++14 -fPIC -fno-rtti -I$(faults) $(plugin_includes)
fault_headers = $(wildcard $(faults)/*.h) $(BUILD)/faults/compiler

$(BUILD)/faults/sabotage.so: $(BUILD)/faults/sabotage.o \
			     $(BUILD)/faults/mistakes.o \
			     $(BUILD)/faults/damage.o
$(BUILD)/faults/faulty.so: $(BUILD)/faults/faulty.o \
			   $(BUILD)/faults/edited-phiopt.o

# Without -Bsymbolic, the compiler's own copy of an edited class would win.
$(BUILD)/faults/sabotage.so $(BUILD)/faults/faulty.so:
	$(CXX) -shared -Wl,-Bsymbolic -o $@ $^

$(BUILD)/faults/%.o: $(faults)/%.cc $(fault_headers)
	$(CXX) $(fault_flags) $(WARNINGS) -c -o $@ $<

$(BUILD)/faults/edited-phiopt.cc: $(sort $(wildcard $(faults)/edits/*.sed))
	mkdir -p $(@D)
	source=$$(testsuite/lib/gcc-source) \
	  && sed $(addprefix -f ,$^) "$$source/gcc/tree-ssa-phiopt.cc" >$@.new
	mv $@.new $@

$(BUILD)/faults/edited-phiopt.o: $(BUILD)/faults/edited-phiopt.cc \
				 $(fault_headers)
	$(CXX) -I$(faults)/stand-ins $(fault_flags) -w -include faulty.h \
	  -Dmake_pass_phiopt=make_edited_phiopt \
	  -Dmake_pass_cselim=make_edited_cselim -c -o $@ $<

# Changes when the folder is reused for another compiler.
$(BUILD)/faults/compiler: check-fault-compiler
	mkdir -p $(@D)
	$(GCC) -v 2>$@.new
	cmp -s $@.new $@ || mv $@.new $@

.PHONY: check-fault-compiler
