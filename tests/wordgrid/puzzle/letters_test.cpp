#include "wordgrid/puzzle/letters.h"

#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

TEST(Letters, SortAsTheirAlphabetsDo) {
  const Lines letters = letters_of("aEéFzАГґдЕёЄжИіЇйКУўФя");
  for (size_t i = 1; i < letters.size(); ++i) {
    EXPECT_LT(alphabetical_key(letters[i - 1]), alphabetical_key(letters[i])) << letters[i];
  }
  EXPECT_EQ(alphabetical_key("ёж"), alphabetical_key("Е\u0308Ж"));
}

TEST(Letters, HaveTheCapitalsThatUnicodeGives) {
  EXPECT_EQ(capitals_of("ƃǆǅɓÿẞſ"), u"ƂǄǄƁŸßS");
  EXPECT_EQ(capitals_of("φωςσᾳաა"), u"ΦΩΣΣᾼԱᲐ");
  EXPECT_EQ(capitals_of("ıİiשבさー한"), u"ıİIשבさー한");
  EXPECT_EQ(capitals_of("か\u3099α\u0301"), u"がΆ");
  for (const char* other : {"×", "a1", "\u0301", "б\u0301", "\U0001D400", "\uFFFD"})
    EXPECT_EQ(capitals_of(other), u"") << other;
}

TEST(Letters, AStressMarkOnACyrillicVowelDoesNotCount) {
  EXPECT_EQ(capitals_of("во\u0301ле\u0300ѝе\u0308\u0301г\u0301"), u"ВОЛЕИЁЃ");
}

TEST(Letters, AGridReadsThemByItsRules) {
  const auto spells = [](const std::string& grid, const Rules& rules, std::string_view text) {
    Word word;
    return grid_from(parse_grid(reader_of(grid), rules), rules).alphabet().spell(text, word);
  };
  EXPECT_TRUE(spells("ki", {}, "KIki"));
  EXPECT_FALSE(spells("ki", {}, "kı"));
  EXPECT_FALSE(spells("ki", {}, "Kİ"));
  EXPECT_TRUE(spells("kı", {}, "KIkı"));
  EXPECT_FALSE(spells("kı", {}, "ki"));
  EXPECT_TRUE(spells("ki", {.turkish = true}, "KİkiI\u0307"));
  EXPECT_FALSE(spells("ki", {.turkish = true}, "KI"));
  EXPECT_FALSE(spells("Kİ", {.fold_accents = true}, "kı"));
  EXPECT_TRUE(spells("ÉαЁ", {.fold_accents = true}, "eÈệe\u0301άеё"));
  EXPECT_FALSE(spells("И", {.fold_accents = true}, "Й"));
  EXPECT_FALSE(spells("か", {.fold_accents = true}, "が"));
  EXPECT_TRUE(spells("が", {}, "か\u3099"));
}

}  // namespace
}  // namespace wordgrid
