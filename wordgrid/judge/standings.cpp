#include "wordgrid/judge/standings.h"

#include <cstring>
#include <tuple>

namespace wordgrid {
namespace {

using common::concat;

bool is_refused(const Attempt& attempt) { return attempt.judgement.result != Judgement::accepted; }

std::string_view first_line_of(std::string_view text) {
  std::string_view line;
  while (line.empty() && !text.empty()) line = common::trimmed(common::take_line(text));
  return line;
}

}  // namespace

std::string Attempt::explanation() const {
  std::string text;
  const auto add = [&text](const std::string& part) { text += text.empty() ? part : "; " + part; };
  if (run.start_error != 0) return concat("cannot be run: ", std::strerror(run.start_error));
  if (is_refused(*this)) add("disqualified: " + judgement.reason);
  if (!has_output) add("no output.txt");
  if (has_output && !is_refused(*this) && judgement.score == 0 && judgement.undecided == 0) {
    add(judgement.words == 0 ? "output.txt is empty" : "no word is long enough to score");
  }
  if (judgement.undecided > 0) add(judgement.undecided_note());
  if (run.ended != "exit 0") add(run.ended);
  if (judgement.score > 0 || is_refused(*this)) return text;
  if (run.standard_output_bytes > 0) add("wrote to standard output, which does not count");
  if (const std::string_view line = first_line_of(run.standard_error); !line.empty()) {
    add("standard error: " + common::excerpt(line));
  }
  return text;
}

bool Standing::is_disqualified() const { return std::ranges::any_of(attempts, is_refused); }

uint64_t Standing::score() const {
  uint64_t sum = 0;
  for (const Attempt& attempt : attempts) sum += attempt.judgement.score;
  return is_disqualified() ? 0 : sum;
}

RunRecord Standing::total() const {
  RunRecord sum;
  for (const Attempt& attempt : attempts) {
    sum.wall_seconds += attempt.run.wall_seconds;
    sum.cpu_seconds += attempt.run.cpu_seconds;
    sum.mebibytes = std::max(sum.mebibytes, attempt.run.mebibytes);
    sum.timed_out = sum.timed_out || attempt.run.timed_out;
  }
  return sum;
}

std::string GridResult::best_in_words() const {
  if (!best) return "not reached";
  return concat("best score ", *best,
                undecided > 0 ? ", without " + common::counted(undecided, "undecided word") : "");
}

void Results::rank() {
  std::ranges::stable_sort(standings, {}, [](const Standing& standing) {
    return std::tuple(standing.is_disqualified(), UINT64_MAX - standing.score(), standing.attempts.empty(),
                      standing.total().wall_seconds);
  });
}

std::string Results::disqualification(const Standing& standing) const {
  for (size_t grid = 0; grid < standing.attempts.size(); ++grid) {
    const Attempt& attempt = standing.attempts[grid];
    if (is_refused(attempt)) return concat("on ", grids[grid].path, ", ", attempt.judgement.reason);
  }
  return {};
}

std::string Results::place_of(size_t standing) const {
  return standings[standing].is_disqualified() ? "-" : concat(standing + 1);
}

}  // namespace wordgrid
