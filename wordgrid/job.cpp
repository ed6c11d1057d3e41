#include "wordgrid/job.h"

#include "common/cli/console.h"
#include "common/os/process.h"
#include "common/os/stop.h"
#include "wordgrid/input/dictionary_reader.h"
#include "wordgrid/options.h"
#include "wordgrid/output/answer.h"
#include "wordgrid/output/snapshot_schedule.h"
#include "wordgrid/search/solver.h"

namespace wordgrid {
namespace {

using common::concat;
using common::counted;

const common::ChoiceOption<Order> sort_option = {
    "--sort", {{"length", Order::length}, {"alpha", Order::alpha}}, "longest first, or alphabetical"};

// Kept apart, so that adding a plain word stays a handful of instructions.
__attribute__((noinline)) void add_formatted(const Find& find, const Grid& grid,
                                             const common::CodePage* code_page, Answer& answer) {
  std::string line = code_page != nullptr ? code_page->encode(find.spelling) : std::string(find.spelling);
  for (size_t i = 0; find.path != nullptr && i < find.path->size(); ++i) {
    line += concat(" ", row_of(grid, (*find.path)[i]), ",", column_of(grid, (*find.path)[i]));
  }
  answer.add(find.spelling, line);
}

// One run of the main job: it feeds the solver, and writes the words as they come.
class Run {
 public:
  explicit Run(const common::Arguments& arguments)
      : rules_(rules_from(arguments)),
        order_(arguments.choice(sort_option).value_or(Order::as_found)),
        assumed_code_page_(common::assumed_code_page(arguments)),
        with_paths_(arguments.has("--paths")) {}

  void solve(const common::Arguments& arguments) {
    const GridSource input(arguments);
    // A small grid's run touches too little memory to repay a large page.
    if (input.file() != nullptr && input.file()->facts().size > 320) common::os::prefer_large_pages();
    const common::InputFile words(words_path(arguments));
    common::OutputFile output(arguments.text("--output", arguments.has("--board") ? "-" : "output.txt"),
                              {input.file(), &words});
    Answer answer(output, order_);
    try {
      unfinished_ = "the grid was not finished";
      DictionaryReader reader(words, common::text_of(words, assumed_code_page_));
      const Grid grid = grid_from(input.read(rules_, &reader), rules_);
      grid_seconds_ = stopwatch_.seconds();
      search(grid, words, reader, answer);
    } catch (const common::Stopped&) {
      finish(answer);
      throw;
    } catch (const common::Failure& failure) {
      // The words found before a fault in the dictionary are still right.
      if (failure.code() == common::exit_bad_input) finish(answer);
      throw;
    }
    unfinished_ = "the output was not all taken";
    finish(answer);
  }

  // What a run that was stopped has left undone.
  const std::string& unfinished() const { return unfinished_; }

  std::string statistics() const {
    const auto span = [](double seconds) { return common::decimal(1000 * seconds, 1) + " ms"; };
    return concat(counted(words_, "word"), ", score ", score_, "; grid ", span(grid_seconds_), ", search ",
                  span(search_seconds_), ", total ", span(stopwatch_.seconds()));
  }

 private:
  void search(const Grid& grid, const common::InputFile& words, DictionaryReader& reader, Answer& answer) {
    unfinished_ = "the dictionary was not finished";
    if (!words.facts().is_regular) answer.stop_holding();
    const bool avx2 = common::use_avx2();
    Solver solver(
        grid, {rules_.min_length, with_paths_, avx2},
        [&](const Find& find) { add(find, grid, reader.code_page(), answer); },
        [&](const SearchStatus& status) { tick(status, answer); });
    while (reader.read_block(solver.bytes_wanted())) {
      solver.search(reader.block());
      if (words.is_stalled()) publish(answer);
    }
    reader.warn_if_unusable();
    solver.finish();
    if (words_ == 0) reader.warn_if_foreign_to(grid.alphabet());
  }

  void add(const Find& find, const Grid& grid, const common::CodePage* code_page, Answer& answer) {
    ++words_;
    score_ += points(rules_.scoring, find.length);
    if (code_page == nullptr && !with_paths_) return answer.add(find.spelling, find.spelling);
    add_formatted(find, grid, code_page, answer);
  }

  void tick(const SearchStatus& status, Answer& answer) {
    if (status.only_hard_words_left) {
      unfinished_ = counted(status.undecided, "word") + " undecided";
      answer.stop_holding();
    }
    common::throw_if_stopped();
    if (schedule_.is_due(answer.pending_bytes()) ||
        (status.long_search_ahead && answer.pending_bytes() > 0)) {
      publish(answer);
    }
    if (progress_.is_due()) {
      common::show_progress(concat(counted(words_, "word"), " found, ", status.undecided, " undecided"));
    }
  }

  static void publish(Answer& answer) {
    common::erase_progress();
    answer.publish();
  }

  void finish(Answer& answer) {
    search_seconds_ = stopwatch_.seconds() - grid_seconds_;
    common::erase_progress();
    common::os::caught_signal() != 0 ? answer.finish_in_haste() : answer.finish();
  }

  common::Stopwatch stopwatch_;
  SnapshotSchedule schedule_;
  common::ProgressTimer progress_;
  Rules rules_;
  Order order_;
  const common::CodePage* assumed_code_page_;
  bool with_paths_;
  std::string unfinished_ = "a pipe did not open";
  uint64_t words_ = 0;
  uint64_t score_ = 0;
  double grid_seconds_ = 0;
  double search_seconds_ = 0;
};

int find_words(const common::Arguments& arguments) {
  Run run(arguments);
  const std::optional<double> time_limit = arguments.seconds("--time-limit");
  if (common::input_path(arguments) == "-" && words_path(arguments) == "-") {
    throw common::Failure(common::exit_bad_usage,
                          "the grid and the dictionary cannot both be standard input");
  }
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
          .summary = "Finds every dictionary word that can be traced in a grid of letters.",
          .options = with_rule_options({common::input_option,
                                        board_option,
                                        words_option,
                                        common::output_option,
                                        sort_option.option(),
                                        {"--paths", "", "add each word's cells as row,column"},
                                        {"--time-limit", "SECONDS", "stop then, with the words found so far"},
                                        {"--stats", "", "report words, score and times on standard error"}}),
          .example = "wordgrid -i grid.txt -w russian.txt -o - --sort length",
          .run = find_words};
}

}  // namespace wordgrid
