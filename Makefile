# make [GCC=compiler] [BUILD=dir] builds phiguard for that compiler.

GCC = gcc
BUILD = build
VERSION = 0.1.0

# The plugin runs inside GCC, so it is built for the host, whatever GCC targets.
CC = gcc
CXX = g++
CFLAGS = -O2 -g
CXXFLAGS = -O2 -g
WARNINGS = -Wall -Wextra
C_WARNINGS = $(WARNINGS) -Wstrict-prototypes -Wmissing-prototypes -Wshadow

plugin_includes = -isystem $(shell $(GCC) -print-file-name=plugin)/include
z3_soname = $(shell objdump -p "$$($(CC) -print-file-name=libz3.so)" \
		    | awk '$$1 == "SONAME" { print $$2 }')

common_flags = -Iplugin -D_GNU_SOURCE -DPHIGUARD_VERSION='"$(VERSION)"' \
	       -fPIC -fvisibility=hidden
c_flags = -std=c11 $(common_flags) -DZ3_SONAME='"$(z3_soname)"' $(C_WARNINGS)
# Crash recovery must reset private members of GCC's diagnostic context.
cxx_flags = -std=gnu++14 -fno-rtti -fno-exceptions -fno-access-control \
	    $(common_flags) $(plugin_includes) $(WARNINGS)

core_objects = $(patsubst plugin/%.c,$(BUILD)/%.o,$(wildcard plugin/core/*.c))
gcc_objects = $(patsubst plugin/%.cc,$(BUILD)/%.o,$(wildcard plugin/gcc/*.cc))

all: $(BUILD)/phiguard.so

# Loading a shared libstdc++ would slow every compile.
$(BUILD)/phiguard.so: $(core_objects) $(gcc_objects)
	$(CXX) -shared -static-libstdc++ -static-libgcc -Wl,--exclude-libs,ALL \
	  $(LDFLAGS) -o $@ $^ -ljansson

$(BUILD)/%.o: plugin/%.c
	@mkdir -p $(@D)
	$(CC) $(c_flags) $(CPPFLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

$(BUILD)/%.o: plugin/%.cc
	@mkdir -p $(@D)
	$(CXX) $(cxx_flags) $(CPPFLAGS) $(CXXFLAGS) -MMD -MP -c -o $@ $<

-include $(wildcard $(BUILD)/*/*.d)

.PHONY: all
