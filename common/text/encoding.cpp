#include "common/text/encoding.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "common/text/counting.h"
#include "common/utf8.h"

namespace common {

// Windows-1251 leaves 0x98 unassigned; reading it as U+0098 keeps the table reversible.
constexpr CodePage windows_1251 = {"Windows-1251",
                                   u"ЂЃ‚ѓ„…†‡€‰Љ‹ЊЌЋЏ"
                                   u"ђ‘’“”•–—\x98™љ›њќћџ"
                                   u"\u00A0ЎўЈ¤Ґ¦§Ё©Є«¬\u00AD®Ї"
                                   u"°±Ііґµ¶·ё№є»јЅѕї"
                                   u"АБВГДЕЖЗИЙКЛМНОП"
                                   u"РСТУФХЦЧШЩЪЫЬЭЮЯ"
                                   u"абвгдежзийклмноп"
                                   u"рстуфхцчшщъыьэюя"};
constexpr CodePage koi8_r = {"KOI8-R",
                             u"─│┌┐└┘├┤┬┴┼▀▄█▌▐"
                             u"░▒▓⌠■∙√≈≤≥\u00A0⌡°²·÷"
                             u"═║╒ё╓╔╕╖╗╘╙╚╛╜╝╞"
                             u"╟╠╡Ё╢╣╤╥╦╧╨╩╪╫╬©"
                             u"юабцдефгхийклмно"
                             u"пярстужвьызшэщчъ"
                             u"ЮАБЦДЕФГХИЙКЛМНО"
                             u"ПЯРСТУЖВЬЫЗШЭЩЧЪ"};
constexpr CodePage cp866 = {"CP866",
                            u"АБВГДЕЖЗИЙКЛМНОП"
                            u"РСТУФХЦЧШЩЪЫЬЭЮЯ"
                            u"абвгдежзийклмноп"
                            u"░▒▓│┤╡╢╖╕╣║╗╝╜╛┐"
                            u"└┴┬├─┼╞╟╚╔╩╦╠═╬╧"
                            u"╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀"
                            u"рстуфхцчшщъыьэюя"
                            u"ЁёЄєЇїЎў°∙·√№¤■\u00A0"};

// A character takes one to three bytes, unpredictably. Copying three each time saves a mispredicted branch.
std::string CodePage::decode(std::string_view bytes) const {
  struct Sequence {
    std::array<char, 3> bytes;
    unsigned char size;
  };
  std::array<Sequence, 256> sequences{};
  std::string text(3 * bytes.size(), '\0');
  char* end = text.data();
  for (const char byte : bytes) {
    const auto value = static_cast<unsigned char>(byte);
    Sequence& sequence = sequences[value];
    if (sequence.size == 0) {
      const std::string utf8 = to_utf8(value < 128 ? value : upper_half[value - 128]);
      sequence.size = static_cast<unsigned char>(utf8.copy(sequence.bytes.data(), 3));
    }
    std::memcpy(end, sequence.bytes.data(), 3);
    end += sequence.size;
  }
  text.resize(static_cast<size_t>(end - text.data()));
  return text;
}

bool CodePage::can_encode(std::string_view text) const {
  while (!text.empty()) {
    const char32_t code = take_character(text);
    if (code > 0xFFFF ||
        (code >= 128 && upper_half.find(static_cast<char16_t>(code)) == std::u16string_view::npos)) {
      return false;
    }
  }
  return true;
}

std::string CodePage::encode(std::string_view text) const {
  std::string bytes;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const size_t index = code < 128 ? 0 : upper_half.rfind(static_cast<char16_t>(code));
    assert(index != std::u16string_view::npos);
    bytes += static_cast<char>(code < 128 ? code : 128 + index);
  }
  return bytes;
}

std::string take_utf16(std::string& bytes, bool big_endian) {
  const auto unit_at = [&](size_t at) {
    const char32_t first = static_cast<unsigned char>(bytes[at]);
    const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
    return big_endian ? first << 8 | second : second << 8 | first;
  };
  std::string text;
  size_t at = 0;
  for (; at + 2 <= bytes.size(); at += 2) {
    char32_t code = unit_at(at);
    if (is_high_surrogate(code)) {
      if (at + 4 > bytes.size()) break;
      if (is_low_surrogate(unit_at(at + 2))) code = join_surrogates(code, unit_at(at += 2));
    }
    append_utf8(text, code);
  }
  bytes.erase(0, at);
  return text;
}

size_t ascii_prefix_size(std::string_view bytes) {
  if (bytes.empty()) return 0;
  if (is_ascii(bytes[0]) && count_bytes(bytes, [](const char* byte) { return !is_ascii(*byte); }) == 0) {
    return bytes.size();
  }
  return static_cast<size_t>(std::ranges::find_if_not(bytes, is_ascii) - bytes.begin());
}

bool looks_like_utf8(std::string_view bytes) {
  assert(!bytes.empty());
  // Vectorized counts decide on Cyrillic and accented Latin text without decoding it. For Cyrillic they can
  // stop after three quarters of the text, when the two-byte letters already outnumber all the other bytes.
  const auto count_pairs = [](std::string_view text) {
    return count_bytes(text, [](const char* byte) {
      const bool continued = is_continuation(byte[1]);
      return static_cast<unsigned char>(*byte - 0xC2) < 0xE0 - 0xC2 && continued;
    });
  };
  const size_t most = bytes.size() * 3 / 4;
  size_t pairs = count_pairs(bytes.substr(0, most));
  if (3 * pairs > bytes.size()) return true;
  pairs += count_pairs(bytes.substr(most, bytes.size() - 1 - most));
  if (3 * pairs > count_bytes(bytes, [](const char* byte) { return !is_ascii(*byte); })) return true;

  std::ptrdiff_t good_minus_bad = 0;
  while (!bytes.empty()) {
    const char32_t code = take_character(bytes);
    if (code >= 128) good_minus_bad += code == bad_byte ? -1 : 1;
  }
  return good_minus_bad > 0;
}

}  // namespace common
