// `wordgrid generate`: a random grid, perhaps with words planted in it, perhaps changed towards a goal.
#include "common/cli/console.h"
#include "common/os/stop.h"
#include "common/text/numbers.h"
#include "wordgrid/input/dictionary/dictionary.h"
#include "wordgrid/kit/annealing.h"
#include "wordgrid/kit/causes.h"
#include "wordgrid/kit/commands.h"
#include "wordgrid/kit/recipe.h"
#include "wordgrid/options.h"
#include "wordgrid/search/board_solver.h"

namespace wordgrid {
namespace {

using common::concat;

// Planting may take a few seconds for the first board. A later round of improving gives up sooner, since it
// can do without a new board.
constexpr uint64_t planting_steps = 20'000'000;
constexpr uint64_t replanting_steps = 200'000;
// --word-count takes so many steps divided by the cells, which is some seconds at any size. A limit on time
// would let a seed give different boards.
constexpr uint64_t steps_times_cells = 3'000'000;

Shape shape_from(const common::Arguments& arguments, Moves moves) {
  arguments.require("--size");
  const std::string text = arguments.text("--size");
  const auto side = [&text](std::string_view digits) {
    const uint64_t number = common::parse_whole_number(digits).value_or(0);
    if (number > 0 && number <= longest_side) return static_cast<size_t>(number);
    throw common::Failure(common::exit_bad_usage, "--size takes N or ROWSxCOLS, from 1 to ", longest_side,
                          ", not ", common::excerpt(text));
  };
  // The last two are Cyrillic.
  for (const std::string_view times : {"x", "X", "×", "х", "Х"}) {
    const size_t at = text.find(times);
    if (at != std::string::npos) {
      return {side(text.substr(0, at)), side(text.substr(at + times.size())), moves};
    }
  }
  return {side(text), side(text), moves};
}

std::vector<std::u16string> words_to_plant(const common::Arguments& arguments, const Rules& rules) {
  std::vector<std::u16string> words;
  for (const std::string& text : arguments.all("--contains")) {
    const auto refuse = [&text](const auto&... cause) {
      throw common::Failure(common::exit_bad_usage, "--contains: ", common::excerpt(text), cause...);
    };
    std::u16string& word = words.emplace_back(letters_in(common::trimmed(text)));
    if (word.empty()) refuse(" is not a word");
    if (word.size() > longest_planted_word) {
      refuse(" has more than ", longest_planted_word, " letters, the limit");
    }
    // Under --qu, the cell Q serves for both letters.
    for (size_t i = 0; rules.qu && i < word.size(); ++i) {
      if (capital_of(word[i]) != 'Q') continue;
      if (capital_of(word[i + 1]) != 'U') refuse(" has a Q without a U, which --qu rules out");
      word.erase(i + 1, 1);
    }
  }
  return words;
}

// A board that has İ or ı is read as Turkish, and a planted i must then be İ. Returns whether that is so.
bool make_capitals(std::vector<std::u16string>& words, const LetterDraw& draw, const Rules& rules) {
  const auto is_turkish = [](const std::u16string& letters) {
    return letters.find_first_of(u"İı") != Word::npos;
  };
  const bool turkish = rules.turkish || is_turkish(draw.letters()) || std::ranges::any_of(words, is_turkish);
  for (std::u16string& word : words) {
    for (char16_t& letter : word) letter = turkish && letter == 'i' ? u'İ' : capital_of(letter);
  }
  return turkish;
}

Frequencies russian_letters() {
  Frequencies frequencies(u'А');
  frequencies.insert(frequencies.end(), std::begin(russian_frequencies), std::end(russian_frequencies));
  return frequencies;
}

Frequencies read_dictionary(const common::Arguments& arguments, std::optional<Dictionary>& dictionary) {
  DictionaryReader reader(words_path(arguments), dictionary_options_from(arguments));
  Frequencies frequencies = frequencies_in(dictionary.emplace(reader).lines().text());
  if (frequencies.empty()) {
    throw common::Failure(common::exit_bad_input, reader.file()->name(), ": no words in it");
  }
  return frequencies;
}

// What --improve or --word-count asks for.
struct Goal {
  uint64_t Tally::*measure;
  ValueRange range;
  uint64_t steps;

  bool is_word_count() const { return measure == &Tally::words; }
};

std::optional<Goal> goal_from(const common::Arguments& arguments, const Shape& shape) {
  const std::optional<uint64_t> steps = arguments.number("--improve", 0);
  if (!arguments.has("--word-count")) {
    return steps ? std::optional(Goal{&Tally::score, highest_value, *steps}) : std::nullopt;
  }
  if (steps) throw common::Failure(common::exit_bad_usage, "--word-count cannot be used with --improve");
  const std::string text = arguments.text("--word-count");
  const size_t dash = text.find('-');
  const std::optional<uint64_t> least = common::parse_whole_number(text.substr(0, dash));
  const std::optional<uint64_t> most =
      dash == std::string::npos ? least : common::parse_whole_number(text.substr(dash + 1));
  if (!least || !most || *least > *most || *least > highest_value.least) {
    throw common::Failure(common::exit_bad_usage,
                          "--word-count takes a number or a range such as 60-70, not ",
                          common::excerpt(text));
  }
  return Goal{&Tally::words, {*least, *most}, steps_times_cells / shape.area()};
}

Sketch planted_board(const Recipe& recipe, common::Random& random) {
  const std::string size = concat(recipe.shape.rows, "x", recipe.shape.columns);
  for (const std::u16string& word : recipe.words) {
    if (word.size() <= recipe.shape.area()) continue;
    throw common::Failure(common::exit_bad_input, common::excerpt(text_of_letters(word)), " needs ",
                          word.size(), " cells, and a board of ", size, " has ", recipe.shape.area(),
                          "; try a larger --size");
  }
  std::optional<Sketch> board = recipe.make_board(planting_steps, random);
  if (board) return std::move(*board);
  throw common::Failure(common::exit_bad_input, "found no way to plant ",
                        common::counted(recipe.words.size(), "word"), " in ", size,
                        " cells; try a larger --size");
}

// Changes the board step by step towards the goal. A request to stop ends the search early.
Annealing annealed(const Sketch& start, const Goal& goal, const Recipe& recipe, BoardSolver& solver,
                   common::Random& random) {
  common::ProgressTimer progress;
  Annealing annealing(recipe.shape, recipe.draw, goal.range, random);
  const TickSink tick = [&](const SearchStatus& /*status*/) {
    common::throw_if_stopped();
    if (!progress.is_due()) return;
    common::show_progress(concat("step ", annealing.steps_done(), " of ", goal.steps,
                                 goal.is_word_count() ? ", nearest count " : ", best score ",
                                 annealing.best_value().value_or(0)));
  };
  const auto value_of = [&](const std::u16string& letters) {
    tick({});
    return solver.tally(recipe.read(letters), tick).*goal.measure;
  };
  try {
    annealing.run(start, goal.steps, value_of,
                  [&] { return recipe.make_board(replanting_steps, random).value_or(start); });
  } catch (const common::Stopped&) {
    // The best so far is the answer.
  }
  return annealing;
}

// For the board of that number.
void report_outcome(const Annealing& annealing, const Goal& goal, uint64_t number) {
  if (!annealing.best_value() || annealing.is_at_goal()) return;
  if (!goal.is_word_count()) {
    return common::report(concat("board ", number, " scores ", *annealing.best_value()));
  }
  const auto [least, most] = goal.range;
  throw common::Failure(common::exit_bad_input, "found no board with ",
                        least < most ? concat(least, "-") : "", common::counted(most, "word"),
                        "; the nearest had ", *annealing.best_value());
}

int generate(const common::Arguments& arguments) {
  const Rules rules = rules_from(arguments);
  const Shape shape = shape_from(arguments, rules.moves);
  std::vector<std::u16string> words = words_to_plant(arguments, rules);
  const std::optional<Goal> goal = goal_from(arguments, shape);
  const uint64_t count = arguments.number("--count", 1).value_or(1);
  const uint64_t seed = common::seed_from(arguments);

  std::optional<Dictionary> dictionary;
  const bool is_russian = !arguments.has("--words") && !goal;
  const LetterDraw draw(is_russian ? russian_letters() : read_dictionary(arguments, dictionary));
  const bool is_turkish = make_capitals(words, draw, rules);
  if (is_russian && !std::ranges::all_of(words, [](const auto& word) { return is_cyrillic(word[0]); })) {
    common::report("note: the other cells get Russian letters; --words gives those of another language");
  }
  for (const std::string& word : is_russian ? std::vector<std::string>() : arguments.all("--contains")) {
    const std::string cause = why_not_counted(common::trimmed(word), *dictionary, rules, is_turkish);
    if (!cause.empty()) {
      common::report(concat("warning: solving will not give ", common::excerpt(word), ": ", cause));
    }
  }

  std::optional<WordIndex> index;
  std::optional<BoardSolver> solver;
  if (goal) solver.emplace(index.emplace(dictionary->lines(), rules, common::throw_if_stopped));

  const std::string output_path = arguments.text("--output", "-");
  if (!is_russian) common::refuse_to_overwrite(output_path, {words_path(arguments)});
  const common::OutputFile output(output_path);
  const Recipe recipe{shape, rules, draw, std::move(words)};
  common::Random random(seed);
  if (goal && !goal->is_word_count()) common::os::catch_stop_signals();
  common::report_picked_seed(arguments, seed);
  for (uint64_t made = 0; made < count; ++made, common::throw_if_stopped()) {
    Sketch board = planted_board(recipe, random);
    if (goal) {
      const Annealing annealing = annealed(board, *goal, recipe, *solver, random);
      report_outcome(annealing, *goal, made + 1);
      board.letters = annealing.best_letters();
    }
    common::erase_progress();
    output.write((made > 0 ? "---\n" : "") + board_text(board.letters, shape.columns));
  }
  return common::exit_done;
}

}  // namespace

common::Command generate_command() {
  return {
      .name = "generate",
      .summary = "Prints a random grid, which may hold given words, have so many words, or score high.",
      .options = with_rule_options(
          {{"--size", "N|ROWSxCOLS", "the side of a square grid, or the rows and columns of a rectangle"},
           {"--count", "N", "print N boards, with a line of --- between them (default: 1)"},
           {"--output", "FILE", "the output file (default: standard output)", "-o"},
           common::seed_option,
           {"--words", "FILE", "draw letters as often as this dictionary has them (default: as Russian)",
            "-w"},
           {"--contains", "WORD", "make sure that the grid holds this word; may be repeated"},
           {"--improve", "STEPS", "try STEPS changes for a higher score; reads words.txt, or --words"},
           {"--word-count", "N|LEAST-MOST", "make boards with so many words; reads words.txt, or --words"}}),
      .example = "wordgrid generate --size 5x6 --contains слово --seed 7 -o input.txt",
      .run = generate};
}

}  // namespace wordgrid
