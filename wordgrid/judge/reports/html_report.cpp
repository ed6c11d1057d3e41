#include "wordgrid/judge/reports/chart.h"
#include "wordgrid/judge/reports/reports.h"
#include "wordgrid/kit/markup.h"

namespace wordgrid {
namespace {

using common::concat;
using common::decimal;

constexpr std::string_view page_head = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.4 system-ui, sans-serif; color: #222; background: #fff; max-width: 60em; margin: auto; padding: 1em }
h1, h2, dd, bdi, .note { overflow-wrap: anywhere }
h2 { margin: 2em 0 0 }
dl { display: grid; grid-template-columns: auto 1fr; gap: .2em 1em }
dt { color: #555 }
dd { margin: 0 }
.wide { overflow-x: auto }
table { border-collapse: collapse; width: 100%; font-variant-numeric: tabular-nums }
th, td { padding: .25em .4em; text-align: right; vertical-align: top; border-top: 1px solid #ddd; white-space: nowrap }
.name, .note { text-align: left; white-space: normal; min-width: 8em }
.note { border: 0; padding-top: 0; color: #555; font-size: .9em }
th.score, td.score { padding-left: 1.2em }
.notice { background: #fff1c2; padding: .6em }
pre { white-space: pre-wrap; margin: .3em 0 }
.letters { white-space: pre; overflow-x: auto; margin: .6em 0 }
.chart { display: block; width: 100%; max-width: 640px; margin-bottom: 1em; font-size: 10px }
.tick { stroke: #ddd }
.limit { stroke: #222; stroke-width: 1.5 }
.chart text { fill: #555 }
.run { fill: none; stroke-width: 1.5 }
.run:hover { stroke-width: 4 }
.note > div { position: sticky; left: 0; max-width: calc(100vw - 7em) }
abbr { color: #b3261e; text-decoration: none }
@media (max-width: 30em) {
  body { font-size: 14px; padding: .6em }
  th, td { padding: .2em .3em }
  th { white-space: normal; vertical-align: bottom }
  .name { max-width: 8em; min-width: 0; white-space: nowrap; overflow: hidden; text-overflow: ellipsis }
  .lesser { display: none }
  .chart { font-size: 13px }
}
</style>
)";

using Texts = std::vector<std::string>;

// A narrow screen leaves out the columns that matter least.
std::string cells(const Texts& headings, const Texts& texts, std::string_view tag = "td") {
  std::string row = "<tr>";
  for (size_t i = 0; i < texts.size(); ++i) {
    const std::string_view style = i == 1                                            ? "name"
                                   : headings[i] == "Score"                          ? "score"
                                   : headings[i] == "CPU, s" || headings[i] == "MiB" ? "lesser"
                                                                                     : "";
    row += concat("<", tag, style.empty() ? "" : concat(R"( class=")", style, "\""), ">", texts[i], "</", tag,
                  ">");
  }
  return row + "</tr>\n";
}

std::string note_row(const std::string& markup, size_t columns) {
  return markup.empty()
             ? ""
             : concat(R"(<tr><td class="note" style="min-width: 0"></td><td class="note" colspan=")",
                      columns - 1, "\"><div>", markup, "</div></td></tr>\n");
}

std::string table(const std::string& rows) {
  return concat(R"(<div class="wide"><table>)", "\n", rows, "</table></div>\n");
}

std::string name_of(const Standing& standing) {
  return concat("<bdi>", markup_text(standing.entrant), "</bdi>");
}

// The mark comes first, so that the digits stay in line.
std::string limit_mark(const Attempt& attempt) {
  return attempt.run.hit_limit ? concat(R"(<abbr title=")", attempt.run.ended, "\">†</abbr>") : "";
}

std::string standings_table(const Results& results) {
  std::vector<Texts> texts = results.standings_rows();
  const auto total = static_cast<size_t>(std::ranges::find(texts[0], "Score") - texts[0].begin());
  // The scores of the runs are the last columns. With one grid there is only the total.
  const size_t first_run = texts[0].size() - results.grids.size();
  std::string rows = cells(texts[0], texts[0], "th");
  bool has_marks = false;
  for (size_t row = 0; row < results.standings.size(); ++row) {
    const Standing& standing = results.standings[row];
    texts[row + 1][1] = name_of(standing);
    for (size_t grid = 0; results.grids.size() > 1 && grid < standing.attempts.size(); ++grid) {
      texts[row + 1][first_run + grid].insert(0, limit_mark(standing.attempts[grid]));
    }
    // On a narrow screen the runs are out of sight, so the total has the mark too.
    const auto stopped =
        std::ranges::find_if(standing.attempts, [](const Attempt& one) { return one.run.hit_limit; });
    if (stopped != standing.attempts.end()) {
      texts[row + 1][total].insert(0, limit_mark(*stopped));
      has_marks = true;
    }
    std::string note;
    if (standing.is_disqualified()) {
      note = "Disqualified " + results.disqualification(standing);
    } else if (standing.score() == 0 && !standing.attempts.empty()) {
      note = concat("On ", results.grids[0].path, ": ", standing.attempts[0].explanation());
    }
    rows += cells(texts[0], texts[row + 1]) + note_row(markup_text(note), texts[0].size());
  }
  return table(rows) + (has_marks ? "<p><abbr>†</abbr> A run was stopped at a limit.</p>\n" : "");
}

std::string markup_lines(std::string_view text) {
  std::string lines;
  while (!text.empty()) lines += markup_text(common::take_line(text)) + "\n";
  return lines;
}

std::string standard_error_of(const Attempt& attempt) {
  const std::string lines = markup_lines(attempt.run.standard_error);
  return lines.empty() ? ""
                       : concat("<details><summary>Standard error</summary><pre>", lines, "</pre></details>");
}

std::string letters_of(const GridResult& grid) {
  const auto rows = std::ranges::count(grid.drawing, '\n');
  const bool is_large = rows > 20 || grid.drawing.find('\n') > 60;
  const std::string letters = concat(R"(<pre class="letters">)", markup_lines(grid.drawing), "</pre>\n");
  return is_large ? concat("<details><summary>Letters, in ", rows, " rows</summary>", letters, "</details>\n")
                  : letters;
}

std::string grid_section(const Results& results, size_t grid) {
  const Texts headings = {"Line", "Entrant", "Score", "Words", "Wall, s", "CPU, s", "MiB"};
  std::string rows = cells(headings, headings, "th");
  for (size_t place = 0; place < results.standings.size(); ++place) {
    const Standing& standing = results.standings[place];
    if (grid >= standing.attempts.size()) continue;
    const Attempt& attempt = standing.attempts[grid];
    rows += cells(headings,
                  {legend_of(place), name_of(standing), concat(limit_mark(attempt), attempt.judgement.score),
                   concat(attempt.judgement.words), decimal(attempt.run.wall_seconds, 3),
                   decimal(attempt.run.cpu_seconds, 3), decimal(attempt.run.mebibytes, 1)});
    rows += note_row(markup_text(attempt.explanation()) + standard_error_of(attempt), headings.size());
  }
  const GridResult& result = results.grids[grid];
  const std::string heading =
      concat("<h2>Grid ", grid + 1, ": <bdi>", markup_text(result.path), "</bdi></h2>\n", letters_of(result));
  if (!result.best) return heading + "<p>Not reached.</p>\n";
  return concat(heading, "<p>The chart goes up to the ", result.best_in_words(),
                ". A mark ends each run.</p>\n", chart_of(results, grid), table(rows));
}

}  // namespace

std::string html_report(const Results& results) {
  const std::string title = markup_text(results.title);
  std::string page = concat(page_head, "<title>", title, "</title>\n<h1>", title, "</h1>\n<p><time>",
                            results.date, "</time></p>\n");
  for (const std::string& notice : results.notices()) {
    page += concat(R"(<p class="notice">)", notice, "</p>\n");
  }
  page += standings_table(results) + "<h2>Settings</h2>\n<dl>\n";
  for (const auto& [name, value] : results.all_settings()) {
    page += concat("<dt>", name, "</dt><dd>", markup_text(value), "</dd>\n");
  }
  page += "</dl>\n";
  for (size_t grid = 0; grid < results.grids.size(); ++grid) page += grid_section(results, grid);
  return page + "</html>\n";
}

}  // namespace wordgrid
