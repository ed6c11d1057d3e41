#include "wordgrid/judge/reports/chart.h"

#include <cmath>

#include "wordgrid/kit/markup.h"

namespace wordgrid {
namespace {

using common::concat;
using common::decimal;

// A line and the mark at its end. Neighbours in the standings differ in dashes and mark as well as in colour.
std::string run_line(size_t row, const std::string& title, const std::string& path, const std::string& end) {
  constexpr const char* colours[] = {"#1965b0", "#dc050c", "#2a9134", "#b86e00", "#882e72",
                                     "#008b9f", "#8c564b", "#d23f90", "#333"};
  constexpr const char* dashes[] = {"none", "7 3", "2 2", "8 2 2 2", "4 6"};
  // A ring, a square, a triangle and a diamond.
  constexpr const char* marks[] = {"m-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0", "m-3-3h6v6h-6z", "m0-4l4 7h-8z",
                                   "m0-4l4 4-4 4-4-4z"};
  return concat(R"(<g class="run" stroke=")", colours[row % std::size(colours)], "\">", title,
                "<path stroke-dasharray=\"", dashes[row % std::size(dashes)], "\" d=\"", path,
                "\"/><path d=\"M", end, marks[row % std::size(marks)], "\"/></g>\n");
}

// 1, 2 or 5 times a power of ten, so that five steps at most reach the top.
uint64_t round_step(uint64_t top) {
  for (uint64_t power = 1;; power *= 10) {
    for (const uint64_t step : {power, 2 * power, 5 * power}) {
      if (5 * step >= top) return step;
    }
  }
}

std::string rule(std::string_view kind, const std::string& path) {
  return concat("<path class=\"", kind, "\" d=\"M", path, "\"/>");
}

std::string label(std::string_view anchor, const std::string& x, const std::string& y,
                  const std::string& text) {
  return concat("<text text-anchor=\"", anchor, "\" x=\"", x, "\" y=\"", y, R"(" dy="4">)", text,
                "</text>\n");
}

std::string time_in_words(double seconds) {
  std::string number = decimal(seconds < 1 ? 1000 * seconds : seconds, 3);
  number.erase(number.find_last_not_of('0') + 1);
  if (number.ends_with('.')) number.pop_back();
  return number + (seconds < 1 ? " ms" : " s");
}

}  // namespace

// Time is on a logarithmic scale, since entrants differ by factors of a thousand.
std::string chart_of(const Results& results, size_t grid) {
  constexpr double left = 58;
  constexpr double right = 420;
  constexpr double top = 10;
  constexpr double bottom = 210;
  const double limit = results.grids[grid].time_limit;
  double longest = std::max(0.01, limit);
  for (const Standing& standing : results.standings) {
    if (grid < standing.attempts.size()) {
      longest = std::max(longest, standing.attempts[grid].run.wall_seconds);
    }
  }
  const uint64_t best = std::max<uint64_t>(results.grids[grid].best.value_or(0), 1);
  const auto x = [decades = std::log10(1000 * longest)](double seconds) {
    return decimal(left + (right - left) * std::log10(std::max(1000 * seconds, 1.0)) / decades, 1);
  };
  const auto y = [best](uint64_t score) {
    return decimal(bottom - (bottom - top) * static_cast<double>(score) / static_cast<double>(best), 1);
  };

  std::string svg =
      R"(<svg class="chart" viewBox="0 -30 440 283" role="img" aria-label="Score against time">)";
  svg += label("start", "0", "-20", "Score of the words written so far") +
         label("end", "420", "243", "Wall time since the start, on a logarithmic scale");
  for (uint64_t score = 0; score <= best; score += round_step(best)) {
    svg += rule("tick", concat(x(0), " ", y(score), "H", x(longest))) +
           label("end", "53", y(score), concat(score));
  }
  for (int power = -3; std::pow(10, power) <= 1.001 * longest; ++power) {
    const double seconds = std::pow(10, power);
    svg += rule("tick", concat(x(seconds), " ", y(0), "V", y(best))) +
           label("middle", x(seconds), "224", time_in_words(seconds));
  }
  svg += rule("tick", concat(x(0), " ", y(best), "H", x(longest))) +
         label("start", "60", "0", concat("best ", best));
  svg += rule("limit", concat(x(limit), " ", y(0), "V-6")) +
         label(limit * limit > 0.001 * longest ? "end" : "start", concat(x(limit)), "-14",
               "limit " + time_in_words(limit));
  // The winner comes last, and so lies on top.
  for (size_t row = results.standings.size(); row-- > 0;) {
    const Standing& standing = results.standings[row];
    if (grid >= standing.attempts.size()) continue;
    const Attempt& attempt = standing.attempts[grid];
    const std::string end = x(attempt.run.wall_seconds);
    std::string path = concat("M", x(0), " ", y(0));
    for (const Sample& sample : attempt.scores) path += concat("H", x(sample.seconds), "V", y(sample.value));
    svg += run_line(row, concat("<title>", markup_text(standing.entrant), "</title>"), concat(path, "H", end),
                    concat(end, " ", y(attempt.judgement.score)));
  }
  return svg + "</svg>\n";
}

std::string legend_of(size_t row) {
  return concat(R"(<svg width="40" height="12" aria-hidden="true">)", run_line(row, "", "M0 6H34", "34 6"),
                "</svg>");
}

}  // namespace wordgrid
