// `wordgrid show`: draws words' paths.
#include <utility>

#include "common/cli/console.h"
#include "wordgrid/kit/causes.h"
#include "wordgrid/kit/commands.h"
#include "wordgrid/kit/drawing.h"
#include "wordgrid/options.h"
#include "wordgrid/output/ranked_words.h"
#include "wordgrid/search/solver.h"
#include "wordgrid/search/trace/tracer.h"

namespace wordgrid {
namespace {

using common::concat;

// The same words as the main job's --top.
std::vector<std::string> best_words(const WrittenGrid& written, const Grid& grid, DictionaryReader& reader,
                                    const Rules& rules, size_t count, const std::function<void()>& tick) {
  RankedWords ranked;
  Solver solver(
      grid, {rules.min_length},
      [&ranked](const Find& find) { ranked.add(find.spelling, find.length, find.spelling); },
      [&tick](const SearchStatus& /*status*/) { tick(); });
  reader.feed(solver, written.letters, rules, [] {});
  solver.finish();
  if (ranked.size() == 0) reader.warn_if_foreign_to(grid.alphabet());
  ranked.arrange({Order::length, count});
  std::vector<std::string> words;
  for (size_t i = 0; i < ranked.size(); ++i) words.emplace_back(ranked.line(i));
  return words;
}

// Draws a large grid only around the path.
void draw(const WrittenGrid& grid, const Path& path) {
  constexpr size_t longest_side_drawn = 20;
  constexpr size_t margin = 2;
  const bool is_large = std::max(grid.rows, grid.columns) > longest_side_drawn;
  const Window window = is_large ? window_around(path, margin, grid) : whole_of(grid);
  if (is_large) {
    common::print(
        concat("rows ", window.top, "-", window.bottom, ", columns ", window.left, "-", window.right, "\n"));
  }
  common::print(drawing_of(grid, window, path, common::standard_output_takes_colour()));
}

// A drawing alone would read as "the word counts".
void report_words_that_do_not_count(const std::vector<std::string>& words, DictionaryReader& reader,
                                    const WrittenGrid& grid, const Rules& rules) {
  const Dictionary dictionary(reader);
  dictionary.require_letters(grid.letters, rules);
  for (const std::string& word : words) {
    const std::string cause = why_not_counted(common::trimmed(word), dictionary, rules, grid.is_turkish);
    if (!cause.empty()) common::report(concat("note: ", common::excerpt(word), " does not count: ", cause));
  }
}

int show(const common::Arguments& arguments) {
  const Rules rules = rules_from(arguments);
  const std::optional<size_t> top = arguments.size("--top", 1, SIZE_MAX);
  if (top.has_value() != arguments.operands().empty()) {
    throw common::Failure(common::exit_bad_usage, "give either some words or --top; try --help");
  }
  const bool has_dictionary = top || arguments.has("--words");
  if (has_dictionary) refuse_shared_standard_input(arguments);
  const DictionaryOptions options = dictionary_options_from(arguments);
  const GridSource input(arguments);
  std::optional<DictionaryReader> reader;
  if (has_dictionary) reader.emplace(words_path(arguments), options);
  const WrittenGrid written = input.parser(rules, reader ? &*reader : nullptr).parse_only();
  const Grid grid = grid_from(written, rules);

  common::ProgressTimer progress;
  const auto tick = [&progress] {
    if (progress.is_due()) common::show_progress("still searching");
  };
  const std::vector<std::string> words =
      top ? best_words(written, grid, *reader, rules, *top, tick) : arguments.operands();
  if (words.empty()) {
    common::report(concat(input.name(), ": note: no word of the dictionary is in this grid"));
  }
  if (has_dictionary && !top) report_words_that_do_not_count(words, *reader, written, rules);
  Pacer pacer(tick);
  Tracer tracer(grid, pacer);
  int code = common::exit_done;
  const char* gap = "";
  for (const std::string& text : words) {
    const std::string_view spelling = common::trimmed(text);
    Word word;
    if (!grid.alphabet().spell(spelling, word) || !tracer.trace(word)) {
      common::report(concat(input.name(), ": ", common::excerpt(spelling), " cannot be traced in this grid"));
      code = common::exit_bad_input;
      continue;
    }
    if (top || words.size() > 1) {
      const std::string worth =
          top ? ", " + common::counted(points(rules.scoring, word.size()), "point") : "";
      common::print(concat(std::exchange(gap, "\n"), spelling, worth, "\n"));
    }
    draw(written, tracer.path());
  }
  return code;
}

}  // namespace

common::Command show_command() {
  return {.name = "show",
          .operands = {"[WORD]..."},
          .summary = "Draws the grid with each word's path numbered.",
          .options = with_rule_options(
              {common::input_option,
               board_option,
               {"--words", "FILE",
                "say if a word does not count in this dictionary; --top reads it, or words.txt", "-w"},
               {"--top", "N", "draw the dictionary's N best words, in place of given ones"}}),
          .example = "wordgrid show --board 'воро длок гнаш фаьб' --top 3",
          .run = show};
}

}  // namespace wordgrid
