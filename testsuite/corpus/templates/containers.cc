/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Instantiates the standard containers and the algorithms on them.  */

#include <algorithm>
#include <deque>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

template <typename T>
std::vector<T>
commonest (const std::deque<T> &items, std::size_t limit)
{
  std::unordered_map<T, unsigned> counts;
  for (const T &item : items)
    counts[item]++;

  std::vector<std::pair<unsigned, T>> ranked;
  for (const auto &[item, count] : counts)
    ranked.emplace_back (count, item);
  std::stable_sort (ranked.rbegin (), ranked.rend ());
  ranked.resize (std::min (limit, ranked.size ()));

  std::vector<T> result;
  for (auto &entry : ranked)
    result.push_back (std::move (entry.second));
  return result;
}

template <typename Node, typename Cost>
std::map<Node, Cost>
distances (const std::multimap<Node, std::pair<Node, Cost>> &edges,
	   const Node &start)
{
  using entry = std::pair<Cost, Node>;
  std::priority_queue<entry, std::deque<entry>, std::greater<>> pending;
  std::map<Node, Cost> settled;

  pending.emplace (Cost (), start);
  while (!pending.empty ())
    {
      auto [cost, node] = pending.top ();
      pending.pop ();
      if (!settled.emplace (node, cost).second)
	continue;
      for (auto [edge, end] = edges.equal_range (node); edge != end; ++edge)
	pending.emplace (cost + edge->second.second, edge->second.first);
    }
  return settled;
}

template <typename T>
T
clamped_median (std::vector<T> values, const std::set<T> &bounds)
{
  auto middle = values.begin () + values.size () / 2;
  std::nth_element (values.begin (), middle, values.end ());
  return std::clamp (*middle, *bounds.begin (), *bounds.rbegin ());
}

auto *commonest_words = commonest<std::string>;
auto *commonest_numbers = commonest<long>;
auto *road_distances = distances<std::string, double>;
auto *hop_distances = distances<int, unsigned>;
auto *median_sample = clamped_median<float>;
auto *median_level = clamped_median<short>;
