#include "wordgrid/job.h"

#include "common/cli/console.h"
#include "common/os/process.h"
#include "common/os/stop.h"
#include "wordgrid/input/dictionary/dictionary.h"
#include "wordgrid/lanes/back_end.h"
#include "wordgrid/options.h"
#include "wordgrid/output/recorder.h"
#include "wordgrid/search/board_solver.h"

namespace wordgrid {
namespace {

using common::concat;
using common::counted;

const common::ChoiceOption<Order> sort_option = {"--sort",
                                                 {{"length", Order::length}, {"alpha", Order::alpha}},
                                                 "write the words longest first, or in alphabetical order"};

Arrangement arrangement_from(const common::Arguments& arguments) {
  const std::optional<size_t> top = arguments.size("--top", 1, SIZE_MAX);
  if (top && arguments.has("--summary")) {
    throw common::Failure(common::exit_bad_usage,
                          "--top cannot be used with --summary, which writes no words");
  }
  return {arguments.choice(sort_option).value_or(top ? Order::length : Order::as_found), top};
}

LineForm form_from(const common::Arguments& arguments, const Rules& rules) {
  const bool is_json = arguments.has("--json");
  if (is_json && arguments.has("--summary")) {
    throw common::Failure(common::exit_bad_usage,
                          "--json cannot be used with --summary, which writes no words");
  }
  const LineForm::Kind otherwise = arguments.has("--summary") ? LineForm::summary : LineForm::plain;
  return {is_json ? LineForm::json : otherwise, arguments.has("--points"), arguments.has("--paths"),
          rules.scoring};
}

// One run of the main job: it feeds the solver, and hands the words to a recorder.
class Run {
 public:
  explicit Run(const common::Arguments& arguments)
      : rules_(rules_from(arguments)),
        arrangement_(arrangement_from(arguments)),
        form_(form_from(arguments, rules_)),
        dictionary_options_(dictionary_options_from(arguments)) {}

  void solve(const common::Arguments& arguments) {
    common::os::prefer_large_pages();
    const GridSource input(arguments);
    DictionaryReader reader(words_path(arguments), dictionary_options_);
    common::OutputFile output(arguments.text("--output", arguments.has("--board") ? "-" : "output.txt"),
                              {input.file(), reader.file()});
    Recorder recorder(output, arrangement_, form_, totals_);
    try {
      solve_all(input, reader, recorder);
    } catch (const common::Stopped&) {
      finish(recorder);
      throw;
    } catch (const common::Failure& failure) {
      // The words found before a fault in the dictionary or a later board are still right.
      if (failure.code() == common::exit_bad_input) finish(recorder);
      throw;
    }
    finish(recorder);
  }

  // What a run that was stopped has left undone.
  std::string unfinished() const {
    if (has_many_boards_) return counted(totals_.boards, "board") + " done";
    if (totals_.boards > 0) return "the output was not all taken";
    return totals_.undecided ? counted(*totals_.undecided, "word") + " undecided" : unfinished_;
  }

  std::string statistics() const {
    const auto span = [](double seconds) { return common::decimal(1000 * seconds, 1) + " ms"; };
    return concat(has_many_boards_ ? counted(totals_.boards, "board") + ", " : "",
                  counted(totals_.tally.words, "word"), ", score ", totals_.tally.score, "; grid ",
                  span(grid_seconds_), ", search ", span(search_seconds_), ", total ",
                  span(stopwatch_.seconds()), "; ", name_of(chosen_back_end()));
  }

 private:
  void solve_all(const GridSource& input, DictionaryReader& reader, Recorder& recorder) {
    unfinished_ = "the grid was not finished";
    std::unique_ptr<GridParser> boards(new GridParser(input.parser(rules_, &reader)));
    WrittenGrid first = boards->parse_first();
    unfinished_ = "the dictionary was not finished";
    if (boards->is_at_end()) {
      // The search reuses the memory of the grid's text.
      boards.reset();
      const std::u16string letters = first.letters;
      const Grid grid = grid_from(std::exchange(first, {}), rules_);
      return solve_one(grid, letters, reader, recorder);
    }
    // Whoever feeds a pipe may send the next board only when the last one is answered.
    boards->before_reading([&, is_pipe = input.size() == 0] {
      if (is_pipe && recorder.has_pending()) recorder.publish();
    });
    solve_many(first, *boards, input.size(), reader, recorder);
  }

  // Searches the dictionary while it is being read.
  void solve_one(const Grid& grid, std::u16string_view letters, DictionaryReader& reader,
                 Recorder& recorder) {
    grid_seconds_ = stopwatch_.seconds();
    if (reader.is_pipe()) recorder.stop_holding();
    recorder.begin_board(grid.columns());
    const auto add = [&](const Find& find) {
      // The list shows its encoding only at its first letter outside ASCII.
      recorder.set_code_page(reader.code_page());
      recorder.add(find);
    };
    Solver solver(grid, {rules_.min_length, form_.needs_paths()}, add,
                  [&](const SearchStatus& status) { recorder.tick(status); });
    reader.feed(solver, letters, rules_, [&] { recorder.publish(); });
    solver.finish();
    recorder.end_board();
    if (totals_.tally.words == 0) reader.warn_if_foreign_to(grid.alphabet());
  }

  void solve_many(const WrittenGrid& first, GridParser& boards, uint64_t bytes, DictionaryReader& reader,
                  Recorder& recorder) {
    grid_seconds_ = stopwatch_.seconds();
    const Dictionary dictionary(reader);
    const WordIndex index(dictionary.lines(), rules_, [&] { recorder.tick({}); });
    BoardSolver solver(index);
    has_many_boards_ = true;
    recorder.set_code_page(dictionary.code_page());
    recorder.stop_holding();
    // The trie gives words in another order. So only a summary can use it early and be the same as from a
    // pipe.
    const bool is_long = bytes > tuning::bytes_to_repay_trie(first.rows * first.columns);
    if (form_.kind == LineForm::summary && is_long && TrieSearch::takes(first)) {
      solver.prepare(first.is_turkish);
    }
    const FindSink add = [&](const Find& find) { recorder.add(find); };
    const TickSink tick = [&](const SearchStatus& status) { recorder.tick(status); };
    for (std::optional board = first; board; board = boards.parse_next()) {
      dictionary.require_letters(board->letters, rules_);
      recorder.begin_board(board->columns);
      if (form_.kind == LineForm::summary) {
        recorder.add(solver.tally(*board, tick));
      } else {
        solver.solve(*board, form_.needs_paths(), add, tick);
      }
      recorder.end_board();
      tick({});
    }
    if (totals_.tally.words == 0) reader.warn_if_foreign_to(grid_from(first, rules_).alphabet());
  }

  void finish(Recorder& recorder) {
    search_seconds_ = stopwatch_.seconds() - grid_seconds_;
    recorder.finish();
  }

  common::Stopwatch stopwatch_;
  Rules rules_;
  Arrangement arrangement_;
  LineForm form_;
  DictionaryOptions dictionary_options_;
  std::string unfinished_ = "a pipe did not open";
  bool has_many_boards_ = false;
  Totals totals_;
  double grid_seconds_ = 0;
  double search_seconds_ = 0;
};

int find_words(const common::Arguments& arguments) {
  Run run(arguments);
  const std::optional<double> time_limit = arguments.seconds("--time-limit");
  refuse_shared_standard_input(arguments);
  common::os::catch_stop_signals();
  if (time_limit) common::os::request_stop_after(*time_limit);
  try {
    run.solve(arguments);
  } catch (const common::Stopped&) {
    if (common::os::caught_signal() != 0) throw;
    common::report("time limit reached, so the answer is partial: " + run.unfinished());
  }
  if (arguments.has("--stats")) common::report(run.statistics());
  return common::exit_done;
}

}  // namespace

common::Command job() {
  return {.name = "wordgrid",
          .summary =
              "Finds every dictionary word that can be traced in a grid of letters.\n"
              "In a grid, ? is a blank that stands for any letter, and . is a hole.\n"
              "A line of --- separates boards.",
          .options = with_rule_options(
              {common::input_option,
               board_option,
               words_option,
               common::output_option,
               sort_option.option(),
               {"--top", "N", "write only the N best words of each board"},
               {"--points", "", "add each word's points"},
               {"--paths", "", "add each word's cells, each as row,column"},
               {"--json", "", "write each word as a line of JSON"},
               {"--summary", "", "write only the number of words and the score of each board"},
               {"--time-limit", "SECONDS", "stop after this time, and keep the words found so far"},
               {"--stats", "", "report words, score, times and vector code on standard error"}}),
          .example = "wordgrid -i grid.txt -w russian.txt -o - --sort length",
          .run = find_words};
}

}  // namespace wordgrid
