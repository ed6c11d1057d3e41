// A word list held whole, to look spellings up in.
#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

#include "wordgrid/input/dictionary_reader.h"

namespace wordgrid {

class Dictionary {
 public:
  explicit Dictionary(DictionaryReader& reader) {
    for_each_entry(reader, [this](std::string_view entry) {
      text_.append(entry);
      text_.append("\n");
    });
    reader.warn_if_unusable();
    code_page_ = reader.code_page();
    for (std::string_view rest = text_.text(); !rest.empty();) sorted_.push_back(common::take_line(rest));
    if (!std::ranges::is_sorted(sorted_)) std::ranges::sort(sorted_);
  }

  bool contains(std::string_view spelling) const { return std::ranges::binary_search(sorted_, spelling); }
  // The entries, a line each, in their own order.
  common::PaddedView lines() const { return text_.view(); }
  // Null for a Unicode file.
  const common::CodePage* code_page() const { return code_page_; }

 private:
  common::PaddedText text_;
  std::vector<std::string_view> sorted_;
  const common::CodePage* code_page_ = nullptr;
};

}  // namespace wordgrid
