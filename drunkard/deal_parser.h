// Cuts the input into cards, labels and deals.
#pragma once

#include <optional>
#include <string>

#include "common/text_cursor.h"
#include "drunkard/deal_builder.h"

namespace drunkard {

class DealParser {
 public:
  // See DealBuilder::finish for `fours`.
  DealParser(common::TextReader& reader, bool fours) : cursor_(reader), fours_(fours) {}

  // Empty at the end of the text. Throws a Failure that names the line at fault.
  std::optional<WrittenDeal> parse_next();

 private:
  bool find_word_in_line();
  std::string read_word(uint64_t line);
  bool parse_line(DealBuilder& builder);

  common::TextCursor cursor_;
  bool fours_;
};

}  // namespace drunkard
