/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sorts, searches and clamps with <algorithm> and ranges.  Exits with 0 if
   different ways to each answer agree.  */

#include <algorithm>
#include <array>
#include <compare>
#include <numeric>
#include <ranges>
#include <span>
#include <string_view>
#include <vector>

namespace ranges = std::ranges;
namespace views = std::views;

struct point
{
  int x, y, z;
  auto operator<=> (const point &) const = default;
};

struct box
{
  point low, high;
  bool operator== (const box &) const = default;
};

box
enclose (std::span<const point> points)
{
  box b = { points[0], points[0] };
  for (const point &p : points)
    {
      b.low = { std::min (b.low.x, p.x), std::min (b.low.y, p.y),
		std::min (b.low.z, p.z) };
      b.high = { std::max (b.high.x, p.x), std::max (b.high.y, p.y),
		 std::max (b.high.z, p.z) };
    }
  return b;
}

void
confine (std::span<point> points, const box &b)
{
  for (point &p : points)
    {
      p.x = std::clamp (p.x, b.low.x, b.high.x);
      p.y = std::clamp (p.y, b.low.y, b.high.y);
      p.z = std::min (std::max (p.z, b.low.z), b.high.z);
    }
}

int
edit_distance (std::string_view from, std::string_view to)
{
  std::vector<int> costs (to.size () + 1);
  std::iota (costs.begin (), costs.end (), 0);
  for (char c : from)
    {
      int diagonal = costs[0]++;
      for (std::size_t i = 1; i < costs.size (); i++)
	{
	  int replaced = diagonal + (c != to[i - 1]);
	  diagonal = costs[i];
	  costs[i] = std::min ({ replaced, costs[i] + 1, costs[i - 1] + 1 });
	}
    }
  return costs.back ();
}

bool
sorts_agree (std::vector<point> points)
{
  std::vector<point> heap = points;
  ranges::sort (points);
  ranges::make_heap (heap);
  ranges::sort_heap (heap);
  return points == heap && ranges::all_of (heap, [&] (const point &p) {
	   return ranges::binary_search (points, p);
	 });
}

bool
medians_agree (const std::vector<point> &points)
{
  std::vector<int> heights;
  for (int z : points | views::transform (&point::z) | views::reverse)
    heights.push_back (z);
  auto middle = heights.begin () + heights.size () / 2;
  std::nth_element (heights.begin (), middle, heights.end ());
  int median = *middle;
  auto [least, most] = ranges::minmax (heights);
  std::stable_sort (heights.begin (), heights.end ());
  auto is_low = [=] (const point &p) { return p.z < median; };
  return *middle == median && least == heights[0] && most == heights.back ()
	 && ranges::distance (points | views::filter (is_low))
	      == ranges::lower_bound (heights, median) - heights.begin ();
}

int
main ()
{
  unsigned long seed = 1;
  auto draw = [&] {
    seed = seed * 6364136223846793005 + 1442695040888963407;
    return int (seed >> 54) - 512;
  };
  const box limits = { { -300, -200, -400 }, { 300, 400, 200 } };
  std::vector<point> points (10000);
  std::array<char, 1000> text;
  for (int round = 0; round < 30; round++)
    {
      ranges::generate (points, [&] {
	return point{ draw (), draw (), draw () };
      });
      ranges::generate (text, [&] { return 'a' + (draw () & 7); });
      std::string_view whole (text.data (), text.size ());
      if (!sorts_agree (points) || !medians_agree (points)
	  || edit_distance (whole, whole.substr (round)) != round)
	return 1;
      for (int i = 0; i < 50; i++)
	{
	  std::vector<point> confined = points;
	  confine (confined, limits);
	  if (enclose (confined) != limits)
	    return 1;
	}
    }
}
