// What the program knows of Unicode: letters, their case, accents and order.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace wordgrid {

// No letter has this code or a higher one.
inline constexpr char32_t letters_end = 0x10000;

constexpr bool is_cyrillic(char32_t code) {
  return (code >= 0x400 && code < 0x482) || (code >= 0x48A && code < 0x530);
}
constexpr bool is_latin(char32_t letter) { return letter < 0x2B0 || (letter >= 0x1E00 && letter < 0x1F00); }

// Letters whose capitals look alike, in the same order.
inline constexpr std::u16string_view latin_twins = u"ABCEHIKMOPTXYËÏabcehikmoptxyëï";
inline constexpr std::u16string_view cyrillic_twins = u"АВСЕНІКМОРТХУЁЇавсенікмортхуёї";

// A part of a Korean syllable.
constexpr bool is_jamo(char32_t code) { return code >= 0x1100 && code < 0x1200; }

// Latin, Greek and Cyrillic.
extern const std::array<char16_t, 0x530> common_capitals;
char16_t rare_capital_of(size_t code);

// 0 for anything but a letter. A letter without case is its own capital, and so are the Turkish ı and İ.
inline char16_t capital_of(char32_t code) {
  return code < common_capitals.size() ? common_capitals[code] : rare_capital_of(code);
}

// The small letters whose capitals lie in that range, and some others.
std::u16string letters_with_capital_from(char16_t lowest, char16_t highest);

// Appends a letter, or joins a mark or a jamo to the last one; a stress mark on a Cyrillic vowel adds
// nothing. Returns false if `code` is none of these.
bool append_letter(std::u16string& letters, char32_t code);

// Both are empty unless the text is all letters.
std::u16string letters_in(std::string_view text);
std::u16string capitals_of(std::string_view text);
// The reverse of `letters_in`.
std::string text_of_letters(std::u16string_view letters);

// Whether the text may have a mark as a character of its own.
bool may_have_marks(std::string_view text);

// É gives E, and Ё gives Е. Й and the other Cyrillic letters are letters in their own right, and stay.
char16_t without_accents(char16_t capital);

// Which letters count as the same in a puzzle. Gives the capital that stands for a letter, or 0 for anything
// else.
struct Folding {
  bool yo = false;
  bool accents = false;
  bool turkish = false;

  char16_t operator()(char16_t code) const {
    if (turkish && (code == 'i' || code == u'İ')) return u'İ';
    if (turkish && code == u'ı') return 'I';
    const char16_t capital = capital_of(code);
    return accents || (yo && capital == u'Ё') ? without_accents(capital) : capital;
  }
};

// The order of words by capital letter, each accented one right after its plain one: Е, Ё, Ж.
bool comes_before(std::string_view word, std::string_view other);

// Per 10,000 letters, from А to Я, of the stems without Ё in Alexander Lebedev's dictionary (hunspell-ru).
inline constexpr std::array<uint32_t, 32> russian_frequencies = {
    820, 145, 559, 127, 213, 677, 67, 182, 860, 435, 314, 340, 218, 592, 806, 321,
    583, 533, 591, 214, 43,  54,  64, 123, 187, 89,  5,   277, 247, 15,  78,  221};

}  // namespace wordgrid
