#include "wordgrid/judge/standings.h"

#include <algorithm>
#include <tuple>

#include "common/text/columns.h"
#include "common/text/json.h"

namespace wordgrid {
namespace {

using common::concat;
using common::decimal;
using common::json_string;
using common::printable;

using Row = std::vector<std::string>;

void add_figures(Row& row, uint64_t score, const RunCost& cost) {
  row.insert(row.end(), {concat(score), decimal(cost.wall_seconds, 3) + (cost.timed_out ? "*" : " "),
                         decimal(cost.cpu_seconds, 3)});
}

std::string aligned(const std::vector<Row>& rows) {
  std::vector<size_t> widths(rows[0].size());
  for (const Row& row : rows) {
    for (size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], common::display_width(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    text += common::align_right(row[0], widths[0]) + "  " + common::align_left(row[1], widths[1]);
    for (size_t i = 2; i < row.size(); ++i) {
      text += (i % 3 == 2 ? " | " : "  ") + common::align_right(row[i], widths[i]);
    }
    text.erase(text.find_last_not_of(' ') + 1) += '\n';
  }
  return text;
}

std::string json_figures(uint64_t score, const RunCost& cost, const std::string& reason) {
  return concat("\"score\": ", score, ", \"seconds\": ", decimal(cost.wall_seconds, 6),
                ", \"cpu_seconds\": ", decimal(cost.cpu_seconds, 6),
                ", \"timed_out\": ", cost.timed_out ? "true" : "false",
                ", \"reason\": ", reason.empty() ? "null" : json_string(reason));
}

}  // namespace

std::string Standing::disqualification() const {
  for (const Attempt& attempt : attempts) {
    if (attempt.judgement.result != Judgement::accepted) {
      return concat("on ", attempt.grid, ", ", attempt.judgement.reason);
    }
  }
  return {};
}

uint64_t Standing::score() const {
  uint64_t total = 0;
  for (const Attempt& attempt : attempts) total += attempt.judgement.score;
  return disqualification().empty() ? total : 0;
}

RunCost Standing::cost() const {
  RunCost total;
  for (const Attempt& attempt : attempts) {
    total.wall_seconds += attempt.cost.wall_seconds;
    total.cpu_seconds += attempt.cost.cpu_seconds;
    total.timed_out = total.timed_out || attempt.cost.timed_out;
  }
  return total;
}

void rank(std::vector<Standing>& standings) {
  std::ranges::stable_sort(standings, {}, [](const Standing& standing) {
    return std::tuple(!standing.disqualification().empty(), UINT64_MAX - standing.score(),
                      standing.cost().wall_seconds);
  });
}

std::string standings_table(std::span<const Standing> standings) {
  assert(!standings.empty());
  std::vector<Row> rows = {{"", "", "total", "", ""}, {"", "entrant", "score", "wall ", "CPU"}};
  const bool by_grid = standings[0].attempts.size() > 1;
  for (size_t i = 0; by_grid && i < standings[0].attempts.size(); ++i) {
    rows[0].insert(rows[0].end(), {printable(standings[0].attempts[i].grid), "", ""});
    rows[1].insert(rows[1].end(), {"score", "wall ", "CPU"});
  }
  if (!by_grid) rows.erase(rows.begin());

  std::string notes;
  for (size_t place = 0; place < standings.size(); ++place) {
    const Standing& standing = standings[place];
    const std::string reason = standing.disqualification();
    Row& row = rows.emplace_back(Row{reason.empty() ? concat(place + 1) : "-", printable(standing.entrant)});
    add_figures(row, standing.score(), standing.cost());
    for (size_t i = 0; by_grid && i < standing.attempts.size(); ++i) {
      add_figures(row, standing.attempts[i].judgement.score, standing.attempts[i].cost);
    }
    if (!reason.empty()) notes += printable(concat(standing.entrant, " is disqualified: ", reason)) + "\n";
  }
  const bool any_stopped =
      std::ranges::any_of(standings, [](const Standing& standing) { return standing.cost().timed_out; });
  return concat(aligned(rows), "\nTimes are in seconds",
                any_stopped ? "; * marks a run stopped at the limit" : "", ".\n", notes);
}

std::string standings_json(std::span<const Standing> standings) {
  assert(!standings.empty());
  std::string text;
  for (const Standing& standing : standings) {
    std::string grids;
    for (const Attempt& attempt : standing.attempts) {
      grids += concat(grids.empty() ? "" : ", ", "{\"grid\": ", json_string(attempt.grid), ", ",
                      json_figures(attempt.judgement.score, attempt.cost, attempt.judgement.reason), "}");
    }
    const std::string reason = standing.disqualification();
    text += concat(text.empty() ? "[\n" : ",\n", "  {\"entrant\": ", json_string(standing.entrant),
                   ", \"disqualified\": ", reason.empty() ? "false" : "true", ", ",
                   json_figures(standing.score(), standing.cost(), reason), ", \"grids\": [", grids, "]}");
  }
  return text + "\n]\n";
}

}  // namespace wordgrid
