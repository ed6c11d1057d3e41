// Usage: bench BUILD_FOLDER [GRIDS]. Prints the tables of docs/benchmarks.md, or else races on so many
// lopsided grids. Fails if a plain solver disagrees.
#include <array>
#include <cstdio>

#include "common/cli/console.h"
#include "common/cli/options.h"
#include "common/utf8.h"
#include "tests/bench/inputs.h"
#include "tests/bench/lopsided.h"
#include "tests/bench/race.h"
#include "tests/support/text.h"
#include "wordgrid/judge/process_tree.h"
#include "wordgrid/lanes/back_end.h"
#include "wordgrid/wordgrid.h"

namespace bench {
namespace {

using common::concat;
using common::decimal;
using common::print;

std::string peak_mebibytes(Command command) {
  command.insert(command.begin(), "../peak_memory");
  time_once(command);
  return decimal(std::stod(text_in("peak.txt")) / 1024, 1);
}

// Prints a row that goes on from `head`: our time and memory, the plain solver's time, the ratio and the
// checksum.
void compare(const std::string& head, const Command& ours, const Command& plain, size_t rounds) {
  const std::vector<Figures> figures = race({ours, plain}, rounds);
  if (figures[0].checksum != figures[1].checksum) {
    throw common::Failure(common::exit_bad_input, head, ": the answers differ");
  }
  std::array<char, 9> checksum{};
  std::snprintf(checksum.data(), checksum.size(), "%08x", figures[0].checksum);
  print(concat("| ", head, " | ", decimal(figures[0].median_ms, 1), " | ", peak_mebibytes(ours), " | ",
               decimal(figures[1].median_ms, 0), " | ",
               decimal(figures[1].median_ms / figures[0].median_ms, 1), "× | ", checksum.data(), " |"));
}

std::string random_grid(const std::string& words, int side) {
  common::OutputFile("words.txt").write(words);
  time_once({solver, "generate", "--size", concat(side), "--seed", "1", "--words", "words.txt"});
  return text_in("stdout.txt");
}

std::string skewed_grid(const std::string& words) {
  LetterSource source(words, 1);
  return grid_text(100, [&source](size_t, size_t) {
    return source.below(2) == 0 ? common::to_utf8(U'О' + source.below(3)) : source.letter();
  });
}

void print_wordgrid_heading() {
  print(
      "| Dictionary, grid | Time, ms | Memory, MiB | Plain trie's time, ms | Times faster | Checksum "
      "| Words found | Time ÷ only reading the files |\n"
      "|---|--:|--:|--:|--:|---|--:|--:|\n");
}

void print_wordgrid_row(const std::string& name, const std::string& words, const std::string& grid,
                        size_t rounds, const Command& flags = {}) {
  common::OutputFile("words.txt").write(words);
  common::OutputFile("input.txt").write(grid);
  Command ours = {solver};
  Command plain = {"../plain_trie"};
  for (Command* const command : {&ours, &plain}) command->insert(command->end(), flags.begin(), flags.end());
  compare(name, ours, plain, rounds);
  const std::vector<Figures> figures = race({ours, {"../read_floor"}}, 3 * rounds);
  print(
      concat(" ", figures[0].lines, " | ", decimal(figures[0].median_ms / figures[1].median_ms, 1), "× |\n"));
}

void bench_wordgrid() {
  const std::string stems = text_in("../../words.txt");
  const std::string forms = text_in("../../forms.txt");
  const std::string english = text_in("../../english.txt");
  const auto row = [](std::string_view name, const std::string& words, int side, size_t rounds) {
    print_wordgrid_row(concat(name, ", ", side, "×", side), words, random_grid(words, side), rounds);
  };
  print_wordgrid_heading();
  for (const int side : {5, 20, 100}) row("Russian stems", stems, side, 15);
  row("Russian forms", forms, 100, 7);
  row("English", english, 100, 7);
  row("Stems in lower case, CRLF", lower_case_crlf(stems), 100, 7);
  row("Stems shuffled", shuffled(stems), 100, 7);
  row("Russian stems", stems, 1000, 3);

  LetterSource source(stems, 1);
  for (const size_t side : {5U, 100U}) {
    const std::string grid = grid_text(
        side, [&](size_t line, size_t column) { return line == 2 && column == 2 ? "?" : source.letter(); });
    print_wordgrid_row(concat("Stems, ", side, "×", side, ", one blank"), stems, grid, 5);
  }
  print_wordgrid_row(
      "Stems, 100×100, 1% blanks", stems,
      grid_text(100, [&](size_t, size_t) { return source.below(100) == 0 ? "?" : source.letter(); }), 3);
  const std::string skewed = skewed_grid(stems);
  const std::string striped = grid_text(
      100, [](size_t, size_t column) { return common::to_utf8(U'А' + static_cast<char32_t>(column % 32)); });
  for (const auto& [name, words] : {std::pair("Stems", &stems), {"Forms", &forms}}) {
    print_wordgrid_row(concat(name, ", 100×100, half the cells О, П or Р"), *words, skewed, 5);
    print_wordgrid_row(concat(name, ", 100×100, every row the alphabet"), *words, striped, 5);
  }
  const std::string even =
      grid_text(250, [&source](size_t, size_t) { return common::to_utf8('A' + source.below(26)); });
  print_wordgrid_row("English, 250×250, all letters equally often", english, even, 5);
  print_wordgrid_row("The same with `--qu`", english, even, 5, {"--qu"});
}

// Prints a row with each command's time but the first's, as a multiple of that.
void print_ratios(const std::string& head, const std::vector<Command>& commands, size_t rounds) {
  const std::vector<Figures> figures = race(commands, rounds);
  std::string row = concat("| ", head, " |");
  for (const Figures& other : std::span(figures).subspan(1)) {
    if (other.checksum != figures[0].checksum) {
      throw common::Failure(common::exit_bad_input, head, ": the answers differ");
    }
    row += concat(" ", decimal(other.median_ms / figures[0].median_ms, 2), "× |");
  }
  print(row + "\n");
}

// Every back end that this machine has, and the entry.
void bench_back_ends() {
  std::string names;
  std::vector<Command> commands;
  for (const std::string cap : {"", "128", "off"}) {
    const std::string name = concat(" ", wordgrid::name_of(wordgrid::widest_back_end(cap)), " |");
    if (names.ends_with(name)) continue;
    names += name;
    commands.push_back({"SOLVER_SIMD=" + cap, solver});
  }
  print(concat("\n| Dictionary, grid; time over that of", names, " The entry |\n|---|",
               support::repeated("--:|", commands.size()), "\n"));
  commands.push_back({"../../submission/wordgrid-entry"});
  const std::string stems = text_in("../../words.txt");
  for (const int side : {5, 100, 1000}) {
    common::OutputFile("input.txt").write(random_grid(stems, side));
    print_ratios(concat("Russian stems, ", side, "×", side), commands, side < 1000 ? 41 : 3);
  }
  std::string in_contest_form = "100\n" + skewed_grid(stems);
  std::erase(in_contest_form, ' ');
  common::OutputFile("input.txt").write(in_contest_form);
  print_ratios("Stems, 100×100, half the cells О, П or Р", commands, 21);
  common::OutputFile("input.txt").write(random_grid(shuffled(stems), 100));
  print_ratios("Stems shuffled, 100×100", commands, 11);
  common::OutputFile("input.txt").write(random_grid(text_in("../../forms.txt"), 100));
  print_ratios("Russian forms, 100×100", commands, 11);
}

void bench_many_boards() {
  const std::string english = text_in("../../english.txt");
  common::OutputFile("words.txt").write(english);
  LetterSource source(english, 1);
  print(
      "\n| Boards, `--summary` | Time, ms | Memory, MiB | Plain trie's time, ms | Times faster | Checksum "
      "|\n|---|--:|--:|--:|--:|---|\n");
  for (const auto& [thousands, side] : {std::pair(50U, 4U), {5U, 8U}}) {
    common::OutputFile("input.txt").write(many_boards(source, size_t{1000} * thousands, side));
    compare(concat(thousands, ",000 of ", side, "×", side, ", English"), {solver, "--summary"},
            {"../plain_boards"}, 3);
    print("\n");
  }
}

// The time of one call, on boards of 4×4.
void bench_library() {
  const wordgrid::Lexicon lexicons[] = {wordgrid::Lexicon::from_file("../../words.txt"),
                                        wordgrid::Lexicon::from_file("../../forms.txt")};
  const auto print_row = [&lexicons](std::string_view name, size_t calls, const auto& call) {
    print(concat("| ", name, " |"));
    for (const wordgrid::Lexicon& lexicon : lexicons) {
      std::vector<std::string> boards;
      while (calls > 1 && boards.size() < calls) boards.push_back(lexicon.random_board(4, 4, boards.size()));
      const common::Stopwatch stopwatch;
      for (size_t i = 0; i < calls; ++i) call(lexicon, calls > 1 ? boards[i] : "");
      const double seconds = stopwatch.seconds() / static_cast<double>(calls);
      print(calls > 1 ? concat(" ", common::decimal(1e6 * seconds, 1), " µs |")
                      : concat(" ", common::decimal(1e3 * seconds, 0), " ms |"));
    }
    print("\n");
  };
  constexpr size_t many = 20'000;
  print("\n| Call | Russian stems | Russian forms |\n|---|--:|--:|\n");
  print_row("`prepare`", 1, [](const auto& lexicon, const auto& /*board*/) { lexicon.prepare(); });
  print_row("`find`", many, [](const auto& lexicon, const auto& board) { lexicon.find(board); });
  print_row("`score`", many, [](const auto& lexicon, const auto& board) { lexicon.score(board); });
  print_row("`check`", many, [](const auto& lexicon, const auto& board) {
    lexicon.check(board, "кот", {{1, 1}, {1, 2}, {2, 2}});
  });
  print_row("`trace`", many, [](const auto& lexicon, const auto& board) { lexicon.trace(board, "кот"); });
  print_row("`cells`", many, [](const auto& lexicon, const auto& board) { lexicon.cells(board); });
  print_row("`random_board`", many,
            [](const auto& lexicon, const auto& /*board*/) { lexicon.random_board(4, 4, 1); });
  print_row("`contains`", many, [](const auto& lexicon, const auto& /*board*/) { lexicon.contains("кот"); });
}

void hunt(uint64_t grids) {
  const std::array<std::string, 3> names = {"words", "forms", "english"};
  print_wordgrid_heading();
  for (uint64_t seed = 0; seed < grids; ++seed) {
    const std::string& name = names[seed % 3];
    const std::string words = text_in(concat("../../", name, ".txt"));
    const size_t side = std::array<size_t, 4>{100, 30, 100, 200}[seed % 4];
    const LopsidedGrid grid = lopsided_grid(words, side, seed);
    print_wordgrid_row(concat(seed, ": ", name, ", ", side, "×", side, ", ", grid.description), words,
                       grid.text, 1);
  }
}

void bench_rps() {
  std::string text;
  common::Random random(1);
  append_tournament(text, 21, random);
  common::OutputFile("input.txt").write(text);
  print(
      "\n| Tournament | Time, ms | Memory, MiB | Plain solver's time, ms | Times faster | Checksum "
      "|\n|---|--:|--:|--:|--:|---|\n");
  compare(concat("2^21 players, ", text.size() / 1'000'000, " MB"), {rps}, {"../plain_rps"}, 5);
  print("\n");
}

void bench_drunkard() {
  print(
      "\n| Games, one thread | Time, ms | Memory, MiB | Plain engine's time, ms | Times faster | Checksum "
      "|\n|---|--:|--:|--:|--:|---|\n");
  for (const std::string cards : {"36", "52"}) {
    compare("150,000 of " + cards + " cards",
            {drunkard, "simulate", "--cards", cards, "--games", "150000", "--seed", "1", "--threads", "1"},
            {"../plain_drunkard", cards, "150000", "1"}, 5);
    print("\n");
  }
  const double census = time_once({drunkard, "census", "--cards", "16", "--threads", "1"}) / 1000;
  print(concat("\nOn one thread the census of 16 cards takes ", decimal(census, 1), " s.\n"));
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  if (argc != 2 && argc != 3) return common::exit_bad_usage;
  bench::enter_work_folder(argv[1]);
  wordgrid::keep_to_one_core();  // Cores differ in speed.
  if (argc == 3) {
    bench::hunt(std::stoull(argv[2]));
    return 0;
  }
  bench::bench_wordgrid();
  bench::bench_back_ends();
  bench::bench_many_boards();
  bench::bench_library();
  bench::bench_rps();
  bench::bench_drunkard();
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "bench: %s\n", error.what());
  return 1;
}
