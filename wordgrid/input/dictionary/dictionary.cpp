#include "wordgrid/input/dictionary/dictionary.h"

#include <utility>

#include "common/text/counting.h"

namespace wordgrid {
namespace {

char16_t folded_fully(char16_t code) { return Folding{.accents = true}(code == u'ı' ? u'I' : code); }

size_t bucket_of(std::string_view word, size_t buckets) {
  static const auto folded = [] {
    std::remove_const_t<decltype(common_capitals)> table{};
    std::ranges::generate(table, [code = char16_t{0}]() mutable { return folded_fully(code++); });
    return table;
  }();
  uint64_t hash = 0;
  for (std::string_view rest = word; !rest.empty();) {
    const char32_t code = common::take_character(rest);
    if (code >= folded.size() || folded[code] == 0) {
      hash = 0;
      for (const char16_t letter : letters_in(word)) hash = 33 * hash + folded_fully(letter);
      // A line that is no word can still be looked up by its spelling.
      if (hash == 0) hash = std::hash<std::string_view>()(word);
      break;
    }
    hash = 33 * hash + folded[code];
  }
  return static_cast<size_t>((hash * 0x9E3779B97F4A7C15 >> 32) * buckets >> 32);
}

}  // namespace

Dictionary::Dictionary(DictionaryReader& reader)
    : text_(reader.read_all()), code_page_(reader.code_page()), guessed_encoding_(reader.guessed_encoding()) {
  reader.warn_if_empty();
}

void Dictionary::build_index() const {
  const std::string_view text = text_.text();
  const size_t lines = common::count_line_breaks(text) + 1;
  buckets_.resize(lines / 4 + 1);
  entries_.reserve(lines);
  for_each_spelling(text, [&](std::string_view spelling) {
    entries_.push_back({static_cast<uint32_t>(spelling.data() - text.data()),
                        static_cast<uint32_t>(bucket_of(spelling, buckets_.size()))});
  });
  // Each `next` holds its entry's bucket so far. Linking from the last entry up puts each chain in the list's
  // order.
  for (size_t number = entries_.size(); number > 0; --number) {
    uint32_t& next = entries_[number - 1].next;
    next = std::exchange(buckets_[next], static_cast<uint32_t>(number));
  }
}

template <class Test>
std::string_view Dictionary::first_line_like(std::string_view word, Test test) const {
  prepare();
  for (uint32_t number = buckets_[bucket_of(word, buckets_.size())]; number != 0;) {
    const Entry& entry = entries_[number - 1];
    std::string_view rest = text_.text().substr(entry.start);
    if (const std::string_view line = common::trimmed(common::take_line(rest)); test(line)) return line;
    number = entry.next;
  }
  return {};
}

bool Dictionary::has_spelling(std::string_view spelling) const {
  return !first_line_like(spelling, [spelling](std::string_view line) { return line == spelling; }).empty();
}

std::string_view Dictionary::spelling_of(std::string_view word, Folding folding) const {
  const std::u16string letters = letters_in(word);
  if (letters.empty()) return {};
  return first_line_like(word, [&](std::string_view line) {
    return line == word || std::ranges::equal(letters_in(line), letters, {}, folding, folding);
  });
}

}  // namespace wordgrid
