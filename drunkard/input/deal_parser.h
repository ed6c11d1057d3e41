// Cuts the input into deals, and each deal into cards and labels.
#pragma once

#include <optional>
#include <string>

#include "common/text/text_cursor.h"
#include "drunkard/card_names.h"
#include "drunkard/input/deal_forms.h"

namespace drunkard {

class DealParser {
 public:
  DealParser(common::TextReader& reader, const InputRules& rules)
      : reader_(reader), cursor_(reader), rules_(rules) {}

  // Empty at the end of the text. Throws a Failure that names the line at fault.
  std::optional<WrittenDeal> parse_next();

 private:
  bool read_line();
  void split_line(std::string_view text);
  void add_word(std::string_view text);
  void name_hand(char sign);

  const common::TextReader& reader_;
  common::TextCursor cursor_;
  InputRules rules_;
  uint64_t line_ = 1;
  // The deal's lines without their comments. It never grows past what is reserved, so `words_` stay valid.
  std::string text_;
  DealWords words_;
};

}  // namespace drunkard
