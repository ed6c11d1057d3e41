// `wordgrid generate`: a random grid, perhaps with words planted in it, perhaps improved.
#include "common/cli/console.h"
#include "common/os/stop.h"
#include "common/text/numbers.h"
#include "wordgrid/input/dictionary/dictionary.h"
#include "wordgrid/kit/annealing.h"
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

// A board that has İ or ı is read as Turkish, and a planted i must then be İ.
void make_capitals(std::vector<std::u16string>& words, const LetterDraw& draw, const Rules& rules) {
  const auto is_turkish = [](const std::u16string& letters) {
    return letters.find_first_of(u"İı") != Word::npos;
  };
  const bool turkish = rules.turkish || is_turkish(draw.letters()) || std::ranges::any_of(words, is_turkish);
  for (std::u16string& word : words) {
    for (char16_t& letter : word) letter = turkish && letter == 'i' ? u'İ' : capital_of(letter);
  }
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

// A request to stop ends the search early.
std::u16string improved(const Sketch& start, uint64_t steps, const Recipe& recipe, const WordIndex& index,
                        common::Random& random) {
  BoardSolver solver(index);
  common::ProgressTimer progress;
  Annealing annealing(recipe.shape, recipe.draw, random);
  const auto tick = [&](const SearchStatus& /*status*/) {
    common::throw_if_stopped();
    if (!progress.is_due()) return;
    common::show_progress(
        concat("step ", annealing.steps_done(), " of ", steps, ", best score ", annealing.best_score()));
  };
  const auto score = [&](const std::u16string& letters) {
    tick({});
    return solver.tally(recipe.read(letters), tick).score;
  };
  try {
    annealing.run(start, steps, score,
                  [&] { return recipe.make_board(replanting_steps, random).value_or(start); });
  } catch (const common::Stopped&) {
    // The best so far is the answer.
  }
  return annealing.best_letters();
}

int generate(const common::Arguments& arguments) {
  const Rules rules = rules_from(arguments);
  const Shape shape = shape_from(arguments, rules.moves);
  std::vector<std::u16string> words = words_to_plant(arguments, rules);
  const std::optional<uint64_t> steps = arguments.number("--improve", 0);
  const uint64_t count = arguments.number("--count", 1).value_or(1);
  const uint64_t seed = common::seed_from(arguments);

  std::optional<Dictionary> dictionary;
  const bool is_russian = !arguments.has("--words") && !steps;
  const LetterDraw draw(is_russian ? russian_letters() : read_dictionary(arguments, dictionary));
  make_capitals(words, draw, rules);
  if (is_russian && !std::ranges::all_of(words, [](const auto& word) { return is_cyrillic(word[0]); })) {
    common::report("note: the other cells get Russian letters; --words gives those of another language");
  }

  std::optional<WordIndex> index;
  if (dictionary) index.emplace(dictionary->lines(), rules, common::throw_if_stopped);

  const std::string output_path = arguments.text("--output", "-");
  if (!is_russian) common::refuse_to_overwrite(output_path, {words_path(arguments)});
  const common::OutputFile output(output_path);
  const Recipe recipe{shape, rules, draw, std::move(words)};
  common::Random random(seed);
  if (steps) common::os::catch_stop_signals();
  common::report_picked_seed(arguments, seed);
  for (uint64_t made = 0; made < count; ++made, common::throw_if_stopped()) {
    const std::optional<Sketch> board = recipe.make_board(planting_steps, random);
    if (!board) {
      throw common::Failure(common::exit_bad_input, "found no way to plant ",
                            common::counted(recipe.words.size(), "word"), " in ", shape.rows, "x",
                            shape.columns, " cells; try a larger --size");
    }
    const std::u16string letters = steps ? improved(*board, *steps, recipe, *index, random) : board->letters;
    common::erase_progress();
    output.write((made > 0 ? "---\n" : "") + board_text(letters, shape.columns));
  }
  return common::exit_done;
}

}  // namespace

common::Command generate_command() {
  return {.name = "generate",
          .summary = "Prints a random grid, which may hold given words or score high.",
          .options = with_rule_options(
              {{"--size", "N|ROWSxCOLS", "the side of a square grid, or the rows and columns of a rectangle"},
               {"--count", "N", "print N boards, with a line of --- between them (default: 1)"},
               {"--output", "FILE", "the output file (default: standard output)", "-o"},
               common::seed_option,
               {"--words", "FILE", "draw letters as often as this dictionary has them (default: as Russian)",
                "-w"},
               {"--contains", "WORD", "make sure that the grid holds this word; may be repeated"},
               {"--improve", "STEPS", "try STEPS changes for a higher score; reads words.txt, or --words"}}),
          .example = "wordgrid generate --size 5x6 --contains слово --seed 7 -o input.txt",
          .run = generate};
}

}  // namespace wordgrid
