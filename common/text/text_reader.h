// Turns a stream of bytes into UTF-8, a block at a time. Input that is UTF-8 already is not copied.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include "common/failure.h"
#include "common/text/encoding.h"
#include "common/text/padded_text.h"
#include "common/utf8.h"

namespace common {

// Fills a buffer with at most so many bytes and returns their number; 0 means the end.
using ByteSource = std::function<size_t(char*, size_t)>;

// The text must outlive the source.
inline ByteSource bytes_of(std::string_view text) {
  return [text](char* bytes, size_t most) mutable {
    const size_t count = text.copy(bytes, most);
    text.remove_prefix(count);
    return count;
  };
}

class TextReader {
 public:
  static constexpr size_t block_size = size_t{64} * 1024;

  // `assumed` is the encoding of a file that is not Unicode. If null, that is Windows-1251, with a note.
  TextReader(std::string name, ByteSource source, const CodePage* assumed, Warn warn)
      : name_(std::move(name)), source_(std::move(source)), assumed_(assumed), warn_(std::move(warn)) {}

  // Drops the first `used` bytes of `text()` and adds more behind the rest, from at most so many bytes of
  // the source. Returns false at the end.
  bool refill(size_t used, size_t most = block_size);

  // Has no BOM and no final Ctrl-Z. May hold bad bytes, and may stop inside a character.
  std::string_view text() const { return buffer_.text(); }
  PaddedView padded() const { return buffer_.view(); }
  const std::string& name() const { return name_; }
  uint64_t bytes_read() const { return bytes_read_; }
  // Null unless the file has turned out to be in an 8-bit encoding.
  const CodePage* code_page() const { return form_ == Form::eight_bit ? assumed_ : nullptr; }

  // The message follows the file's name.
  template <class... Parts>
  void warn(const Parts&... parts) const {
    warn_(concat(name_, ":", parts...));
  }

  // Asked for the encoding of a file that is not Unicode, if none is assumed. It is shown the file's text
  // from the first byte that is not ASCII, and may answer null.
  std::function<const CodePage*(std::string_view sample)> guess_code_page;
  // Asked before a read that would only help to tell the encoding. If it says yes, the sample is all that
  // there is.
  std::function<bool(std::string_view sample)> is_sample_enough;

 private:
  enum class Form { unread, ascii_so_far, utf8, utf16_le, utf16_be, eight_bit };

  void read_block(size_t most = block_size);
  bool begins_with(std::string_view mark);
  void read_byte_order_mark();
  void choose_encoding(size_t first_high_byte);
  void convert(size_t from);

  std::string name_;
  ByteSource source_;
  const CodePage* assumed_;
  Warn warn_;
  Form form_ = Form::unread;
  PaddedText buffer_;
  uint64_t bytes_read_ = 0;
  std::string unconverted_;
  bool ctrl_z_withheld_ = false;
  bool exhausted_ = false;
};

}  // namespace common
