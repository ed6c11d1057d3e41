// A grid, then an empty line and a dictionary of any bytes. The solver and the trie must find just what
// the tracer finds.
#include <set>

#include "tests/fuzz/fuzzing.h"
#include "tests/support/text.h"
#include "wordgrid/input/grid/parser.h"
#include "wordgrid/search/board_solver.h"
#include "wordgrid/search/trace/tracer.h"

void fuzz(const std::string& bytes, size_t piece) {
  using namespace wordgrid;
  const size_t split = std::min(bytes.find("\n\n"), bytes.size());
  common::TextReader reader = support::reader_of(bytes.substr(0, split), piece, &common::windows_1251);
  WrittenGrid written;
  if (!support::failure_of([&] { written = parse_grid(std::move(reader), {.qu = piece == 1}); }).empty()) {
    return;
  }
  const Rules rules = {
      .min_length = 1, .fold_yo = piece == 2, .moves = piece == 3 ? Moves::sides : Moves::all};
  const Grid grid = grid_from(written, rules);
  if (grid.area() > 12) return;  // Larger grids can hide words that take for ever.

  const std::string dictionary = bytes.substr(split);
  const common::PaddedText padded(dictionary);
  support::Lines found;
  const WordIndex index(
      padded.view(), rules, [] {}, 1);
  BoardSolver solver(index);
  const auto solve = [&] {
    found.clear();
    solver.solve(
        written, false, [&found](const Find& find) { found.emplace_back(find.spelling); },
        [](const SearchStatus& /*status*/) {});
    return support::sorted(found);
  };

  Pacer pacer;
  Tracer tracer(grid, pacer);
  std::set<Word> seen;
  support::Lines expected;
  std::string lines = dictionary;
  std::ranges::replace(lines, '\r', '\n');
  for (const std::string& line : support::lines_of(lines)) {
    Word word;
    if (!grid.alphabet().spell(common::trimmed(line), word) || !seen.insert(word).second) continue;
    if (tracer.trace(word)) expected.emplace_back(common::trimmed(line));
  }
  require(solve() == support::sorted(expected));
  require(solve() == support::sorted(expected));  // Only the second board goes through the trie.
}
