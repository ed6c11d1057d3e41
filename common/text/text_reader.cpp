#include "common/text/text_reader.h"

#include "common/utf8.h"

namespace common {

bool TextReader::refill(size_t used, size_t most) {
  buffer_.drop_front(used);
  const size_t kept = buffer_.size();
  while (buffer_.size() == kept && !exhausted_) {
    // A Ctrl-Z is text only if something follows it.
    if (ctrl_z_withheld_) buffer_.append("\x1a");
    const size_t fresh = buffer_.size();
    read_block(most);
    if (form_ == Form::unread) read_byte_order_mark();
    if (form_ == Form::ascii_so_far) choose_encoding(fresh + ascii_prefix_size(text().substr(fresh)));
    convert(fresh);
    ctrl_z_withheld_ = buffer_.size() > kept && text().back() == '\x1a';
    if (ctrl_z_withheld_) buffer_.cut_to(buffer_.size() - 1);
  }
  return buffer_.size() > kept;
}

void TextReader::read_block(size_t most) {
  const size_t count = buffer_.append_with(most, std::ref(source_));
  bytes_read_ += count;
  exhausted_ = count == 0;
}

void TextReader::read_byte_order_mark() {
  constexpr std::pair<std::string_view, Form> marks[] = {
      {"\xEF\xBB\xBF", Form::utf8}, {"\xFF\xFE", Form::utf16_le}, {"\xFE\xFF", Form::utf16_be}};
  form_ = Form::ascii_so_far;
  for (const auto& [mark, form] : marks) {
    while (!exhausted_ && text().size() < mark.size() && starts_with(mark, text())) read_block();
    if (starts_with(text(), mark)) {
      form_ = form;
      buffer_.drop_front(mark.size());
      return;
    }
  }
}

void TextReader::choose_encoding(size_t first_high_byte) {
  if (first_high_byte == buffer_.size()) return;
  const size_t sample_end = first_high_byte + block_size;
  while (!exhausted_ && buffer_.size() < sample_end) read_block(sample_end - buffer_.size());
  form_ = looks_like_utf8(text().substr(first_high_byte, block_size)) ? Form::utf8 : Form::eight_bit;
  if (form_ == Form::eight_bit && assumed_ == nullptr) {
    if (guess_code_page) assumed_ = guess_code_page(text().substr(first_high_byte, block_size));
    if (assumed_ == nullptr) assumed_ = &windows_1251;
    warn(" note: not UTF-8, so read as ", assumed_->name, " (--encoding chooses another)");
  }
}

// Replaces the raw bytes at the end of the text with their UTF-8.
void TextReader::convert(size_t from) {
  if (form_ == Form::ascii_so_far || form_ == Form::utf8) return;
  unconverted_ += text().substr(from);
  buffer_.cut_to(from);
  if (form_ == Form::eight_bit) {
    buffer_.append(assumed_->decode(unconverted_));
    unconverted_.clear();
    return;
  }
  buffer_.append(take_utf16(unconverted_, form_ == Form::utf16_be));
  // DOS tools add their Ctrl-Z as one byte, even to UTF-16.
  if (exhausted_ && !unconverted_.empty() && unconverted_ != "\x1a") {
    buffer_.append(to_utf8(replacement_character));
  }
}

}  // namespace common
