// Usage: wide BUILD_FOLDER. Times each feature beside its program's plain job, on a small input and a large
// one, so that none is slow unnoticed.
#include <cstdio>
#include <functional>

#include "common/cli/console.h"
#include "tests/bench/inputs.h"
#include "tests/bench/race.h"
#include "wordgrid/judge/process_tree.h"

namespace bench {
namespace {

using common::concat;
using common::decimal;

// A table, which is filled a column at a time.
class Survey {
 public:
  // `measure` adds the same rows for each size. Its first is the plain job.
  static void print(std::string_view heading, void (*measure)(Survey&, size_t), size_t small, size_t large) {
    Survey survey;
    for (const size_t size : {small, large}) {
      survey.next_row_ = 0;
      measure(survey, size);
    }
    common::print(concat("\n", heading, "\n|---|--:|--:|\n", support::text_of(survey.rows_, " |\n")));
  }

  // The command is split at spaces.
  void add(const std::string& name, std::string command) {
    std::ranges::replace(command, ' ', '\n');
    const Command words = support::lines_of(command);
    if (next_row_ == 0) plain_ = words;
    if (next_row_ == rows_.size()) rows_.push_back("| " + name);
    const std::vector<Figures> figures = race({plain_, words}, time_once(words) < 100 ? 11 : 3);
    const double time = figures[1].median_ms;
    rows_[next_row_] += next_row_ == 0 ? concat(" | ", decimal(time, 1), " ms")
                                       : concat(" | ", decimal(time / figures[0].median_ms, 1), "×");
    ++next_row_;
  }

  void add_flags(const std::string& program, std::initializer_list<std::string> flags) {
    for (const std::string& flag : flags) add(concat("`", flag, "`"), concat(program, " ", flag));
  }

  // The command is given `text` as a file.
  void add_file(const std::string& name, const std::string& command, std::string_view text) {
    common::OutputFile("other.txt").write(text);
    add(name, command + " other.txt");
  }

 private:
  Command plain_;
  support::Lines rows_;
  size_t next_row_ = 0;
};

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string result;
  for (size_t at = 0; (at = text.find(from)) != std::string_view::npos;
       text.remove_prefix(at + from.size())) {
    (result += text.substr(0, at)) += to;
  }
  return result += text;
}

void add_dictionaries(Survey& survey, const std::string& words) {
  const auto add = [&survey](const std::string& name, const std::string& text) {
    survey.add_file(name, solver + " -w", text);
  };
  add("Dictionary in lower case, CRLF", lower_case_crlf(words));
  add("Dictionary shuffled", shuffled(words));
  add("Dictionary with leading spaces", replaced(words, "\n", "\n  "));
  add("Dictionary with stress marks", replaced(words, "О", "О\u0301"));
  add("Dictionary with decomposed letters", replaced(words, "Й", "И\u0306"));
  add("Dictionary with counts", replaced(words, "\n", " 12\n"));
  add("Dictionary of hunspell", "1000\n" + replaced(words, "\n", "/AB\n"));
  add("Dictionary in CSV", "id,word\n7," + replaced(words, "\n", "\n7,") + "КОТ\n");
  add("Dictionary in JSON", "[\"" + replaced(words, "\n", "\", \"") + "КОТ\"]");
}

void add_special_cells(Survey& survey, LetterSource& source, size_t side) {
  const auto add = [&](const std::string& name, uint32_t one_in,
                       const std::function<std::string()>& special) {
    survey.add_file(name, solver + " -i", grid_text(side, [&](size_t row, size_t column) {
                      return (row == 2 && column == 2) || source.below(one_in) == 0 ? special()
                                                                                    : source.letter();
                    }));
  };
  add("Holes in a tenth of the cells", 10, [] { return "."; });
  add("Blanks in a hundredth", 100, [] { return "?"; });
  add("Blanks in a tenth", 10, [] { return "?"; });
  add("Tiles in a tenth", 10, [&] { return source.run(2); });
  add("Either/or cells in a tenth", 10, [&] { return source.letter() + "/" + source.letter(); });
}

void measure_one_board(Survey& survey, size_t side) {
  const std::string words = text_in("../../words.txt");
  LetterSource source(words, side + 1);
  common::OutputFile("words.txt").write(words);
  common::OutputFile("input.txt")
      .write(replaced(concat(side, "\n", many_boards(source, 1, side)), "---\n", ""));
  time_once({solver, "-o", "answer.txt"});
  survey.add("The plain job", solver);
  survey.add_flags(solver,
                   {"-o -", "--sort length", "--sort alpha", "--top 10", "--points", "--paths", "--json",
                    "--summary", "--time-limit 60", "--min-length 6", "--score boggle", "--moves sides",
                    "--fold-yo", "--fold-accents", "--turkish", "--qu", "show --top 3"});
  survey.add("`check`", solver + " check input.txt answer.txt words.txt /dev/null");
  survey.add("`check --best`", solver + " check --best input.txt answer.txt words.txt /dev/null");
  survey.add("`judge`, of wordgrid itself",
             concat(solver, " judge --grid input.txt --time-limit 9 ", solver));
  const std::string generate = concat(solver, " generate --seed 1 --size ", side);
  survey.add("`generate`", generate);
  survey.add("`generate --words --contains`", generate + " -w words.txt --contains слово");
  survey.add("`generate --improve 10`", generate + " --improve 10");
  add_dictionaries(survey, words);
  add_special_cells(survey, source, side);
  for (const std::string call : {"find", "score", "random_board", "contains", "trace", "check"}) {
    survey.add(concat("Library: `", call, "`"), concat("../library_call ", call, " input.txt"));
  }
}

void measure_many_boards(Survey& survey, size_t count) {
  const std::string words = text_in("../../english.txt");
  LetterSource source(words, count);
  common::OutputFile("words.txt").write(words);
  common::OutputFile("input.txt").write(many_boards(source, count, 5));
  survey.add("`--summary`", solver + " --summary");
  survey.add("No flag", solver);
  survey.add_flags(solver,
                   {"--sort length", "--sort alpha", "--top 3", "--points", "--paths", "--json", "--qu"});
  for (const size_t side : {10U, 20U}) {
    survey.add_file(concat("`--summary`, as many cells in boards of ", side, "×", side),
                    solver + " --summary -i", many_boards(source, count * 25 / (side * side), side));
  }
}

void measure_rps(Survey& survey, size_t rounds) {
  std::string text;
  common::Random random(rounds);
  append_tournament(text, static_cast<int>(rounds), random);
  common::OutputFile("input.txt").write(text);
  const auto add = [&survey](const std::string& name, const std::string& other) {
    survey.add_file(name, rps + " -i", other);
  };
  survey.add("The plain job", rps);
  survey.add_flags(rps, {"--bracket"});
  survey.add("`generate`", concat(rps, " generate --seed 1 --players ", size_t{1} << rounds));
  add("Single quotes", replaced(text, "\"", "'"));
  add("Typographic quotes", replaced(replaced(text, "[\"", "[«"), "\", ", "», "));
  add("Strategies as symbols", replaced(replaced(text, ", \"", ", :"), "\"]", "]"));
  add("Names with escapes", replaced(text, "Мария", R"(\u041c\u0430\u0440\u0438\u044f)"));
  add("A line for each player, indented", replaced(text, "], ", "],\n        "));
  add("A comment after each player", replaced(text, "], ", "], # next\n"));
}

void measure_drunkard(Survey& survey, size_t games) {
  time_once({drunkard, "deal", "--cards", "36", "--count", concat(games), "--seed", "5"});
  common::OutputFile("input.txt").write(text_in("stdout.txt"));
  const std::string simulate = concat(drunkard, " simulate --cards 36 --seed 5 --threads 1 --games ", games);
  survey.add("`simulate`", simulate);
  survey.add_flags(simulate, {"--json", "--rules mccme", "--rules codingame", "--rules codeforces",
                              "--rules spivey", "--face-down 3", "--upset on", "--max-tricks 100"});
  survey.add("`deal`", concat(drunkard, " deal --cards 36 --seed 5 --count ", games));
  survey.add("The deals from a file", drunkard);
  survey.add("That with `--rules mccme`", drunkard + " --rules mccme");
  survey.add("That with `--rules mccme --as-judge`", drunkard + " --rules mccme --as-judge");
  survey.add("That with `--rules spivey`", drunkard + " --rules spivey");
  survey.add("`endless --cards 36`", drunkard + " endless --cards 36");
  survey.add("`census --cards 12`", drunkard + " census --cards 12 --threads 1");
}

void measure_large_decks(Survey& survey, size_t games) {
  const std::string simulate = concat(drunkard, " simulate --seed 5 --threads 1 --games ", games);
  survey.add("`simulate --cards 1024`, which is 256 ranks", simulate + " --cards 1024");
  survey.add_flags(simulate, {"--cards 1028"});
}

}  // namespace
}  // namespace bench

int main(int argc, char** argv) try {
  if (argc != 2) return common::exit_bad_usage;
  bench::enter_work_folder(argv[1]);
  wordgrid::keep_to_one_core();  // Cores differ in speed.
  bench::Survey::print("| wordgrid, Russian stems | 6×6 | 80×80 |", bench::measure_one_board, 6, 80);
  bench::Survey::print("| wordgrid, English, boards of 5×5 | 32 | 4,000 |", bench::measure_many_boards, 32,
                       4000);
  bench::Survey::print("| rps, players | 2^4 | 2^19 |", bench::measure_rps, 4, 19);
  bench::Survey::print("| drunkard, games of 36 cards | 10 | 30,000 |", bench::measure_drunkard, 10, 30'000);
  bench::Survey::print("| drunkard, games of a large deck | 1 | 100 |", bench::measure_large_decks, 1, 100);
  return 0;
} catch (const std::exception& error) {
  std::fprintf(stderr, "wide: %s\n", error.what());
  return 1;
}
