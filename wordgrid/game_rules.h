// The options that say which words count and what they are worth. The solver and the contest kit share them.
#pragma once

#include <algorithm>
#include <vector>

#include "common/program.h"
#include "wordgrid/board_parser.h"

namespace wordgrid {

enum class Scoring { length, square, boggle };

constexpr uint64_t points(Scoring scoring, size_t length) {
  constexpr uint64_t boggle_points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
  if (scoring == Scoring::boggle) return boggle_points[std::min<size_t>(length, 8)];
  return scoring == Scoring::square ? length * length : length;
}

inline constexpr common::Option words_option = {"--words", "FILE", "the dictionary, if not words.txt", "-w"};
inline constexpr common::Option fold_yo_option = {"--fold-yo", "", "read Ё as Е"};
inline constexpr common::Option qu_option = {"--qu", "", "read a cell that is a lone Q as QU"};

inline std::string words_path(const common::Arguments& arguments) {
  return arguments.text("--words", "words.txt");
}

inline std::vector<common::Option> with_rule_options(std::vector<common::Option> options) {
  options.insert(options.end(), {{"--min-length", "N", "the fewest letters in a word (3)"},
                                 fold_yo_option,
                                 qu_option,
                                 {"--score", "length|square|boggle", "what a word is worth (length)"},
                                 common::encoding_option});
  return options;
}

struct GameRules {
  size_t min_length = 3;
  bool fold_yo = false;
  bool qu = false;
  Scoring scoring = Scoring::length;
  const common::CodePage* assumed_code_page = nullptr;

  static GameRules from(const common::Arguments& arguments) {
    return {arguments.number("--min-length", 1, UINT32_MAX).value_or(3), arguments.has("--fold-yo"),
            arguments.has("--qu"), arguments.choice("--score", Scoring::length),
            common::assumed_code_page(arguments)};
  }

  Board read_board(common::InputFile& file) const {
    common::TextReader reader(file, assumed_code_page);
    return parse_board(reader, qu);
  }
};

}  // namespace wordgrid
