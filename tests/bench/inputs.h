// The folder that the benchmarks work in, and the inputs that they share.
#pragma once

#include <array>
#include <filesystem>

#include "common/cli/options.h"
#include "tests/bench/lopsided.h"
#include "tests/support/text.h"

namespace bench {

inline void enter_work_folder(const std::filesystem::path& build) {
  std::filesystem::create_directories(build / "bench" / "work");
  std::filesystem::current_path(build / "bench" / "work");
}

// As seen from that folder.
inline const std::string solver = "../../bin/wordgrid";
inline const std::string rps = "../../bin/rps";
inline const std::string drunkard = "../../bin/drunkard";

inline std::string text_in(const std::string& path) {
  const common::InputFile file(path);
  return support::read_all(common::text_of(file, nullptr));
}

inline std::string lower_case_crlf(std::string_view text) {
  std::string lower;
  while (!text.empty()) {
    const char32_t code = common::take_character(text);
    lower += code == '\n' ? "\r\n" : common::to_utf8(code + (U'а' - U'А'));
  }
  return lower;
}

inline std::string shuffled(std::string_view text) {
  support::Lines lines = support::lines_of(text);
  common::Random random(1);
  for (uint32_t i = 1; i < lines.size(); ++i) lines[i].swap(lines[random.below(i + 1)]);
  return support::text_of(lines);
}

inline std::string many_boards(LetterSource& source, size_t count, size_t side) {
  std::string text;
  for (size_t row = 1; row <= count * side; ++row) {
    for (size_t column = 0; column < side; ++column) text += source.letter();
    text += row % side == 0 ? "\n---\n" : "\n";
  }
  return text;
}

inline void append_tournament(std::string& text, int rounds, common::Random& random) {
  constexpr std::array<std::string_view, 4> names = {"Allen", "Omer", "David E.", "Мария"};
  text += '[';
  if (rounds == 0) {
    text += common::concat("\"", names[random.below(4)], " ", random.below(2'000'000), "\", \"");
    text += {"RPS"[random.below(3)], '"'};
  } else {
    append_tournament(text, rounds - 1, random);
    append_tournament(text += ", ", rounds - 1, random);
  }
  text += ']';
}

}  // namespace bench
