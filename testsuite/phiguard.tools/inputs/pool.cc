/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PR108166 in a template, among much of the standard library.  */

#include <algorithm>
#include <iostream>
#include <map>
#include <string>
#include <vector>
#include <functional>

struct config
{
  std::vector<unsigned> settings;
  std::map<std::string, int> names;
};

int overloaded;

template <typename T> class pool
{
  const std::vector<T> &settings;

public:
  explicit pool (const std::vector<T> &given) : settings (given) {}

  __attribute__ ((noinline)) bool
  is_configured (std::size_t index) const
  {
    T given = settings[index];
    T workers = given ? given : 12;
    overloaded = workers > 100;
    return given != 0;
  }
};

int
main (int argc, char **argv)
{
  config all;
  for (int i = 1; i < argc; i++)
    {
      all.settings.push_back (std::stoul (argv[i]));
      all.names[argv[i]] = i;
    }
  all.settings.push_back (0);
  std::sort (all.settings.begin (), all.settings.end ());
  pool<unsigned> workers (all.settings);
  std::cout << (workers.is_configured (0) ? "configured" : "default") << std::endl;
}
