// A board's words, kept until they can be put in order.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wordgrid {

// What --sort offers.
enum class Order { as_found, length, alpha };

// What becomes of a finished board's words.
struct Arrangement {
  Order order = Order::as_found;
  // Keeps only so many of the longest. No scoring gives a shorter word more points.
  std::optional<size_t> top = {};
};

class RankedWords {
 public:
  // `line` is what stands for the word, and may be the very text of its spelling.
  void add(std::string_view spelling, size_t length, std::string_view line) {
    const bool is_same = line.data() == spelling.data() && line.size() == spelling.size();
    Entry& entry = entries_.emplace_back();
    entry.start = text_.size();
    entry.length = static_cast<uint32_t>(length);
    entry.spelling_size = static_cast<uint32_t>(spelling.size());
    entry.line_size = is_same ? 0 : static_cast<uint32_t>(line.size());
    text_.append(spelling);
    if (!is_same) text_.append(line);
  }

  void arrange(const Arrangement& arrangement);

  size_t size() const { return entries_.size(); }
  std::string_view line(size_t index) const {
    const Entry& entry = entries_[index];
    if (entry.line_size == 0) return spelling_of(entry);
    return {&text_[entry.start + entry.spelling_size], entry.line_size};
  }

  void clear() {
    entries_.clear();
    text_.clear();
  }

 private:
  struct Entry {
    size_t start;
    uint32_t length;
    uint32_t spelling_size;
    // 0 if the spelling is the line.
    uint32_t line_size;
  };

  std::string_view spelling_of(const Entry& entry) const {
    return {&text_[entry.start], entry.spelling_size};
  }
  void keep_longest(size_t count);
  void sort_alphabetically(Entry* first, Entry* end) const;

  // Each spelling, followed by its line.
  std::string text_;
  std::vector<Entry> entries_;
};

}  // namespace wordgrid
