# SPDX-License-Identifier: GPL-3.0-or-later
# install, uninstall, dist and deb.

prefix = /usr/local
exec_prefix = $(prefix)
bindir = $(exec_prefix)/bin
libdir = $(exec_prefix)/lib
datarootdir = $(prefix)/share
mandir = $(datarootdir)/man
man1dir = $(mandir)/man1

INSTALL = install
INSTALL_PROGRAM = $(INSTALL)
INSTALL_DATA = $(INSTALL) -m 644

# The tools look for their helpers here, relative to themselves.
helperdir = $(bindir)/../libexec/phiguard

manual_pages = $(wildcard doc/man/*.1)

# One folder for each compiler; the tools serve them all.
plugins_root = $(libdir)/phiguard
compiler_name = $(gcc_target)/$(shell $(GCC) -dumpfullversion)
installed_plugin = $(plugins_root)/$(compiler_name)/phiguard.so

# Two links lie outside the prefix, so only a system-wide install makes them.
# -fplugin=phiguard looks in the compiler's own folder, which a build tree
# lacks.  -fplugin=phiguard.so looks in the loader's, where there is room for
# the system compiler's plugin alone.
system_wide = $(filter /usr /usr/local,$(patsubst %/,%,$(prefix)))
plugin_folder_of = $(realpath $(filter /%,$(shell $1 -print-file-name=plugin)))
gcc_plugin_folder = $(call plugin_folder_of,$(GCC))
is_system_gcc = $(filter $(gcc_plugin_folder),$(call plugin_folder_of,/usr/bin/gcc))
loaderdir = /usr/lib
link_folders = $(if $(system_wide),$(gcc_plugin_folder) $(if $(is_system_gcc),$(loaderdir)))

plugin_flag = -fplugin=$(if $(strip $(link_folders)),phiguard,$(installed_plugin))

install: all
	$(INSTALL) -d "$(DESTDIR)$(bindir)" "$(DESTDIR)$(man1dir)" \
	  "$(DESTDIR)$(helperdir)" \
	  "$(DESTDIR)$(plugins_root)/$(compiler_name)"
	$(INSTALL_PROGRAM) $(tools) "$(DESTDIR)$(bindir)"
	$(INSTALL_PROGRAM) $(filter-out %.so,$(helpers)) "$(DESTDIR)$(helperdir)"
	$(INSTALL_DATA) $(filter %.so,$(helpers)) "$(DESTDIR)$(helperdir)"
	$(INSTALL_DATA) $(manual_pages) "$(DESTDIR)$(man1dir)"
	$(INSTALL_DATA) $(BUILD)/phiguard.so "$(DESTDIR)$(installed_plugin)"
	for folder in $(link_folders); do \
	  mkdir -p "$(DESTDIR)$$folder" \
	  && ln -sf "$(installed_plugin)" "$(DESTDIR)$$folder" || exit; \
	done
	@echo "To guard a build, use: phiguard-run -- COMMAND"
	@echo "To guard a compile, use: $(GCC) $(plugin_flag)"

# A link that another install has taken over stays, and so do the tools while
# another compiler's plugin needs them.
uninstall:
	@$(GCC) -dumpfullversion >/dev/null
	rm -f "$(DESTDIR)$(installed_plugin)"
	for folder in $(link_folders); do \
	  link="$(DESTDIR)$$folder/phiguard.so"; \
	  test "$$(readlink "$$link")" != "$(installed_plugin)" \
	    || rm "$$link" || exit; \
	done
	test ! -d "$(DESTDIR)$(plugins_root)" \
	  || find "$(DESTDIR)$(plugins_root)" -type d -empty -delete
	test -d "$(DESTDIR)$(plugins_root)" \
	  || rm -f $(foreach file,$(notdir $(tools)),"$(DESTDIR)$(bindir)/$(file)") \
		   $(foreach file,$(notdir $(manual_pages)),"$(DESTDIR)$(man1dir)/$(file)")
	test -d "$(DESTDIR)$(plugins_root)" || rm -rf "$(DESTDIR)$(helperdir)"

distributed = Makefile COPYING plugin testsuite doc \
	      $(wildcard *.md .ci .clang-* .gitignore .shellcheckrc)
tarball = $(BUILD)/phiguard-$(VERSION).tar.gz

dist:
	@mkdir -p $(BUILD)
	tar -czf $(tarball) --sort=name --owner=0 --group=0 --numeric-owner \
	  --exclude-backups --transform='s|^|phiguard-$(VERSION)/|S' $(distributed)

# The packages are built from the tarball, and land in $(deb_folder).
deb_folder = $(BUILD)/deb
deb_tree = $(deb_folder)/phiguard-$(VERSION)

deb: dist
	rm -rf $(deb_folder)
	mkdir $(deb_folder)
	tar -xf $(tarball) -C $(deb_folder)
	plugin/debian/fill-in $(VERSION) $(deb_tree)/debian $(GCC)
	cd $(deb_tree) && env -u MAKEFLAGS -u MAKELEVEL \
	  dpkg-buildpackage --build=binary --no-sign
	rm -rf $(deb_tree)

.PHONY: install uninstall dist deb
