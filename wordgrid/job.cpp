#include "wordgrid/job.h"

#include "common/cli/console.h"
#include "common/os/process.h"
#include "common/os/stop.h"
#include "wordgrid/input/dictionary.h"
#include "wordgrid/options.h"
#include "wordgrid/output/answer.h"
#include "wordgrid/output/snapshot_schedule.h"
#include "wordgrid/output/word_lines.h"
#include "wordgrid/search/board_solver.h"

namespace wordgrid {
namespace {

using common::concat;
using common::counted;

const common::ChoiceOption<Order> sort_option = {
    "--sort", {{"length", Order::length}, {"alpha", Order::alpha}}, "longest first, or alphabetical"};

// About as many as can be solved in the time that building a trie takes.
constexpr size_t boards_before_trie = 48;

// One run of the main job: it feeds the solver, and writes the words as they come.
class Run {
 public:
  explicit Run(const common::Arguments& arguments)
      : rules_(rules_from(arguments)),
        order_(arguments.choice(sort_option).value_or(Order::as_found)),
        assumed_code_page_(common::assumed_code_page(arguments)),
        is_summary_(arguments.has("--summary")),
        form_{arguments.has("--json"), arguments.has("--points"), arguments.has("--paths"), rules_.scoring} {}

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
      GridParser boards = input.parser(rules_, &reader);
      WrittenGrid first = boards.parse_first();
      grid_seconds_ = stopwatch_.seconds();
      unfinished_ = "the dictionary was not finished";
      if (boards.is_at_end()) {
        // A large grid's text is not kept during the search.
        const Grid grid = grid_from(std::exchange(first, {}), rules_);
        grid_seconds_ = stopwatch_.seconds();
        solve_one(grid, words, reader, answer);
      } else {
        boards.before_reading([&] {
          if (input.file() != nullptr && answer.pending_bytes() > 0 && input.file()->is_stalled())
            publish(answer);
        });
        solve_many(first, boards, reader, answer);
      }
    } catch (const common::Stopped&) {
      finish(answer);
      throw;
    } catch (const common::Failure& failure) {
      // The words found before a fault in the dictionary or a later board are still right.
      if (failure.code() == common::exit_bad_input) finish(answer);
      throw;
    }
    unfinished_ = "the output was not all taken";
    finish(answer);
  }

  // What a run that was stopped has left undone.
  std::string unfinished() const {
    return has_many_boards_ ? concat(counted(boards_done_, "board"), " done") : unfinished_;
  }

  std::string statistics() const {
    const auto span = [](double seconds) { return common::decimal(1000 * seconds, 1) + " ms"; };
    return concat(has_many_boards_ ? counted(boards_done_, "board") + ", " : "",
                  counted(total_.words, "word"), ", score ", total_.score, "; grid ", span(grid_seconds_),
                  ", search ", span(search_seconds_), ", total ", span(stopwatch_.seconds()));
  }

 private:
  // Searches the dictionary while it is being read.
  void solve_one(const Grid& grid, const common::InputFile& words, DictionaryReader& reader, Answer& answer) {
    if (!words.facts().is_regular) answer.stop_holding();
    Solver solver(
        grid, {rules_.min_length, form_.needs_paths() && !is_summary_, common::use_avx2()},
        [&, columns = grid.columns()](const Find& find) { add(find, columns, answer); },
        [&](const SearchStatus& status) { tick(status, answer); });
    while (reader.read_block(solver.bytes_wanted())) {
      form_.code_page = reader.code_page();
      solver.search(reader.block());
      if (words.is_stalled()) publish(answer);
    }
    reader.warn_if_unusable();
    solver.finish();
    if (is_summary_) add_summary(total_, answer);
    if (total_.words == 0) reader.warn_if_foreign_to(grid.alphabet());
  }

  void solve_many(const WrittenGrid& first, GridParser& boards, DictionaryReader& reader, Answer& answer) {
    const Dictionary dictionary(reader);
    const WordIndex index(dictionary.lines(), rules_);
    BoardSolver solver(index, common::use_avx2(), boards_before_trie);
    form_.code_page = dictionary.code_page();
    has_many_boards_ = true;
    answer.stop_holding();
    solve_board(first, solver, answer);
    while (const std::optional<WrittenGrid> board = boards.parse_next()) {
      if (!is_summary_ && !form_.is_json) answer.add_line("---");
      solve_board(*board, solver, answer);
    }
    if (total_.words == 0) reader.warn_if_foreign_to(grid_from(first, rules_).alphabet());
  }

  void solve_board(const WrittenGrid& board, BoardSolver& solver, Answer& answer) {
    const auto on_tick = [&](const SearchStatus& status) { tick(status, answer); };
    if (is_summary_) {
      const Tally tally = solver.tally(board, on_tick);
      total_ = {total_.words + tally.words, total_.score + tally.score};
      add_summary(tally, answer);
    } else {
      const auto on_find = [&](const Find& find) { add(find, board.columns, answer); };
      solver.solve(board, form_.needs_paths(), on_find, on_tick);
      answer.end_board();
    }
    ++boards_done_;
    tick({}, answer);
  }

  void add(const Find& find, size_t columns, Answer& answer) {
    total_.add(rules_.scoring, find.length);
    if (is_summary_) return;
    if (form_.is_word_alone()) return answer.add_word(find.spelling, find.spelling);
    write_line(form_, find, boards_done_ + 1, columns, line_);
    answer.add_word(find.spelling, line_);
  }

  static void add_summary(Tally tally, Answer& answer) {
    answer.add_line(concat(tally.words, " ", tally.score));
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
      common::show_progress(concat(has_many_boards_ ? counted(boards_done_, "board") + " done, " : "",
                                   counted(total_.words, "word"), " found, ", status.undecided,
                                   " undecided"));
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
  bool is_summary_;
  LineForm form_;
  std::string line_;
  std::string unfinished_ = "a pipe did not open";
  bool has_many_boards_ = false;
  uint64_t boards_done_ = 0;
  Tally total_;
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
  if (arguments.has("--summary") && arguments.has("--json")) {
    throw common::Failure(common::exit_bad_usage, "--summary writes no words, and --json a line for each");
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
          .summary =
              "Finds every dictionary word that can be traced in a grid of letters.\n"
              "A line of --- separates boards.",
          .options =
              with_rule_options({common::input_option,
                                 board_option,
                                 words_option,
                                 common::output_option,
                                 sort_option.option(),
                                 {"--points", "", "add each word's points"},
                                 {"--paths", "", "add each word's cells as row,column"},
                                 {"--json", "", "write a JSON object for each word, a line each"},
                                 {"--summary", "", "write WORDS SCORE for each board, in place of its words"},
                                 {"--time-limit", "SECONDS", "stop then, with the words found so far"},
                                 {"--stats", "", "report words, score and times on standard error"}}),
          .example = "wordgrid -i grid.txt -w russian.txt -o - --sort length",
          .run = find_words};
}

}  // namespace wordgrid
