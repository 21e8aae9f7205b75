lib_LTLIBRARIES = libpart.la
libpart_la_SOURCES = library.c
bin_PROGRAMS = program
program_SOURCES = main.c
program_LDADD = libpart.la
