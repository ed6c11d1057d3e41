// Which entries of a list give their word. That depends on how many there are of each pattern.
#pragma once

#include <array>

#include "wordgrid/input/dictionary/form.h"
#include "wordgrid/input/dictionary/pattern.h"

namespace wordgrid {

// Tells tags, which are a few values again and again, from the words of a list.
class Variety {
 public:
  void add(std::string_view value) {
    ++count_;
    if (is_great()) return;
    const size_t hash = std::hash<std::string_view>()(value);
    const auto tag = std::ranges::find(tags_, hash, &Tag::hash);
    ++(tag != tags_.end() ? *tag : tags_.emplace_back(Tag{hash, 0})).count;
  }

  size_t count() const { return count_; }
  // Too many different values for tags, however many more may come.
  bool is_great() const { return tags_.size() > most_tags; }
  // Three different values count as tags once they fill 6 lines, and 40 different values once they fill 400.
  bool are_tags() const {
    const size_t lines_for_each = std::max<size_t>(2, tags_.size() / 4);
    return !is_great() && count_ > 0 && count_ >= tags_.size() * lines_for_each;
  }
  bool repeats(std::string_view value) const {
    const auto tag = std::ranges::find(tags_, std::hash<std::string_view>()(value), &Tag::hash);
    const size_t a_twentieth = count_ / 20;
    return !is_great() && tag != tags_.end() && tag->count > 1 + a_twentieth;
  }

 private:
  struct Tag {
    size_t hash;
    size_t count;
  };
  static constexpr size_t most_tags = 64;

  std::vector<Tag> tags_;
  size_t count_ = 0;
};

// What is known of the column that the entries come from.
struct EntrySource {
  size_t column = 0;
  bool is_table = false;
  bool is_literal = false;
  // Whether the header or the user has chosen the column.
  bool is_chosen = false;
  bool is_chosen_by_user = false;
};

class Entries {
 public:
  // They come from a text of this size. So many bare words have gone to the search already.
  Entries(const EntrySource& source, size_t text_size, size_t bare_lines = 0)
      : source_(source), total_(bare_lines), words_(text_size) {
    groups_[group_of(source.column == 0 ? Pattern::bare : Pattern::misplaced, Sign::other)].count =
        bare_lines;
  }

  // `row` is where it is written, for messages.
  void add(const Entry& entry, std::string_view row);

  // Whether the true words may stand in a later column.
  bool may_follow_figures_or_tags() const;
  // Keeps the words in their order. Throws a CurableFault if the entries have two readings, or none.
  // Records have the `keys` as the names of their columns.
  PlainList take_list(const Names& keys = {});

 private:
  // The entries of one pattern and sign.
  struct Group {
    size_t count = 0;
    std::string_view first_row;
  };
  static constexpr size_t signs = std::size(all_signs);
  static constexpr size_t groups = pattern_count * signs;

  static size_t group_of(Pattern pattern, Sign sign) {
    return static_cast<size_t>(pattern) * signs + static_cast<size_t>(sign);
  }
  size_t count(Pattern pattern, Sign sign) const { return groups_[group_of(pattern, sign)].count; }
  size_t count(Pattern pattern) const;
  unsigned facts_about(Pattern pattern, Sign sign) const;
  common::PaddedText words_without(const std::array<bool, groups>& is_left_out);

  EntrySource source_;
  std::array<Group, groups> groups_{};
  size_t total_;
  // By sign.
  std::array<Variety, signs> first_words_;
  std::array<Variety, signs> second_words_;
  WordList words_;
  std::vector<uint8_t> groups_of_words_;
};

}  // namespace wordgrid
