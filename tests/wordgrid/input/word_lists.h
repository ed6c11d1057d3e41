// What the dictionary reader makes of some bytes, for its tests and its fuzzer.
#pragma once

#include "tests/support/text.h"
#include "wordgrid/input/dictionary/pattern.h"
#include "wordgrid/input/dictionary/reader.h"
#include "wordgrid/puzzle/letters.h"

namespace support {

struct Outcome {
  // Those that are all letters, in the order in which the search gets them. None after a refusal.
  Lines words;
  std::string notes;
  std::string refusal;

  bool operator==(const Outcome&) const = default;

  // In any order. A refusal may quote another line, but must give the same cause and cures.
  bool has_words_of(const Outcome& other) const {
    const auto cause = [](const std::string& message) { return message.substr(message.rfind('"') + 1); };
    return sorted(words) == sorted(other.words) && cause(refusal) == cause(other.refusal);
  }
};

// One grid takes a dictionary a block at a time, and every other command takes it whole.
enum class Taken { in_blocks, whole };

// The bytes come at most `piece` at a time. The file is called "in".
inline Outcome outcome_of(const std::string& bytes, const wordgrid::DictionaryOptions& options = {},
                          size_t piece = SIZE_MAX, Taken taken = Taken::in_blocks) {
  Outcome outcome;
  const auto keep = [&](std::string_view note) { outcome.notes.append(note) += '\n'; };
  const auto add = [&](std::string_view spelling) {
    if (!wordgrid::capitals_of(spelling).empty()) outcome.words.emplace_back(spelling);
  };
  wordgrid::DictionaryReader reader(reader_of(bytes, piece, options.code_page, keep), bytes.size(), options);
  outcome.refusal = failure_of([&] {
    if (taken == Taken::whole) return wordgrid::for_each_spelling(reader.read_all().text(), add);
    while (reader.read_block()) wordgrid::for_each_spelling(reader.block().text(), add);
  });
  if (!outcome.refusal.empty()) outcome.words.clear();
  return outcome;
}

}  // namespace support
