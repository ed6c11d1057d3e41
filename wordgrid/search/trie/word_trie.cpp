#include "wordgrid/search/trie/word_trie.h"

#include <algorithm>

namespace wordgrid {
namespace {

constexpr size_t most_nodes = size_t{1} << 25;
constexpr size_t most_codes = size_t{1} << 28;
// Follows each word's codes. Read as a signed byte it is -1, and so sorts before them all.
constexpr char end_of_word = '\xFF';

// Returns false unless the line is a word.
bool read_letters(std::string_view line, std::u16string& letters) {
  letters.clear();
  while (!line.empty()) {
    const char32_t code = common::take_character(line);
    if (capital_of(code) != 0) {
      letters.push_back(static_cast<char16_t>(code));
    } else if (!append_letter(letters, code)) {
      return false;
    }
  }
  return !letters.empty();
}

}  // namespace

WordTrie::WordTrie(std::string_view dictionary, Folding folding, size_t min_length, Pacer& pacer)
    : dictionary_(dictionary), codes_(dictionary, folding) {
  assert(dictionary.size() <= UINT32_MAX);
  std::vector<CodedWord> words;
  std::string codes;
  std::u16string letters;
  for (std::string_view rest = dictionary; !rest.empty();) {
    pacer.spend(8);
    const auto start = static_cast<uint32_t>(dictionary.size() - rest.size());
    if (!read_letters(common::trimmed(common::take_line(rest)), letters)) continue;
    has_all_words_ &= letters.size() <= longest_word;
    if (letters.size() < min_length || letters.size() > longest_word) continue;
    if (codes.size() > most_codes) return;
    words.push_back({start, static_cast<uint32_t>(codes.size()), static_cast<uint8_t>(letters.size())});
    for (const char16_t letter : letters) codes_.append(codes, letter);
    codes += end_of_word;
  }
  nodes_.resize(1);
  line_starts_.resize(1);
  if (grow(root, words, codes.data(), pacer)) return;
  nodes_ = std::vector<Node>();
  line_starts_ = std::vector<uint32_t>();
}

// Builds the trie below a node from the words that begin with its prefix. `codes[word.codes]` is a word's
// code after that prefix. Returns false if there is no room.
bool WordTrie::grow(size_t node, std::span<CodedWord> words, const char* codes, Pacer& pacer) {
  const auto code_of = [codes](const CodedWord& word) { return static_cast<int8_t>(codes[word.codes]); };
  pacer.spend(words.size());
  if (!std::ranges::is_sorted(words, {}, code_of)) {
    std::ranges::stable_sort(words, [&](const CodedWord& one, const CodedWord& other) {
      pacer.spend(1);
      return code_of(one) < code_of(other);
    });
  }
  if (!words.empty() && code_of(words[0]) < 0) {
    nodes_[node].word_length = words[0].length & longest_word;
    line_starts_[node] = words[0].line;
  }
  while (!words.empty() && code_of(words[0]) < 0) words = words.subspan(1);
  if (nodes_.size() + 32 >= most_nodes) return false;

  size_t child = nodes_.size();
  nodes_[node].first_child = child & (most_nodes - 1);
  for (const CodedWord& word : words) nodes_[node].codes |= 1U << code_of(word);
  nodes_.resize(child + common::count_bits(nodes_[node].codes));
  line_starts_.resize(nodes_.size());
  for (size_t alike = 0; !words.empty(); words = words.subspan(alike)) {
    for (alike = 1; alike < words.size() && code_of(words[alike]) == code_of(words[0]);) ++alike;
    if (!grow(child++, words.first(alike), codes + 1, pacer)) return false;
  }
  return true;
}

}  // namespace wordgrid
