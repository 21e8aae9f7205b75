/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Instantiates variants, optionals, tuples, smart pointers, clocks and random
   number distributions.  */

#include <algorithm>
#include <charconv>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <tuple>
#include <variant>
#include <vector>

using value = std::variant<std::monostate, bool, long, double, std::string>;
using record = std::tuple<std::optional<int>, value, std::chrono::seconds>;

std::optional<double>
to_number (const value &v)
{
  auto convert = [] (const auto &held) -> std::optional<double> {
    using type = std::decay_t<decltype (held)>;
    if constexpr (std::is_arithmetic_v<type>)
      return held;
    else if constexpr (std::is_same_v<type, std::string>)
      {
	long number = 0;
	const char *end = held.data () + held.size ();
	if (std::from_chars (held.data (), end, number).ptr == end)
	  return number;
      }
    return std::nullopt;
  };
  return std::visit (convert, v);
}

std::function<record (bool)>
extremes (std::vector<record> records)
{
  auto shared = std::make_shared<std::vector<record>> (std::move (records));
  std::sort (shared->begin (), shared->end ());
  return
    [shared] (bool last) { return last ? shared->back () : shared->front (); };
}

std::chrono::milliseconds
random_delay (std::mt19937_64 &engine, const std::vector<double> &weights)
{
  std::discrete_distribution<int> kind (weights.begin (), weights.end ());
  std::poisson_distribution<long> steps (kind (engine) + 1);
  std::gamma_distribution<double> length (steps (engine) + 1);
  std::chrono::duration<double> delay (length (engine));
  return std::chrono::round<std::chrono::milliseconds> (delay);
}
