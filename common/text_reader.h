// Turns a stream of bytes into UTF-8, a block at a time. Input that is UTF-8 already is not copied.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "common/encoding.h"
#include "common/files.h"

namespace common {

// Fills a buffer with at most so many bytes and returns their number; 0 means the end.
using ByteSource = std::function<size_t(char*, size_t)>;

class TextReader {
 public:
  static constexpr size_t block_size = size_t{64} * 1024;
  // This many zero bytes follow `text()`, so that vector code may read past its end.
  static constexpr size_t padding = 128;

  // `assumed` is the encoding of a file that is not Unicode. If null, that is Windows-1251, with a note.
  TextReader(std::string name, ByteSource source, const CodePage* assumed = nullptr);
  TextReader(InputFile& file, const CodePage* assumed);

  // Drops the first `used` bytes of `text()` and adds more behind the rest. Returns false at the end.
  bool refill(size_t used);

  // Has no BOM and no final Ctrl-Z. May hold bad bytes, and may stop inside a character.
  std::string_view text() const { return {buffer_.get() + start_, size_}; }
  const std::string& name() const { return name_; }
  uint64_t bytes_read() const { return bytes_read_; }
  // Null unless the file has turned out to be in an 8-bit encoding.
  const CodePage* code_page() const { return form_ == Form::eight_bit ? assumed_ : nullptr; }

 private:
  enum class Form { unread, ascii_so_far, utf8, utf16_le, utf16_be, eight_bit };

  char* end() { return buffer_.get() + start_ + size_; }
  void make_room(size_t extra);
  void read_block(size_t most = block_size);
  void append(std::string_view text);
  void read_byte_order_mark();
  void choose_encoding(size_t first_high_byte);
  void convert(size_t from);

  std::string name_;
  ByteSource source_;
  const CodePage* assumed_;
  Form form_ = Form::unread;
  std::unique_ptr<char[]> buffer_;
  size_t capacity_ = 0;
  size_t start_ = 0;
  size_t size_ = 0;
  uint64_t bytes_read_ = 0;
  std::string unconverted_;
  bool ctrl_z_withheld_ = false;
  bool exhausted_ = false;
};

}  // namespace common
