#include "wordgrid/puzzle/letters.h"

#include "common/utf8.h"

namespace wordgrid {
namespace {

// Small letters from `first` to `last` lie `distance` above their capitals. At 1, the two cases alternate.
struct CaseRun {
  char16_t first;
  char16_t last;
  int distance;
};

constexpr CaseRun case_runs[] = {{'a', 'z', 32},     {0xE0, 0xF6, 32},    {0xF8, 0xFE, 32},
                                 {0xFF, 0xFF, -121}, {0x101, 0x12F, 1},   {0x131, 0x131, 232},
                                 {0x133, 0x137, 1},  {0x13A, 0x148, 1},   {0x14B, 0x177, 1},
                                 {0x17A, 0x17E, 1},  {0x1A1, 0x1A5, 1},   {0x1B0, 0x1B0, 1},
                                 {0x1CE, 0x1DC, 1},  {0x1DF, 0x1EF, 1},   {0x1F5, 0x1F5, 1},
                                 {0x1F9, 0x21F, 1},  {0x223, 0x233, 1},   {0x259, 0x259, 202},
                                 {0x430, 0x44F, 32}, {0x450, 0x45F, 80},  {0x461, 0x481, 1},
                                 {0x48B, 0x4BF, 1},  {0x4C2, 0x4CE, 1},   {0x4CF, 0x4CF, 15},
                                 {0x4D1, 0x52F, 1},  {0x1E01, 0x1E95, 1}, {0x1E9E, 0x1E9E, 0x1E9E - 0xDF},
                                 {0x1EA1, 0x1EFF, 1}};

// Unicode's canonical compositions: each capital that takes the mark, followed by the result.
struct Accent {
  char16_t mark;
  std::u16string_view pairs;
};

constexpr Accent accents[] = {
    {0x300, u"AÀEÈIÌOÒUÙÜǛNǸĒḔŌṐWẀÂẦĂẰÊỀÔỒƠỜƯỪYỲЕЀИЍ"},
    {0x301, u"AÁEÉIÍOÓUÚYÝCĆLĹNŃRŔSŚZŹÜǗGǴÅǺÆǼØǾÇḈĒḖÏḮKḰMḾÕṌŌṒPṔŨṸWẂÂẤĂẮÊẾÔỐƠỚƯỨГЃКЌ"},
    {0x302, u"AÂEÊIÎOÔUÛCĈGĜHĤJĴSŜWŴYŶZẐẠẬẸỆỌỘ"},
    {0x303, u"AÃNÑOÕIĨUŨVṼÂẪĂẴEẼÊỄÔỖƠỠƯỮYỸ"},
    {0x304, u"AĀEĒIĪOŌUŪÜǕÄǞȦǠÆǢǪǬÖȪÕȬȮȰYȲGḠḶḸṚṜИӢУӮ"},
    {0x306, u"AĂEĔGĞIĬOŎUŬȨḜẠẶУЎИЙЖӁАӐЕӖ"},
    {0x307, u"CĊEĖGĠIİZŻAȦOȮBḂDḊFḞHḢMṀNṄPṖRṘSṠŚṤŠṦṢṨTṪWẆXẊYẎ"},
    {0x308, u"AÄEËIÏOÖUÜYŸHḦÕṎŪṺWẄXẌЕЁІЇАӒӘӚЖӜЗӞИӤОӦӨӪЭӬУӰЧӴЫӸ"},
    {0x309, u"AẢÂẨĂẲEẺÊỂIỈOỎÔỔƠỞUỦƯỬYỶ"},
    {0x30A, u"AÅUŮ"},
    {0x30B, u"OŐUŰУӲ"},
    {0x30C, u"CČDĎEĚLĽNŇRŘSŠTŤZŽAǍIǏOǑUǓÜǙGǦKǨƷǮHȞ"},
    {0x30F, u"AȀEȄIȈOȌRȐUȔѴѶ"},
    {0x311, u"AȂEȆIȊOȎRȒUȖ"},
    {0x31B, u"OƠUƯ"},
    {0x323, u"BḄDḌHḤKḲLḶMṂNṆRṚSṢTṬVṾWẈZẒAẠEẸIỊOỌƠỢUỤƯỰYỴ"},
    {0x324, u"UṲ"},
    {0x325, u"AḀ"},
    {0x326, u"SȘTȚ"},
    {0x327, u"CÇGĢKĶLĻNŅRŖSŞTŢEȨDḐHḨ"},
    {0x328, u"AĄEĘIĮUŲOǪ"},
    {0x32D, u"DḒEḘLḼNṊTṰUṶ"},
    {0x32E, u"HḪ"},
    {0x330, u"EḚIḬUṴ"},
    {0x331, u"BḆDḎKḴLḺNṈRṞTṮZẔ"},
};

char16_t with_accent(char16_t capital, char32_t mark) {
  for (const Accent& accent : accents) {
    if (accent.mark != mark) continue;
    for (size_t i = 0; i < accent.pairs.size(); i += 2) {
      if (accent.pairs[i] == capital) return accent.pairs[i + 1];
    }
  }
  return 0;
}

char16_t plain_letter(char16_t capital) {
  // These have no decomposition, but their alphabets place them as if they had.
  constexpr std::u16string_view kin = u"ГҐЕЄИІOØLŁDĐSß";
  const auto base_in = [capital](std::u16string_view pairs) {
    for (size_t i = 0; i < pairs.size(); i += 2) {
      if (pairs[i + 1] == capital) return pairs[i];
    }
    return u'\0';
  };
  if (capital <= 'Z' || (capital >= u'А' && capital <= u'Я' && capital != u'Й')) return capital;
  char16_t base = base_in(kin);
  for (const Accent& accent : accents) {
    if (base == 0) base = base_in(accent.pairs);
  }
  return base == 0 ? capital : plain_letter(base);
}

}  // namespace

constexpr std::array<char16_t, letters_end> capitals_by_code = [] {
  std::array<char16_t, letters_end> capitals{};
  for (char16_t code = 0; code < letters_end; ++code) {
    const bool latin = (code >= 'A' && code <= 'Z') || code >= 0x1E00 ||
                       (code >= 0xC0 && code < 0x250 && code != u'×' && code != u'÷');
    if (latin || is_cyrillic(code)) capitals[code] = code;
  }
  for (const CaseRun& run : case_runs) {
    for (size_t small = run.first; small <= run.last; small += run.distance == 1 ? 2 : 1) {
      capitals[small] = static_cast<char16_t>(static_cast<int>(small) - run.distance);
    }
  }
  return capitals;
}();

bool append_capital(std::u16string& capitals, char32_t code) {
  if (const char16_t capital = capital_of(code); capital != 0) {
    capitals += capital;
    return true;
  }
  const char16_t accented = capitals.empty() ? u'\0' : with_accent(capitals.back(), code);
  if (accented != 0) capitals.back() = accented;
  return accented != 0;
}

std::u16string capitals_of(std::string_view text) {
  std::u16string capitals;
  while (!text.empty()) {
    if (!append_capital(capitals, common::take_character(text))) return {};
  }
  return capitals;
}

std::u32string alphabetical_key(std::string_view word) {
  std::u32string key;
  for (const char16_t capital : capitals_of(word)) {
    const char32_t plain = plain_letter(capital);
    key.push_back(plain << 16 | (plain == capital ? 0U : capital));
  }
  return key;
}

}  // namespace wordgrid
