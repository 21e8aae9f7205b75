/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Instantiates the regular expression compiler and both of its matchers.  */

#include <regex>
#include <string>

std::string
swap_key_and_value (const std::string &line)
{
  static const std::regex setting ("(\\w+)\\s*=\\s*(\\S+)");
  return std::regex_replace (line, setting, "$2 = $1");
}
