#include "wordgrid/job.h"

#include "common/stopwatch.h"
#include "wordgrid/answer.h"
#include "wordgrid/dictionary.h"
#include "wordgrid/game_rules.h"
#include "wordgrid/line_order.h"
#include "wordgrid/solver.h"

namespace wordgrid {
namespace {

using common::concat;
using common::counted;

struct JobSettings {
  GameRules rules;
  Order order;
  bool paths;
  std::optional<double> time_limit;
};

struct TimeIsUp : std::exception {};

// One run of the solver, with its words written as they come and its clock watched.
class SolverRun {
 public:
  SolverRun(const JobSettings& settings, const Grid& grid, common::InputFile& words, Answer& answer,
            const common::Stopwatch& stopwatch)
      : settings_(settings),
        grid_(grid),
        answer_(answer),
        stopwatch_(stopwatch),
        dictionary_(words, settings.rules.assumed_code_page),
        solver_(
            grid, {settings.rules.min_length, settings.paths, common::simd_from_environment()},
            {[this](const Find& find) { add(find); }, [this] { tick(); }, [this] { answer_.publish(); }}) {
    answer_.reserve(std::min<size_t>(128 * grid.area(), 1 << 21));
    words.while_waiting = [this] {
      solver_.catch_up();
      tick();
    };
  }

  void search() {
    bool dictionary_finished = false;
    try {
      while (dictionary_.read_block()) solver_.offer(dictionary_.block());
      solver_.catch_up();
      dictionary_finished = true;
      dictionary_.warn_if_unusable();
      solver_.settle_hard_words();
    } catch (const TimeIsUp&) {
      common::report(concat("time limit reached, so the answer is partial: ",
                            dictionary_finished ? counted(solver_.undecided(), "word") + " undecided"
                                                : "the dictionary was not finished"));
    } catch (const common::Failure& failure) {
      // The words found before a fault in the dictionary are still right.
      if (failure.code() == common::exit_bad_input) finish();
      throw;
    }
  }

  void finish() {
    if (settings_.order == Order::as_found) return answer_.publish();
    answer_.publish_reordered(sorted_lines(answer_.lines(), settings_.order, dictionary_.code_page()));
  }

  std::string totals() const { return concat(counted(words_, "word"), ", score ", score_); }

 private:
  void add(const Find& find) {
    ++words_;
    score_ += points(settings_.rules.scoring, find.length);
    const common::CodePage* const code_page = dictionary_.code_page();
    if (code_page == nullptr && find.path.empty()) return answer_.add(find.spelling);
    std::string line = code_page != nullptr ? code_page->encode(find.spelling) : std::string(find.spelling);
    for (const Cell cell : find.path) line += concat(" ", grid_.row_of(cell), ",", grid_.column_of(cell));
    answer_.add(line);
  }

  void tick() {
    const double now = stopwatch_.seconds();
    if (settings_.time_limit && now >= *settings_.time_limit) throw TimeIsUp();
    answer_.publish_if_due(now);
    if (progress_.is_due()) {
      common::show_progress(concat(counted(words_, "word"), " found, ", solver_.undecided(), " undecided"));
    }
  }

  const JobSettings& settings_;
  const Grid& grid_;
  Answer& answer_;
  const common::Stopwatch& stopwatch_;
  common::ProgressTimer progress_;
  Dictionary dictionary_;
  Solver solver_;
  uint64_t words_ = 0;
  uint64_t score_ = 0;
};

int find_words(const common::Arguments& arguments) {
  const common::Stopwatch stopwatch;
  const JobSettings settings = {GameRules::from(arguments), arguments.choice("--sort", Order::as_found),
                                arguments.has("--paths"), arguments.seconds("--time-limit")};
  if (common::input_path(arguments) == "-" && words_path(arguments) == "-") {
    throw common::Failure(common::exit_bad_usage,
                          "the grid and the dictionary cannot both be standard input");
  }
  common::InputFile input(common::input_path(arguments));
  common::InputFile words(words_path(arguments));
  const common::OutputFile output(common::output_path(arguments), {&input, &words});
  Answer answer(output, settings.order != Order::as_found);

  const Grid grid(settings.rules.read_board(input), settings.rules.fold_yo);
  const double grid_read = stopwatch.seconds();
  SolverRun run(settings, grid, words, answer, stopwatch);
  run.search();
  const double searched = stopwatch.seconds();
  run.finish();

  if (arguments.has("--stats")) {
    const auto span = [](double seconds) { return common::decimal(1000 * seconds, 1) + " ms"; };
    common::report(concat(run.totals(), "; grid ", span(grid_read), ", search ", span(searched - grid_read),
                          ", total ", span(stopwatch.seconds())));
  }
  return common::exit_done;
}

}  // namespace

common::Command job() {
  return {.name = "wordgrid",
          .summary = "Finds every dictionary word that can be traced in a grid of letters.",
          .options = with_rule_options({common::input_option,
                                        words_option,
                                        common::output_option,
                                        {"--sort", "length|alpha", "longest first, or alphabetical"},
                                        {"--paths", "", "add each word's cells as row,column"},
                                        {"--time-limit", "SECONDS", "stop then, with the words found so far"},
                                        {"--stats", "", "report words, score and times on standard error"}}),
          .example = "wordgrid -i grid.txt -w russian.txt -o - --sort length",
          .run = find_words};
}

}  // namespace wordgrid
