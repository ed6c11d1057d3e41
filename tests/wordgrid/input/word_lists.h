// Dictionaries in every form, and what the reader makes of some bytes.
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

inline std::string utf16_of(std::string_view text) {
  std::string bytes = "\xFF\xFE";
  while (!text.empty()) {
    const char32_t code = common::take_character(text);
    bytes += {static_cast<char>(code), static_cast<char>(code >> 8)};
  }
  return bytes;
}

// In `each`, W stands for the word and N for its number. A tenth of the words may be written
// otherwise: the first tenth, or one in the middle.
struct Writing {
  std::string head;
  std::string each;
  std::string tail = {};
  std::string other = each;
  wordgrid::WordsForm form = wordgrid::WordsForm::guessed;
  size_t other_tenth = 0;

  std::string of(const Lines& words) const {
    std::string text = head;
    for (size_t i = 0; i < words.size(); ++i) {
      for (const char byte : 10 * i / words.size() == other_tenth ? other : each) {
        text += byte == 'W' ? words[i] : byte == 'N' ? common::concat(i + 1) : std::string(1, byte);
      }
    }
    return text + tail;
  }
};

inline const Writing writings[] = {{"", "W\n"},
                                   {"", "W\n", "", "W\tN\n", wordgrid::WordsForm::guessed, 5},
                                   {"", "W\n", "", "\"W\",\n", wordgrid::WordsForm::guessed, 5},
                                   {"", "W\n", "", "W/AB\n", wordgrid::WordsForm::guessed, 9},
                                   {"word\n", "W\n"},
                                   {"", "W\r\n", "", "N марта\nN мая\nW\n"},
                                   {"9 words\n", "W/KL\n", "", "W\n"},
                                   {"", "W N\n"},
                                   {"", "N W\r"},
                                   {"", "W это такое слово\n"},
                                   {"", "N/W м 1a\n"},
                                   {"", "сущ\tW\n"},
                                   {"", "{\"word\": \"W\"}\n"},
                                   {"```\n[", "\"W\",\n", "]\n```"},
                                   {"id,pos,word\n", "N,сущ,W\n"},
                                   {"sep=;\nМой список;\nформа;частота\n", "\"W\";N\n"},
                                   {"", "W\tчто это, значит\n"},
                                   {"", "W,\"а\r\nб в,г\"\r\n"},
                                   {"[", "\"W\",", "]"},
                                   {"{", "\"W\": [N],\n", "}"},
                                   {"{\"о\": \"чём\", \"words\": [", "\"W\", ", "], \"n\": 1}"},
                                   {"[\n", "[\"W\", N],\n", "]"},
                                   {"[", "{\"kind\": \"сущ\", \"word\": \"W\"}, ", "]"},
                                   {"const words = [", "'W', ", "];\n"},
                                   {"", "N/W м 1a\n", "", "W#W\n", wordgrid::WordsForm::first},
                                   {"", "W, ", "", "W\n", wordgrid::WordsForm::all}};

}  // namespace support
