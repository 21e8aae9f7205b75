# SPDX-License-Identifier: GPL-3.0-or-later
# The plugins that put faults into GCC.  Read after the top Makefile, which
# knows where the compiler's headers are; see testsuite/faults/build.

faults = testsuite/faults
fault_flags = -std=gnu++14 -fPIC -fno-rtti -I$(faults) $(plugin_includes)
fault_headers = $(wildcard $(faults)/*.h) $(BUILD)/faults/compiler

# The files of GCC that faulty.so holds, and the passes in them.  Each is
# tree-ssa-NAME.cc, unless source_of_NAME says otherwise.
edited_files = forwprop ifcombine iftoswitch phiopt phiprop pre reassoc sink \
	       switchconv tail-merge
source_of_iftoswitch = gimple-if-to-switch.cc
source_of_switchconv = tree-switch-conversion.cc
source_of = $(or $(source_of_$1),tree-ssa-$1.cc)
edited_passes = convert_switch cselim forwprop if_to_switch phiopt phiprop pre \
		reassoc sink_code tree_ifcombine
edited = $(edited_files:%=$(BUILD)/faults/edited-%)

$(BUILD)/faults/sabotage.so: $(BUILD)/faults/sabotage.o \
			     $(BUILD)/faults/mistakes.o \
			     $(BUILD)/faults/damage.o
$(BUILD)/faults/faulty.so: $(BUILD)/faults/faulty.o $(BUILD)/faults/folds.o \
			   $(BUILD)/faults/unseen-folds.o \
			   $(BUILD)/faults/choice.o $(edited:=.o)
$(BUILD)/faults/scripted.so: $(BUILD)/faults/scripted.o

# Without -Bsymbolic, the compiler's own copy of an edited class or function
# would win.
$(addprefix $(BUILD)/faults/,sabotage.so faulty.so scripted.so):
	$(CXX) -shared -Wl,-Bsymbolic -o $@ $^

$(BUILD)/faults/%.o: $(faults)/%.cc $(fault_headers)
	$(CXX) $(fault_flags) $(WARNINGS) -c -o $@ $<

# The edits to the file NAME are edits/NAME.sed, or the scripts in edits/NAME.
# pre has none: it is here to call the edited tail merging.
edits_of = $(sort $(wildcard $(faults)/edits/$1.sed $(faults)/edits/$1/*.sed))

.SECONDEXPANSION:
$(edited:=.cc): $(BUILD)/faults/edited-%.cc: $$(call edits_of,$$*)
	mkdir -p $(@D)
	source=$$(testsuite/lib/gcc-source) \
	  && sed -e '' $(addprefix -f ,$^) \
	       "$$source/gcc/$(call source_of,$*)" >$@.new
	mv $@.new $@

$(edited:=.o): %.o: %.cc $(fault_headers) $(wildcard $(faults)/stand-ins/*.h)
	$(CXX) -I$(faults)/stand-ins $(fault_flags) -O0 -w -include faulty.h \
	  $(foreach pass,$(edited_passes),-Dmake_pass_$(pass)=make_edited_$(pass)) \
	  -c -o $@ $<

# Changes when the folder is reused for another compiler.
$(BUILD)/faults/compiler: check-fault-compiler
	mkdir -p $(@D)
	$(GCC) -v 2>$@.new
	cmp -s $@.new $@ || mv $@.new $@

.PHONY: check-fault-compiler
