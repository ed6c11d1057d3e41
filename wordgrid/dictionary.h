// Reads a word list in blocks of whole lines, within the limits.
#pragma once

#include <memory>
#include <string>

#include "common/text_reader.h"
#include "wordgrid/line_block.h"

namespace wordgrid {

inline constexpr uint64_t largest_dictionary = uint64_t{1} << 30;
inline constexpr size_t longest_line = size_t{64} * 1024;

class Dictionary {
 public:
  // `known_size` lets a file that is too large be refused before it is read.
  Dictionary(common::TextReader& reader, common::Simd simd, uint64_t known_size = 0);

  // Null at the end. The block lasts until the next call.
  const LineBlock* next_block();

  // Call it at the end. Judges by a sample of the lines, since the sieve never looks at most of them.
  void warn_if_unusable() const;

 private:
  void check_size(uint64_t bytes) const;
  void check_line_lengths(std::string_view text) const;
  void index_block(std::string_view text);
  void sample_entries();

  common::TextReader& reader_;
  ByteSearch search_;
  LineBlock block_;
  size_t index_capacity_ = 0;
  std::unique_ptr<uint32_t[]> starts_;
  std::unique_ptr<uint8_t[]> shared_;
  uint64_t lines_before_ = 0;
  bool after_return_ = false;
  uint64_t usable_ = 0;
  uint64_t unusable_ = 0;
  std::string unusable_example_;
};

}  // namespace wordgrid
