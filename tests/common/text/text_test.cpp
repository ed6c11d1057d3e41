#include "common/text/columns.h"
#include "common/text/json.h"
#include "common/text/text_cursor.h"
#include "tests/support/testing.h"

namespace common {
namespace {

using namespace support;

constexpr size_t pieces[] = {1, 2, 3, 7, SIZE_MAX};

std::string utf16(std::u16string_view text, bool big_endian) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += static_cast<char>(big_endian ? unit >> 8 : unit);
    bytes += static_cast<char>(big_endian ? unit : unit >> 8);
  }
  return bytes;
}

TEST(Utf8, EveryCharacterSurvivesARoundTrip) {
  for (char32_t code = 0; code < bad_byte; code += code < 0x11000 ? 1 : 257) {
    const std::string text = to_utf8(code);
    ASSERT_EQ(first_character(text).code, is_surrogate(code) ? replacement_character : code);
    ASSERT_EQ(first_character(text).size, text.size());
  }
}

TEST(Utf8, MalformedSequencesAreBadBytes) {
  for (const char* text :
       {"\x80", "\xC0\x80", "\xD0", "\xD0z", "\xE0\x80\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"}) {
    EXPECT_EQ(first_character(text).code, bad_byte) << printable(text);
  }
}

TEST(Utf8, TrimsEveryBlank) {
  EXPECT_EQ(trimmed("\u00A0\t да нет\u202F "), "да нет");
  EXPECT_EQ(trimmed("Р"), "Р");  // Its last byte is that of a no-break space.
}

TEST(TextReader, EveryUnicodeFormGivesTheSameText) {
  const std::u16string_view wide = u"\uFEFFa Ёж 😀\n\x1a";
  for (const size_t piece : pieces) {
    for (const std::string& bytes :
         Lines{"a Ёж 😀\n", "\uFEFFa Ёж 😀\n\x1a", utf16(wide, true), utf16(wide, false)}) {
      EXPECT_EQ(read_all(reader_of(bytes, piece)), "a Ёж 😀\n") << piece;
    }
    EXPECT_EQ(read_all(reader_of("x\x1a\x1ay", piece)), "x\x1a\x1ay");
    EXPECT_EQ(read_all(reader_of(utf16(u"\uFEFFx\xD800y", true) + "z", piece)), "x\uFFFDy\uFFFD");
  }
}

TEST(TextReader, ReadsTheThreeCodePages) {
  EXPECT_EQ(read_all(reader_of("\xA8\xE6", 1, &windows_1251)), "Ёж");
  EXPECT_EQ(read_all(reader_of("\xB3\xD6", 1, &koi8_r)), "Ёж");
  EXPECT_EQ(read_all(reader_of("\xF0\xA6", 1, &cp866)), "Ёж");
  std::string every_byte;
  for (int byte = 0; byte < 256; ++byte) every_byte += static_cast<char>(byte);
  for (const CodePage& page : {windows_1251, koi8_r, cp866}) {
    EXPECT_EQ(page.encode(page.decode(every_byte)), every_byte);
  }
}

TEST(TextReader, TheMajorityAfterTheFirstHighByteDecides) {
  const std::string ascii(200'000, 'a');
  EXPECT_EQ(read_all(reader_of(ascii + "да\xFF", 1000, &windows_1251)), ascii + "да\xFF");
  EXPECT_EQ(read_all(reader_of(ascii + "д\xFF", 1000, &windows_1251)), ascii + "Рґя");
  EXPECT_EQ(read_all(reader_of("€€\xFF", 1, &windows_1251)), "€€\xFF");
  const std::string late_damage = "д" + ascii + "\xFF\xFF\xFF";
  EXPECT_EQ(read_all(reader_of(late_damage, SIZE_MAX, &windows_1251)), late_damage);
}

TEST(TextCursor, CountsLinesAndCharactersAcrossBlocks) {
  for (const size_t piece : pieces) {
    TextReader reader = reader_of("\uFEFFa\r\n\rб\n€😀!", piece);
    TextCursor cursor(reader);
    std::u32string seen;
    for (; cursor.peek() != '!'; cursor.advance()) seen += cursor.peek();
    EXPECT_EQ(seen, U"a\n\nб\n€😀");
    EXPECT_EQ(concat(cursor.place()), "4:3");
  }
}

TEST(Messages, UsersTextCannotSteerATerminal) {
  EXPECT_EQ(printable("я\x1b[2J\n\xFF\u009B"), "я\\x1B[2J\\x0A\\xFF\\xC2\\x9B");
  EXPECT_EQ(excerpt(repeated("я", 61)), concat("\"", repeated("я", 60), "...\""));
}

TEST(Json, StringsAreSafeInJsonAndRuby) {
  EXPECT_EQ(json_string("a\"\\\n\x1b #{x} #$y #@z #1 Ж/"),
            R"("a\"\\\n\u001b \u0023{x} \u0023$y \u0023@z #1 Ж/")");
  EXPECT_EQ(json_string("\xFF#"), "\"\uFFFD#\"");
}

TEST(Terminal, MeasuresColumnsNotBytes) { EXPECT_EQ(display_width("aЖ日и\u0306"), 5U); }

TEST(Random, MatchesThePublishedSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

}  // namespace
}  // namespace common
