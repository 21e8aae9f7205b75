/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Demangles C++ names with libiberty.  Exits with 0 if each is as expected. */

#include <demangle.h>
#include <stdlib.h>
#include <string.h>

static const char *const names[][2] = {
  { "_ZN5shape4areaEPKdm", "shape::area(double const*, unsigned long)" },
  { "_ZNSt6vectorIiSaIiEE9push_backERKi",
    "std::vector<int, std::allocator<int> >::push_back(int const&)" },
  { "_Z5applyIdLi3EET_PFS0_S0_ERAT0__S0_",
    "double apply<double, 3>(double (*)(double), double (&) [3])" },
  { "_ZZ4mainENKUlicE_clEic",
    "main::{lambda(int, char)#1}::operator()(int, char) const" },
  { "_ZTVN2io6streamIwEE", "vtable for io::stream<wchar_t>" },
};

int
main (void)
{
  for (int i = 0; i < 400000; i++)
    {
      const char *const *name = names[i % (sizeof names / sizeof *names)];
      char *text = cplus_demangle_v3 (name[0], DMGL_PARAMS | DMGL_ANSI);
      if (!text || strcmp (text, name[1]) != 0)
	return 1;
      free (text);
    }
  return 0;
}
