// The contest's own files: Russian text in UTF-8 or Windows-1251.
#pragma once

#include "common/os/entry_files.h"
#include "common/text/lines.h"
#include "wordgrid/puzzle/grid.h"

namespace wordgrid {

class ContestText {
 public:
  explicit ContestText(const common::os::EntryFile& file) : file_(file) {}

  // Reads about `wanted` bytes more. Returns false at the end.
  bool read_block(size_t wanted) {
    text_.drop_front(block_size_);
    const size_t kept = text_.size();
    const size_t count =
        text_.append_with(std::max<size_t>(wanted, 1 << 16),
                          [this](char* bytes, size_t most) { return file_.read(bytes, most); });
    if (!is_chosen_) choose_encoding(text_.text().substr(kept));
    if (is_eight_bit_) decode_from(kept);
    if (count == 0 && kept > 0 && text_.text().back() == '\x1a') text_.cut_to(kept - 1);
    block_size_ = count > 0 ? common::whole_lines_size(text_.text()) : text_.size();
    if (text_.size() - block_size_ > (1 << 17)) fail("a line is longer than 64 KiB");
    return text_.size() > 0;
  }

  // Whole lines in UTF-8.
  common::PaddedView block() const { return text_.view().first(block_size_); }

  // A word in the file's own encoding.
  std::string_view encoded(std::string_view word) {
    if (!is_eight_bit_) return word;
    for (encoded_.clear(); !word.empty();) {
      const char32_t code = common::take_character(word);
      encoded_ += static_cast<char>(code == 0x401 ? 0xA8 : code == 0x451 ? 0xB8 : code - 0x350);
    }
    return encoded_;
  }

  [[noreturn]] void fail(const std::string& cause) const {
    common::os::exit_with(1, file_.name() + ": " + cause);
  }

 private:
  void choose_encoding(std::string_view bytes) {
    if (bytes.substr(0, 4096).find('\0') != std::string_view::npos) fail("binary, or UTF-16");
    while (!bytes.empty() && common::is_ascii(bytes[0])) bytes.remove_prefix(1);
    is_chosen_ = !bytes.empty();
    int counts[256] = {};
    int good_minus_bad = 0;
    for (bytes = bytes.substr(0, 4096); !bytes.empty();) {
      ++counts[static_cast<uint8_t>(bytes[0])];
      const char32_t code = common::take_character(bytes);
      if (code >= 128) good_minus_bad += code == common::bad_byte ? -1 : 1;
    }
    is_eight_bit_ = good_minus_bad < 0;
    // The vowels A, I and O are frequent, and KOI8-R and CP866 have them at other bytes.
    const auto vowels = [&](int a, int o) {
      return counts[a] + counts[a + 8] + counts[o] + counts[a + 32] + counts[a + 40] + counts[o + 32];
    };
    if (is_eight_bit_ && std::max(vowels(0xC1, 0xCF), vowels(0x80, 0x8E)) > 2 * vowels(0xC0, 0xCE) + 100) {
      fail("neither UTF-8 nor Windows-1251");
    }
  }

  void decode_from(size_t start) {
    std::string decoded;
    for (const char byte : text_.text().substr(start)) {
      const int value = byte & 255;
      const int code = value >= 0xC0 ? value + 0x350 : value == 0xA8 ? 0x401 : value == 0xB8 ? 0x451 : value;
      if (code >= 128) decoded += static_cast<char>(0xC0 + code / 64);
      decoded += static_cast<char>(code >= 128 ? 128 + code % 64 : code);
    }
    text_.cut_to(start);
    text_.append(decoded);
  }

  const common::os::EntryFile& file_;
  common::PaddedText text_;
  size_t block_size_ = 0;
  bool is_chosen_ = false;
  bool is_eight_bit_ = false;
  std::string encoded_;
};

// N, and then N rows of N letters.
inline Grid read_contest_grid(ContestText text) {
  std::vector<std::string> rows;
  while (rows.size() <= longest_side + 1 && text.read_block(0)) {
    for (std::string_view rest = text.block().text(); !rest.empty();) {
      const std::string_view row = common::trimmed(common::take_line(rest));
      if (!row.empty()) rows.emplace_back(row);
    }
  }
  const size_t side = rows.size() - 1;
  if (side - 1 >= longest_side || rows[0] != std::to_string(side)) {
    text.fail("expected N up to 1000, and N rows");
  }

  Alphabet russian;
  for (char32_t code = U'А'; code <= U'я'; ++code) {
    russian.add(code, static_cast<Letter>((code - U'А') % 32 + 1));
  }
  for (const char32_t code : {U'Ё', U'ё'}) russian.add(code, 33);
  Grid grid(side, side, russian);
  Word letters;
  for (size_t row = 1; row <= side; ++row) {
    if (!russian.spell(rows[row], letters) || letters.size() != side) {
      text.fail("row " + std::to_string(row) + " is not " + rows[0] + " Russian letters");
    }
    for (size_t i = 0; i < side; ++i) grid.put(grid.cell_at(row, i + 1), {&letters[i], 1});
  }
  return grid;
}

}  // namespace wordgrid
