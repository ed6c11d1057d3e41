#include "wordgrid/puzzle/letters.h"

#include <algorithm>

#include "common/utf8.h"
#include "wordgrid/puzzle/unicode_data.h"

namespace wordgrid {
namespace {

using unicode::CaseRun;
using unicode::Composite;

constexpr size_t stride_of(const CaseRun& run) { return run.distance == 1 ? 2 : 1; }

constexpr char16_t capital_in(const CaseRun& run, size_t code) {
  return static_cast<char16_t>(static_cast<int>(code) - run.distance);
}

// Null for a letter that has no parts.
const Composite* parts_of(char16_t letter) {
  const Composite* const found = std::ranges::lower_bound(unicode::composites, letter, {}, &Composite::code);
  return found != std::end(unicode::composites) && found->code == letter ? found : nullptr;
}

bool is_stress(char16_t letter, char32_t mark) {
  constexpr std::u16string_view vowels = u"АЕЁИОУЫЭЮЯЄІЇЪ";
  return (mark == 0x300 || mark == 0x301) && vowels.find(capital_of(letter)) != std::u16string_view::npos;
}

// A Korean syllable's code is worked out from its first consonant, its vowel and its last consonant, if any.
bool join_jamo(char16_t& letter, uint32_t jamo) {
  constexpr uint32_t first_syllable = 0xAC00;
  constexpr uint32_t consonants = 19;
  constexpr uint32_t vowels = 21;
  constexpr uint32_t endings = 28;
  const uint32_t consonant = letter - 0x1100U;
  const uint32_t syllable = letter - first_syllable;
  const uint32_t vowel = jamo - 0x1161;
  const uint32_t ending = jamo - 0x11A7;
  if (consonant < consonants && vowel < vowels) {
    letter = static_cast<char16_t>(first_syllable + (consonant * vowels + vowel) * endings);
    return true;
  }
  const bool is_open = syllable < consonants * vowels * endings && syllable % endings == 0;
  if (!is_open || ending == 0 || ending >= endings) return false;
  letter = static_cast<char16_t>(letter + ending);
  return true;
}

char16_t plain_letter(char16_t capital) {
  // These have no parts, but their alphabets place them as if they had.
  constexpr std::u16string_view kin = u"ҐЄІØŁĐßı";
  constexpr std::u16string_view bases = u"ГЕИOLDSI";
  if (capital <= 'Z' || (capital >= u'А' && capital <= u'Я' && capital != u'Й')) return capital;
  if (const size_t i = kin.find(capital); i != std::u16string_view::npos) return bases[i];
  const Composite* const parts = parts_of(capital);
  return parts == nullptr ? capital : plain_letter(capital_of(parts->base));
}

std::u32string alphabetical_key(std::string_view word) {
  std::u32string key;
  for (const char16_t capital : capitals_of(word)) {
    const char16_t plain = plain_letter(capital);
    key.push_back(uint32_t{plain} << 16 | (plain == capital ? 0U : capital));
  }
  return key;
}

}  // namespace

constexpr std::array<char16_t, 0x530> common_capitals = [] {
  std::array<char16_t, 0x530> capitals{};
  for (const auto [first, last] : unicode::letters) {
    for (char16_t code = first; code <= last && code < capitals.size(); ++code) capitals[code] = code;
  }
  for (const CaseRun& run : unicode::case_runs) {
    for (size_t code = run.first; code <= run.last && code < capitals.size(); code += stride_of(run)) {
      capitals[code] = capital_in(run, code);
    }
  }
  // These are vowels with a stress mark.
  capitals[u'Ѐ'] = capitals[u'ѐ'] = u'Е';
  capitals[u'Ѝ'] = capitals[u'ѝ'] = u'И';
  return capitals;
}();

char16_t rare_capital_of(size_t code) {
  const auto* const range = std::ranges::lower_bound(unicode::letters, code, {}, &unicode::Range::last);
  if (range == std::end(unicode::letters) || code < range->first) return 0;
  const CaseRun* const run = std::ranges::lower_bound(unicode::case_runs, code, {}, &CaseRun::last);
  const bool is_small =
      run != std::end(unicode::case_runs) && code >= run->first && (code - run->first) % stride_of(*run) == 0;
  return is_small ? capital_in(*run, code) : static_cast<char16_t>(code);
}

std::u16string letters_with_capital_from(char16_t lowest, char16_t highest) {
  std::u16string letters;
  for (const CaseRun& run : unicode::case_runs) {
    if (capital_in(run, run.last) < lowest || capital_in(run, run.first) > highest) continue;
    for (size_t code = run.first; code <= run.last; code += stride_of(run)) {
      letters += static_cast<char16_t>(code);
    }
  }
  return letters;
}

bool append_letter(std::u16string& letters, char32_t code) {
  if (is_jamo(code) && !letters.empty() && join_jamo(letters.back(), code)) return true;
  if (capital_of(code) != 0) {
    letters += static_cast<char16_t>(code);
    return true;
  }
  if (letters.empty() || code < 0x300) return false;
  if (is_stress(letters.back(), code)) return true;
  // Some letters have a mark in one case only, such as İ and ᾶ.
  const Composite* joined = nullptr;
  for (const Composite& composite : unicode::composites) {
    if (size_t{composite.mark} != code || capital_of(composite.base) != capital_of(letters.back())) continue;
    joined = &composite;
    if (composite.base == letters.back()) break;
  }
  if (joined != nullptr) letters.back() = joined->code;
  return joined != nullptr;
}

std::u16string letters_in(std::string_view text) {
  std::u16string letters;
  while (!text.empty()) {
    if (!append_letter(letters, common::take_character(text))) return {};
  }
  return letters;
}

std::u16string capitals_of(std::string_view text) {
  std::u16string capitals = letters_in(text);
  for (char16_t& letter : capitals) letter = capital_of(letter);
  return capitals;
}

std::string text_of_letters(std::u16string_view letters) {
  std::string text;
  for (const char16_t letter : letters) common::append_utf8(text, letter);
  return text;
}

bool may_have_marks(std::string_view text) {
  constexpr size_t none = std::string_view::npos;
  return text.find('\xCC') != none || text.find('\xCD') != none || text.find("\xE1\x85") != none ||
         text.find("\xE1\x86") != none || text.find("\xE1\x87") != none || text.find("\u3099") != none ||
         text.find("\u309A") != none;
}

char16_t without_accents(char16_t capital) {
  if (is_cyrillic(capital)) return capital == u'Ё' ? u'Е' : capital;
  const Composite* const parts = parts_of(capital);
  return parts == nullptr || parts->mark >= 0x3099 ? capital : without_accents(capital_of(parts->base));
}

bool comes_before(std::string_view word, std::string_view other) {
  // Nearly always the first letters that differ decide, and the rest need not be read.
  auto at = static_cast<size_t>(std::ranges::mismatch(word, other).in1 - word.begin());
  while (at < word.size() && at > 0 && common::is_continuation(word[at])) --at;
  const auto plain_at = [at](std::string_view text) -> int {
    if (at == text.size()) return -1;
    const char32_t code = common::first_character(text.substr(at)).code;
    return code < common_capitals.size() && capital_of(code) != 0 ? plain_letter(capital_of(code)) : 0;
  };
  const int one = plain_at(word);
  const int another = plain_at(other);
  return one != 0 && another != 0 && one != another ? one < another
                                                    : alphabetical_key(word) < alphabetical_key(other);
}

}  // namespace wordgrid
