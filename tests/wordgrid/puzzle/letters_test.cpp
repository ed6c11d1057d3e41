#include "wordgrid/puzzle/letters.h"

#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

TEST(Letters, SortAsTheirAlphabetsDo) {
  const Lines letters = letters_of("aEéFzАГґдЕёЄжИіЇйКУўФя");
  for (size_t i = 1; i < letters.size(); ++i) {
    EXPECT_TRUE(comes_before(letters[i - 1], letters[i]) && !comes_before(letters[i], letters[i - 1]))
        << letters[i];
  }
  EXPECT_FALSE(comes_before("ёж", "Е\u0308Ж") || comes_before("Е\u0308Ж", "ёж"));
  EXPECT_TRUE(comes_before("ЕЯ", "Е\u0308А") && comes_before("кот", "КОТЫ") && comes_before("кот", "коты"));
}

TEST(Letters, HaveTheCapitalsThatUnicodeGives) {
  EXPECT_EQ(capitals_of("ƃǆǅɓÿẞſ"), u"ƂǄǄƁŸßS");
  EXPECT_EQ(capitals_of("φωςσᾳաა"), u"ΦΩΣΣᾼԱᲐ");
  EXPECT_EQ(capitals_of("ıİiשבさー한"), u"ıİIשבさー한");
  EXPECT_EQ(capitals_of("か\u3099α\u0301"), u"がΆ");
  for (const char* other : {"×", "a1", "\u0301", "б\u0301", "\U0001D400", "\uFFFD"}) {
    EXPECT_EQ(capitals_of(other), u"") << other;
  }
}

TEST(Letters, OxiaIsTonos) {
  const std::string oxia =
      "\u1F71\u1F73\u1F75\u1F77\u1F79\u1F7B\u1F7D\u1FBB\u1FC9\u1FCB\u1FDB\u1FF9\u1FEB\u1FFB\u1FD3\u1FE3";
  const std::string tonos =
      "\u03AC\u03AD\u03AE\u03AF\u03CC\u03CD\u03CE\u0386\u0388\u0389\u038A\u038C\u038E\u038F\u0390\u03B0";
  EXPECT_EQ(capitals_of(oxia), capitals_of(tonos));
  for (const auto& [grid, word] : {std::pair(oxia, tonos), {tonos, oxia}}) {
    Word letters;
    EXPECT_TRUE(grid_from(written_grid_of(grid), {}).alphabet().spell(word, letters));
  }
}

TEST(Letters, AStressMarkOnACyrillicVowelDoesNotCount) {
  EXPECT_EQ(capitals_of("во\u0301ле\u0300ѝе\u0308\u0301г\u0301"), u"ВОЛЕИЁЃ");
}

TEST(Letters, AGridReadsThemByItsRules) {
  const auto reads = [](const std::string& grid, const Rules& rules, std::string_view text) {
    Word word;
    return grid_from(parse_grid(reader_of(grid), rules), rules).alphabet().spell(text, word);
  };
  EXPECT_TRUE(reads("ki", {}, "KIki"));
  EXPECT_FALSE(reads("ki", {}, "kı"));
  EXPECT_FALSE(reads("ki", {}, "Kİ"));
  EXPECT_TRUE(reads("kı", {}, "KIkı"));
  EXPECT_FALSE(reads("kı", {}, "ki"));
  EXPECT_TRUE(reads("ki", {.turkish = true}, "KİkiI\u0307"));
  EXPECT_FALSE(reads("ki", {.turkish = true}, "KI"));
  EXPECT_FALSE(reads("Kİ", {.fold_accents = true}, "kı"));
  EXPECT_TRUE(reads("ÉαЁЖ", {.fold_accents = true}, "eÈệe\u0301άеё"));
  EXPECT_FALSE(reads("И", {.fold_accents = true}, "Й"));
  EXPECT_FALSE(reads("か", {.fold_accents = true}, "が"));
  EXPECT_TRUE(reads("が", {}, "か\u3099"));
}

}  // namespace
}  // namespace wordgrid
