// The reports for programs and spreadsheets.
#include "common/text/json.h"
#include "wordgrid/judge/reports/reports.h"

namespace wordgrid {
namespace {

using common::concat;
using common::decimal;

std::string json_text(std::string_view text) { return common::json_string(text, true); }
std::string json_text_or_null(std::string_view text) { return text.empty() ? "null" : json_text(text); }
const char* truth(bool value) { return value ? "true" : "false"; }

std::string json_figures(uint64_t score, const RunRecord& run, const std::string& reason) {
  return concat("\"score\": ", score, ", \"seconds\": ", decimal(run.wall_seconds, 6),
                ", \"cpu_seconds\": ", decimal(run.cpu_seconds, 6), ", \"timed_out\": ", truth(run.timed_out),
                ", \"reason\": ", json_text_or_null(reason), ", \"mebibytes\": ", decimal(run.mebibytes, 2));
}

std::string json_attempt(const Attempt& attempt, const GridResult& grid) {
  return concat("{\"grid\": ", json_text(grid.path), ", ",
                json_figures(attempt.judgement.score, attempt.run, attempt.judgement.reason),
                ", \"ended\": ", json_text(attempt.run.ended), ", \"words\": ", attempt.judgement.words,
                ", \"undecided\": ", attempt.judgement.undecided, ", \"best\": ", grid.best.value_or(0),
                ", \"best_undecided\": ", grid.undecided,
                ", \"note\": ", json_text_or_null(attempt.explanation()),
                ", \"stderr\": ", json_text(attempt.run.standard_error), "}");
}

// An apostrophe keeps a spreadsheet from taking the text for a formula. Where fields end at semicolons, it
// would see one after each of those too.
std::string csv_text(std::string_view text) {
  std::string cell = "\"";
  bool may_start_cell = true;
  for (const char byte : common::printable(text)) {
    if (may_start_cell && std::string_view("=+-@").find(byte) != std::string_view::npos) cell += '\'';
    cell.append(byte == '"' ? 2 : 1, byte);
    may_start_cell = byte == ';' || (may_start_cell && (byte == ' ' || byte == '"'));
  }
  return cell + '"';
}

}  // namespace

std::string json_report(const Results& results) {
  assert(!results.standings.empty());
  const bool was_busy = results.machine_was_busy();
  std::string text;
  for (const Standing& standing : results.standings) {
    std::string grids;
    for (size_t i = 0; i < standing.attempts.size(); ++i) {
      grids += (i > 0 ? ", " : "") + json_attempt(standing.attempts[i], results.grids[i]);
    }
    text += concat(text.empty() ? "[\n" : ",\n", "  {\"entrant\": ", json_text(standing.entrant),
                   ", \"disqualified\": ", truth(standing.is_disqualified()), ", ",
                   json_figures(standing.score(), standing.total(), results.disqualification(standing)),
                   ", \"place\": ", standing.place ? concat(*standing.place) : "null",
                   ", \"share\": ", decimal(results.share_of(standing), 6), ", \"busy\": ", truth(was_busy),
                   ", \"partial\": ", truth(results.is_partial), ", \"grids\": [", grids, "]}");
  }
  return text + "\n]\n";
}

// Excel takes a file for UTF-8 only if it has a BOM.
std::string csv_report(const Results& results) {
  std::string text =
      "\uFEFFplace,entrant,total,disqualified,grid,score,best,words,seconds,cpu_seconds,mebibytes,ended,note,"
      "partial\r\n";
  for (const Standing& standing : results.standings) {
    for (size_t grid = 0; grid < standing.attempts.size(); ++grid) {
      const Attempt& attempt = standing.attempts[grid];
      text += concat(standing.place ? concat(*standing.place) : "", ",", csv_text(standing.entrant), ",",
                     standing.score(), ",", truth(standing.is_disqualified()), ",",
                     csv_text(results.grids[grid].path), ",", attempt.judgement.score, ",",
                     results.grids[grid].best.value_or(0), ",", attempt.judgement.words, ",",
                     decimal(attempt.run.wall_seconds, 4), ",", decimal(attempt.run.cpu_seconds, 4), ",",
                     decimal(attempt.run.mebibytes, 1), ",", attempt.run.ended, ",",
                     csv_text(attempt.explanation()), ",", truth(results.is_partial), "\r\n");
    }
  }
  return text;
}

}  // namespace wordgrid
