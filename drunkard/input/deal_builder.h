// Decides what the cards and labels of one deal amount to.
#pragma once

#include <span>
#include <vector>

#include "common/text/text_reader.h"
#include "drunkard/card_names.h"
#include "drunkard/input/deal_forms.h"

namespace drunkard {

// Throws a Failure that names the line at fault.
class DealBuilder {
 public:
  // The reader names the file and takes the warnings. The words must outlive the builder.
  DealBuilder(const common::TextReader& reader, const DealWords& words);

  // A known form leaves no doubt about where a card or the deal ends.
  WrittenDeal finish(bool has_known_form, const InputRules& rules);

 private:
  struct Line {
    uint64_t number;
    size_t cards;
  };

  struct Label {
    size_t player;
    uint64_t line;
    size_t cards_before;
    bool is_implied;
  };

  template <class... Parts>
  [[noreturn]] void fail(uint64_t line, const Parts&... parts) const;
  void add_card(const DealWord& word);
  void note_face(const DealWord& word, Faces faces);
  void add_label(const DealWord& word);
  bool take_count();
  void refuse_packed_hands() const;
  bool may_be_several_deals(const InputRules& rules) const;
  size_t split_deck(bool needs_multiple_of_four);
  size_t order_hands();

  const common::TextReader& reader_;
  const DealWords& words_;
  std::vector<Rank> cards_;
  std::vector<Line> lines_;
  std::vector<Label> labels_;
  bool starts_with_number_ = false;
  Faces faces_ = Faces::numbers;
  std::string_view first_face_;
  // How often each card of a real deck has come, by rank and suit.
  std::array<std::array<uint8_t, 4>, ace + 1> suited_{};
};

}  // namespace drunkard
