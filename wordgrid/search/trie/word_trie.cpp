#include "wordgrid/search/trie/word_trie.h"

#include <utility>

#include "common/text/counting.h"
#include "wordgrid/lanes/lanes.h"

namespace wordgrid {
namespace {

constexpr size_t most_nodes = size_t{1} << 25;
constexpr size_t most_codes = size_t{1} << 28;
// A word's codes are followed by this plus its number of letters.
constexpr uint8_t end_of_word = 128;

}  // namespace

// The words that have not reached their own nodes yet.
struct WordTrie::Words {
  struct Word {
    uint32_t node;
    // Where it starts among the codes.
    uint32_t codes;
    Spelling spelling;
  };

  std::vector<Word> list;
  std::vector<char> codes;
};

WordTrie::WordTrie(std::string_view dictionary, Folding folding, size_t min_length, Pacer& pacer)
    : dictionary_(dictionary), codes_(dictionary, folding) {
  assert(dictionary.size() <= UINT32_MAX);
  Words words = read_words(min_length, pacer);
  if (words.codes.size() > most_codes) return;
  nodes_.reserve(tuning::expected_nodes(words.list.size()));
  spellings_.reserve(nodes_.capacity());
  nodes_.resize(1);
  for (const Words::Word& word : words.list) nodes_[root].codes |= 1U << words.codes[word.codes];
  for (size_t depth = 0, first = root; !words.list.empty(); ++depth) {
    if (!add_children(std::exchange(first, nodes_.size()))) {
      nodes_ = std::vector<Node>();
      spellings_ = std::vector<Spelling>();
      return;
    }
    move_down(words, depth, pacer);
  }
}

WordTrie::Words WordTrie::read_words(size_t min_length, Pacer& pacer) {
  Words words;
  words.list.reserve(common::count_line_breaks(dictionary_) + 1);
  std::vector<char>& codes = words.codes;
  codes.reserve(dictionary_.size() + tuning::codes_at_a_time);
  size_t used = 0;
  std::string unusual;
  for (std::string_view rest = dictionary_; !rest.empty() && used <= most_codes;) {
    pacer.spend(4);
    if (used + TrieCodes::most_for_a_letter * (longest_word + 1) >= codes.size()) {
      codes.resize(used + tuning::codes_at_a_time);
    }
    const std::string_view from_line = rest;
    size_t letters = codes_.take_single_codes(rest, &codes[used], longest_word);
    size_t size = letters;
    std::string_view spelling(from_line.data(), rest.data());
    if (rest.empty() || common::is_line_break(rest[0])) {
      rest.remove_prefix(!rest.empty());
    } else {
      rest = from_line;
      spelling = common::trimmed(common::take_line(rest));
      const std::u16string word = letters_in(spelling);
      letters = word.size();
      has_all_words_ &= letters <= longest_word;
      if (letters > longest_word) continue;
      unusual.clear();
      for (const char16_t letter : word) codes_.append(unusual, letter);
      size = unusual.copy(&codes[used], unusual.size());
    }
    if (letters == 0 || letters < min_length) continue;
    const auto start = static_cast<uint32_t>(spelling.data() - dictionary_.data());
    words.list.push_back(
        {root, static_cast<uint32_t>(used), {start, static_cast<uint32_t>(spelling.size())}});
    codes[used + size] = static_cast<char>(end_of_word + letters);
    used += size + 1;
  }
  codes.resize(used);
  return words;
}

// Makes room for the children of the nodes from `first` on. Returns false if they are too many.
bool WordTrie::add_children(size_t first) {
  const size_t size = with_lanes([&](auto /*lanes*/) IN_LANES {
    size_t next = nodes_.size();
    for (Node& node : std::span(nodes_).subspan(first)) {
      node.first_child = next & (most_nodes - 1);
      next += common::count_bits(node.codes);
    }
    return next;
  });
  if (size >= most_nodes) return false;
  nodes_.resize(size);
  spellings_.resize(size);
  return true;
}

// Moves each word to the child for its next code. There it either ends, or asks for a child in turn.
void WordTrie::move_down(Words& words, size_t depth, Pacer& pacer) {
  Words::Word* kept = words.list.data();
  for (std::span rest(words.list); !rest.empty();) {
    const std::span some = rest.first(std::min<size_t>(rest.size(), tuning::steps_between_ticks));
    rest = rest.subspan(some.size());
    pacer.spend(some.size());
    kept = with_lanes([some, kept, codes = words.codes.data() + depth, nodes = nodes_.data(),
                       spellings = spellings_.data()](auto /*lanes*/) IN_LANES {
      Words::Word* end = kept;
      for (Words::Word word : some) {
        word.node = nodes[word.node].child(1U << codes[word.codes]);
        Node& node = nodes[word.node];
        if (const auto next = static_cast<uint8_t>(codes[word.codes + 1]); next < end_of_word) {
          node.codes |= 1U << next;
          *end++ = word;
        } else if (node.word_length == 0) {
          node.word_length = next & longest_word;
          spellings[word.node] = word.spelling;
        }
      }
      return end;
    });
  }
  words.list.resize(static_cast<size_t>(kept - words.list.data()));
}

}  // namespace wordgrid
