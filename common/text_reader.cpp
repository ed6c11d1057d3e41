#include "common/text_reader.h"

#include <algorithm>
#include <cstring>

#include "common/utf8.h"

namespace common {
namespace {

constexpr size_t cache_line = 64;

}  // namespace

TextReader::TextReader(std::string name, ByteSource source, const CodePage* assumed)
    : name_(std::move(name)), source_(std::move(source)), assumed_(assumed) {
  make_room(block_size);
  std::memset(end(), 0, padding);
}

TextReader::TextReader(InputFile& file, const CodePage* assumed)
    : TextReader(
          file.name(), [&file](char* bytes, size_t most) { return file.read(bytes, most); }, assumed) {}

bool TextReader::refill(size_t used) {
  size_ -= used;
  // The kernel copies fastest to the start of a cache line, so the kept text ends at one.
  const char* const rest = buffer_.get() + start_ + used;
  start_ = -(reinterpret_cast<uintptr_t>(buffer_.get()) + size_) % cache_line;
  std::memmove(buffer_.get() + start_, rest, size_);
  const size_t kept = size_;
  while (size_ == kept && !exhausted_) {
    // A Ctrl-Z is text only if something follows it.
    if (ctrl_z_withheld_) append("\x1a");
    const size_t fresh = size_;
    read_block();
    if (form_ == Form::unread) read_byte_order_mark();
    if (form_ == Form::ascii_so_far) choose_encoding(fresh + ascii_prefix_size(text().substr(fresh)));
    convert(fresh);
    ctrl_z_withheld_ = size_ > kept && text().back() == '\x1a';
    if (ctrl_z_withheld_) --size_;
  }
  std::memset(end(), 0, padding);
  return size_ > kept;
}

void TextReader::make_room(size_t extra) {
  const size_t needed = start_ + size_ + extra + padding + cache_line;
  if (needed <= capacity_) return;
  capacity_ = needed + needed / 2;
  auto larger = std::make_unique_for_overwrite<char[]>(capacity_);
  std::copy_n(buffer_.get(), start_ + size_, larger.get());
  buffer_ = std::move(larger);
}

void TextReader::read_block(size_t most) {
  make_room(most);
  const size_t count = source_(end(), most);
  size_ += count;
  bytes_read_ += count;
  exhausted_ = count == 0;
}

void TextReader::append(std::string_view text) {
  make_room(text.size());
  size_ += text.copy(end(), text.size());
}

void TextReader::read_byte_order_mark() {
  constexpr std::pair<std::string_view, Form> marks[] = {
      {"\xEF\xBB\xBF", Form::utf8}, {"\xFF\xFE", Form::utf16_le}, {"\xFE\xFF", Form::utf16_be}};
  form_ = Form::ascii_so_far;
  for (const auto& [mark, form] : marks) {
    while (!exhausted_ && size_ < mark.size() && mark.starts_with(text())) read_block();
    if (text().starts_with(mark)) {
      form_ = form;
      start_ += mark.size();
      size_ -= mark.size();
      return;
    }
  }
}

void TextReader::choose_encoding(size_t first_high_byte) {
  if (first_high_byte == size_) return;
  const size_t sample_end = first_high_byte + block_size;
  while (!exhausted_ && size_ < sample_end) read_block(sample_end - size_);
  form_ = looks_like_utf8(text().substr(first_high_byte, block_size)) ? Form::utf8 : Form::eight_bit;
  if (form_ == Form::eight_bit && assumed_ == nullptr) {
    assumed_ = &windows_1251;
    report(concat(name_, ": note: not UTF-8, so read as Windows-1251 (--encoding chooses another)"));
  }
}

// Replaces the raw bytes at the end of the text with their UTF-8.
void TextReader::convert(size_t from) {
  if (form_ == Form::ascii_so_far || form_ == Form::utf8) return;
  unconverted_ += text().substr(from);
  size_ = from;
  if (form_ == Form::eight_bit) {
    append(assumed_->decode(unconverted_));
    unconverted_.clear();
    return;
  }
  append(take_utf16(unconverted_, form_ == Form::utf16_be));
  // DOS tools add their Ctrl-Z as one byte, even to UTF-16.
  if (exhausted_ && !unconverted_.empty() && unconverted_ != "\x1a") append(to_utf8(replacement_character));
}

}  // namespace common
