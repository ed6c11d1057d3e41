#include "wordgrid/search/trie/trie_codes.h"

#include <algorithm>
#include <map>
#include <vector>

#include "common/utf8.h"
#include "wordgrid/search/tuning.h"

namespace wordgrid {

TrieCodes::TrieCodes(std::string_view dictionary, Folding folding) : folding_(folding) {
  std::map<char16_t, size_t> counts;
  // The stride is odd. An even one could land on the second byte of every letter.
  for (size_t at = 0; at < dictionary.size(); at += dictionary.size() / tuning::sampled_characters | 1) {
    const char32_t code = common::first_character(dictionary.substr(at)).code;
    if (capital_of(code) != 0) ++counts[folding(static_cast<char16_t>(code))];
  }
  for (const auto& count : counts) capitals_ += count.first;
  std::ranges::stable_sort(capitals_, std::greater(), [&](char16_t capital) { return counts[capital]; });
  capitals_.resize(std::min<size_t>(capitals_.size(), escape));
  for (char32_t character = 0; character < single_codes_.size(); ++character) {
    single_codes_[character] = find_code(character);
  }
}

// A jamo may join the letter before it, so it never has a code of its own.
char TrieCodes::find_code(char32_t character) const {
  if (capital_of(character) == 0 || is_jamo(character)) return escape;
  return static_cast<char>(
      std::min<size_t>(capitals_.find(folding_(static_cast<char16_t>(character))), escape));
}

void TrieCodes::append(std::string& codes, char16_t letter) const {
  codes += single_code(letter);
  if (codes.back() != escape) return;
  for (size_t digit = 0; digit < escaped_digits; ++digit) {
    codes += static_cast<char>(folding_(letter) >> 4 * digit & 15);
  }
}

}  // namespace wordgrid
