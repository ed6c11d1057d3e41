// The lines that wait to be written. A kill can cut a write at any page boundary, so the last few lines
// before one are held back until some of them fill the page exactly.
#pragma once

#include <bitset>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wordgrid {

// The smallest page of any Linux, and as much as a pipe takes in one piece.
inline constexpr size_t page_size = 4096;

// With 20 bytes left, lines of 9, 13 and 11 bytes go out as 9, 11, 13. That nearly always works and spares
// the output a twin, but nothing relies on it.
class PendingLines {
 public:
  // Room that stays untouched costs nothing, while growing would copy the lines to fresh pages.
  PendingLines() { bytes_.reserve(size_t{1} << 17); }

  // Takes the line without its end.
  void add(std::string_view line) {
    const size_t start = std::exchange(size_, size_ + line.size() + 1);
    if (size_ > bytes_.size()) bytes_.resize(size_ + page_size);
    line.copy(&bytes_[start], line.size());
    bytes_[start + line.size()] = '\n';
    if (size_ - ready_ + least_room <= room_) {
      room_ -= size_ - std::exchange(ready_, size_);
    } else {
      hold(line.size() + 1);
    }
  }

  // Holds no line back from now on.
  void stop_holding();

  size_t ready_bytes() const { return ready_; }
  std::string_view ready() const { return {bytes_.data(), ready_}; }
  void drop_ready();

 private:
  // Enough for many ways to fill it.
  static constexpr size_t least_room = 160;
  static constexpr size_t most_held = 64;

  struct Held {
    size_t size;
    // The sizes that some of the lines before this one add up to.
    std::bitset<256> sums_before;
  };

  void hold(size_t size);
  void release();

  std::string bytes_;
  size_t size_ = 0;
  size_t ready_ = 0;
  // What the ready lines leave of their page.
  size_t room_ = page_size;
  bool is_holding_ = true;
  std::vector<Held> held_;
  std::bitset<256> sums_ = 1;
};

}  // namespace wordgrid
