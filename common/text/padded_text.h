// Text that vector code may read past the end of.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <string_view>

namespace common {

inline constexpr size_t padding = 256;

// Only a PaddedText can make one, so a function that takes one needs no further promise: reading on from any
// of its bytes leads to `padding` zeros before it leaves the buffer.
class PaddedView {
 public:
  std::string_view text() const { return text_; }
  PaddedView first(size_t size) const { return PaddedView(text_.substr(0, size)); }
  PaddedView after(size_t size) const { return PaddedView(text_.substr(size)); }

 private:
  friend class PaddedText;
  explicit PaddedView(std::string_view text) : text_(text) {}

  std::string_view text_;
};

class PaddedText {
 public:
  explicit PaddedText(std::string_view text = "") { append(text); }

  std::string_view text() const { return {bytes_.get() + start_, size_}; }
  PaddedView view() const { return PaddedView(text()); }
  size_t size() const { return size_; }
  char& operator[](size_t index) {
    assert(index < size_);
    return bytes_[start_ + index];
  }

  // Lets `write(place, most)` add bytes at the end. Returns their number, as `write` must.
  template <class Write>
  size_t append_with(size_t most, Write write) {
    make_room(most);
    const size_t count = write(bytes_.get() + start_ + size_, most);
    assert(count <= most);
    end_at(size_ + count);
    return count;
  }

  void append(std::string_view text) {
    append_with(text.size(), [text](char* place, size_t most) { return text.copy(place, most); });
  }

  void cut_to(size_t size) {
    assert(size <= size_);
    end_at(size);
  }

  void drop_front(size_t count) {
    assert(count <= size_);
    const std::string_view rest = text().substr(count);
    // The kernel copies fastest to the start of a cache line, so the kept text ends at one if there is room.
    start_ = std::min(start_ + count, -(reinterpret_cast<uintptr_t>(bytes_.get()) + rest.size()) % 64);
    std::memmove(bytes_.get() + start_, rest.data(), rest.size());
    end_at(rest.size());
  }

  void make_room(size_t extra) {
    const size_t needed = start_ + size_ + extra + padding;
    if (needed <= capacity_) return;
    // A page costs nothing until it is touched, while each move to a larger buffer touches fresh ones.
    // Past some megabytes `realloc` moves pages and copies nothing, so the text is never held twice.
    const size_t capacity = needed + std::max(needed / 4, std::min(3 * needed, size_t{1} << 20));
    char* const larger = static_cast<char*>(std::realloc(bytes_.get(), capacity));
    if (larger == nullptr) throw std::bad_alloc();
    static_cast<void>(bytes_.release());
    bytes_.reset(larger);
    capacity_ = capacity;
  }

 private:
  void end_at(size_t size) {
    size_ = size;
    std::memset(bytes_.get() + start_ + size_, 0, padding);
  }

  struct Free {
    void operator()(char* bytes) const { std::free(bytes); }
  };

  std::unique_ptr<char[], Free> bytes_;
  size_t capacity_ = 0;
  size_t start_ = 0;
  size_t size_ = 0;
};

}  // namespace common
