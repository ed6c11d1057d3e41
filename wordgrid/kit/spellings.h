#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "wordgrid/kit/entries.h"

namespace wordgrid {

// A dictionary held whole, to look spellings up in.
class Spellings {
 public:
  Spellings(common::InputFile& file, const common::CodePage* assumed) {
    Dictionary dictionary(file, assumed);
    for_each_entry(dictionary, [this](std::string_view entry) { text_.append(entry) += '\n'; });
    dictionary.warn_if_unusable();
    code_page_ = dictionary.code_page();
    text_.append(common::TextReader::padding, '\0');
    for (std::string_view rest = lines(); !rest.empty(); rest.remove_prefix(sorted_.back().size() + 1)) {
      sorted_.push_back(rest.substr(0, rest.find('\n')));
    }
    if (!std::ranges::is_sorted(sorted_)) std::ranges::sort(sorted_);
  }

  Spellings(const Spellings&) = delete;
  Spellings& operator=(const Spellings&) = delete;

  bool contains(std::string_view spelling) const { return std::ranges::binary_search(sorted_, spelling); }
  // The entries, a line each, in their own order and with TextReader's padding after them.
  std::string_view lines() const { return {text_.data(), text_.size() - common::TextReader::padding}; }
  // Null for a Unicode file.
  const common::CodePage* code_page() const { return code_page_; }

 private:
  std::string text_;
  std::vector<std::string_view> sorted_;
  const common::CodePage* code_page_ = nullptr;
};

}  // namespace wordgrid
