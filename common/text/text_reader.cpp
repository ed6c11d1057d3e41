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

bool TextReader::begins_with(std::string_view mark) {
  while (!exhausted_ && text().size() < mark.size() && mark.starts_with(text())) read_block();
  return text().starts_with(mark);
}

void TextReader::read_byte_order_mark() {
  // gzip, xz, zip, zstd, 7z, and then bzip2 at each level.
  bool is_compressed = false;
  for (const char* const mark : {"\x1F\x8B", "\xFD\x37zXZ", "PK\x03\x04", "\x28\xB5\x2F\xFD", "7z\xBC\xAF"}) {
    is_compressed |= begins_with(mark);
  }
  for (int level = 1; level <= 9; ++level) is_compressed |= begins_with(concat("BZh", level, "1AY"));
  if (is_compressed) throw Failure(exit_bad_input, name_, ": the file is compressed; unpack it first");
  if (begins_with("version https://git-lfs")) {
    throw Failure(exit_bad_input, name_,
                  ": the file is only a pointer of Git LFS; fetch its content with git lfs pull");
  }
  constexpr std::pair<std::string_view, Form> marks[] = {
      {"\xEF\xBB\xBF", Form::utf8}, {"\xFF\xFE", Form::utf16_le}, {"\xFE\xFF", Form::utf16_be}};
  form_ = Form::ascii_so_far;
  for (const auto& [mark, form] : marks) {
    if (!begins_with(mark)) continue;
    form_ = form;
    buffer_.drop_front(mark.size());
    return;
  }
}

void TextReader::choose_encoding(size_t first_high_byte) {
  if (first_high_byte == buffer_.size()) return;
  const size_t sample_end = first_high_byte + block_size;
  while (!exhausted_ && buffer_.size() < sample_end) {
    if (is_sample_enough && is_sample_enough(text().substr(first_high_byte))) break;
    read_block(sample_end - buffer_.size());
  }
  std::string_view sample = text().substr(first_high_byte, block_size);
  // A character that the sample's end cuts in two is no evidence.
  while (sample.size() > block_size - 4 && !is_ascii(sample.back())) sample.remove_suffix(1);
  form_ = looks_like_utf8(sample) ? Form::utf8 : Form::eight_bit;
  if (form_ == Form::eight_bit && assumed_ == nullptr) {
    if (guess_code_page) assumed_ = guess_code_page(sample);
    if (assumed_ == nullptr) assumed_ = &windows_1251;
    warn(" note: not UTF-8, so read as ", assumed_->name,
         " (--encoding chooses another Cyrillic one; iconv converts any)");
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
