// A file of Russian words in UTF-8 or Windows-1251. Its bytes are read where they lie, and never converted.
#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "wordgrid/entry/files.h"

namespace wordgrid::entry {

// A letter of either case is a number: 0 to 31 for A to YA, and 32 for YO.
using Letter = unsigned char;
constexpr Letter no_letter = 33;

// A block is whole lines and then these empty ones, so that it can be read sixteen bytes at a time.
constexpr std::string_view block_end = "\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n\n";

// Removes the first line from a block, and returns it without its LF.
inline std::string_view next_line(std::string_view& block) {
  const std::string_view line(block.data(), block.find('\n'));
  block.remove_prefix(line.size() + 1);
  return line;
}

class RussianText {
 public:
  explicit RussianText(const EntryFile& file) : file_(file) {}

  // Empty at the end of the file.
  std::string_view next_block() {
    block_ = cut_line_;
    size_t size = 0;
    while (size == 0 && read_more()) size = block_.rfind('\n') + 1;
    if (block_.empty()) return {};
    if (size == 0 && block_.back() == '\x1a') block_.pop_back();  // Old editors end a file with Ctrl-Z.
    if (size == 0) size = block_.size();
    cut_line_ = block_.substr(size);
    return block_.replace(size, cut_line_.size(), block_end);
  }

  bool is_utf8() const { return is_utf8_; }
  size_t letters_in(size_t bytes) const { return is_utf8_ ? bytes / 2 : bytes; }
  size_t bytes_in(size_t letters) const { return is_utf8_ ? letters * 2 : letters; }

  // `no_letter` for any other character.
  Letter letter_at(std::string_view line, size_t place) const {
    if (!is_utf8_) return letter_of(line[place] & 255, 0xC0, 0xA8, 0xB8);
    const int first = line[2 * place] & 255;
    const int second = line[2 * place + 1] & 255;
    return second / 64 == 2 ? letter_of((first - 0xC0) * 64 + second % 64, 0x410, 0x401, 0x451) : no_letter;
  }

  // Drops spaces, tabs, no-break spaces and byte order marks from both ends.
  std::string_view trimmed(std::string_view line) const {
    const auto is_letter = [&](size_t byte) { return letter_at(line.substr(byte), 0) != no_letter; };
    if (line.size() >= 2 && is_letter(0) && is_letter(line.size() - bytes_in(1))) return line;
    const std::string_view no_break = is_utf8_ ? "\xC2\xA0" : "\xA0";
    const std::string_view blanks[] = {" ",      "\t",           "\f",           "\v",
                                       no_break, "\xE2\x80\x87", "\xE2\x80\xAF", "\xEF\xBB\xBF"};
    for (size_t before = 0; before != line.size();) {
      before = line.size();
      for (const std::string_view blank : blanks) {
        const size_t size = blank.size();
        if (size > 1 && !is_utf8_) break;
        if (line.substr(0, size) == blank) line.remove_prefix(size);
        if (line.size() >= size && line.substr(line.size() - size) == blank) line.remove_suffix(size);
      }
    }
    return line;
  }

  // CP866 has most of its letters where Windows-1251 has signs. KOI8-R has the frequent vowels A, I and O at
  // other bytes. But one odd stem can look so too, so the words must also be misspelt as Windows-1251.
  bool is_koi8_or_cp866() const {
    const auto between = [this](int first, int end) {
      return std::accumulate(counts_.begin() + first, counts_.begin() + end, 0);
    };
    const auto vowels = [this](size_t a, size_t o) {
      return counts_[a] + counts_[a + 8] + counts_[o] + counts_[a + 32] + counts_[a + 40] + counts_[o + 32];
    };
    const bool is_cp866 =
        between(0x80, 0xA0) + between(0xA1, 0xA8) + between(0xA9, 0xB0) > between(0xC0, 0x100) / 4 + 10;
    return !is_utf8_ &&
           (is_cp866 || (2 * vowels(0xC1, 0xCF) > 3 * vowels(0xC0, 0xCE) + 20 && misspellings_ > 5));
  }

  [[noreturn]] void fail(const std::string& cause) const { exit_with(1, file_.name() + ": " + cause); }

 private:
  static constexpr size_t read_size = 1 << 15;
  static constexpr size_t sample_size = 4096;
  static constexpr size_t longest_line = 4 << 20;

  // Both encodings have the 32 capitals in a row, then the small letters, and YO elsewhere.
  static Letter letter_of(int code, int capital_a, int capital_yo, int small_yo) {
    if (code >= capital_a && code < capital_a + 64) return static_cast<Letter>((code - capital_a) % 32);
    return code == capital_yo || code == small_yo ? 32 : no_letter;
  }

  // In Windows-1251: a short I after a consonant, or a hard sign, YERU or soft sign after anything else.
  static bool is_misspelt(int before, int code) {
    const auto is_among = [](int byte, std::string_view letters) {
      return byte >= 0xC0 && letters.find(static_cast<char>(byte & ~32)) != std::string_view::npos;
    };
    const bool is_after_consonant =
        before >= 0xC0 && !is_among(before, "\xC0\xC5\xC8\xCE\xD3\xDB\xDD\xDE\xDF");
    return is_among(code, is_after_consonant ? "\xC9" : "\xDA\xDB\xDC");
  }

  bool append_bytes(size_t most) {
    const size_t kept = block_.size();
    block_.resize(kept + most);
    block_.resize(kept + file_.read(&block_[kept], most));
    return block_.size() > kept;
  }

  bool read_more() {
    const size_t kept = block_.size();
    if (kept > longest_line) fail("a line is longer than 4 MiB");
    if (!append_bytes(read_size)) return false;
    if (!std::exchange(has_begun_, true) && block_.find('\0') < sample_size) fail("binary, or UTF-16");
    if (!is_chosen_) choose_encoding(kept);
    for (size_t i = kept; (i = block_.find('\r', i)) != std::string::npos;) block_[i] = '\n';
    return true;
  }

  // The file is UTF-8 unless stray bytes outnumber whole characters, in 4 KiB from its first non-ASCII byte.
  void choose_encoding(size_t start) {
    while (start < block_.size() && (block_[start] & 128) == 0) ++start;
    if (start == block_.size()) return;
    append_bytes(sample_size);  // The first such byte may be the last that was read.
    const std::string sample = block_.substr(start, sample_size);
    int whole_minus_stray = 0;
    for (size_t i = 0; i < sample.size(); ++i) {
      const auto first = static_cast<unsigned char>(sample[i]);
      ++counts_[first];
      misspellings_ += i > 0 && is_misspelt(sample[i - 1] & 255, first);
      size_t size = 1;
      const size_t wanted = first < 0xE0 ? 2 : first < 0xF0 ? 3 : 4;
      while (size < wanted && (sample[i + size] & 0xC0) == 0x80) ++size;
      const bool is_whole = first >= 0xC2 && first <= 0xF4 && size == wanted;
      if (first >= 128) whole_minus_stray += is_whole ? 1 : -1;
      if (is_whole) i += size - 1;
    }
    is_chosen_ = true;
    is_utf8_ = whole_minus_stray >= 0;
  }

  const EntryFile& file_;
  std::string block_;
  // The start of a line that the last read has cut in two.
  std::string cut_line_;
  bool has_begun_ = false;
  bool is_chosen_ = false;
  bool is_utf8_ = true;
  // How often each byte begins a character of the sample.
  std::array<int, 256> counts_{};
  int misspellings_ = 0;
};

}  // namespace wordgrid::entry
