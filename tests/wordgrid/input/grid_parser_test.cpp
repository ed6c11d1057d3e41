#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

// Cells with commas between them, and a slash after each row.
std::string shape_of(const std::string& text, bool qu = false) {
  const WrittenGrid written = written_grid_of(text, qu);
  std::string shape;
  for (size_t i = 0; i < written.rows * written.columns; ++i) {
    for (const char16_t capital : written.cell(i)) common::append_utf8(shape, capital);
    shape += (i + 1) % written.columns == 0 ? '/' : ',';
  }
  return shape;
}

TEST(GridParser, TakesEveryWayToWriteAGrid) {
  for (const char* text : {"2\nЙЁ\nЇЎ\n", "2 2\nйё\nїў", "Й Ё\nЇ\tЎ", "2;;\nЙ;Ё;\n;Ї, Ў\n;;\n",
                           "И\u0306е\u0308\nі\u0308У\u0306"}) {
    EXPECT_EQ(shape_of(text), "Й,Ё/Ї,Ў/") << text;
  }
  EXPECT_EQ(shape_of("1 5\née\u0301łßж"), "É,É,Ł,ß,Ж/");
  EXPECT_EQ(shape_of("a\nb\nc"), "A/B/C/");
}

TEST(GridParser, TakesTilesAndHoles) {
  EXPECT_EQ(shape_of("Qu .\nq ing"), "QU,/Q,ING/");
  EXPECT_EQ(shape_of("Qu .\nq ing", true), "QU,/QU,ING/");
  EXPECT_EQ(shape_of("q.\n.a", true), "QU,/,A/");
}

TEST(GridParser, NamesThePlaceAndTheCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"\n;;\n", "in: no grid"},
      {"2\nАБ\n\nВ\n", "in:4: row has 1 letter, expected 2"},
      {"А Б\nВ Г Д\n", "in:2: row has 3 cells, expected 2"},
      {"2\nАБ\n", "in:2: the grid ends after 1 row, expected 2"},
      {"1\nА\nБ\n", "in:3: one row too many"},
      {"АБ\nВ0\n", "in:2:2: \"0\" is not"},
      {"АБ\nВ\x1b\n", R"(in:2:2: "\x1B" is not)"},
      {"2 2 2\n", "in:1: the size line"},
      {"0\n", "from 1 to 1000"},
      {"99999999999999999999\n", "from 1 to 1000"},
      {repeated("А", 1001), "more than 1000 cells"},
      {repeated("А,", 1001), "more than 1000 cells"},
      {repeated("А\n", 1001), "in:1001: more than 1000 rows"},
      {"A. B\n", "a hole"},
      {"A " + repeated("B", 33), "more than 32 letters"},
      {"Qu A\nQu\n", "in:2: cells must be separated"}};
  for (const auto& [text, message] : cases) {
    EXPECT_TRUE(has(failure_of([&text = text] { written_grid_of(text); }), message));
  }
}

TEST(GridParser, WarnsOfLookAlikesInEitherScript) {
  Lines warnings;
  for (const char* text : {"2\nДЖ\nЯ O", "QW\nZЕ"}) {
    parse_grid(
        reader_of(text, SIZE_MAX, nullptr, [&](std::string_view line) { warnings.emplace_back(line); }), {});
  }
  EXPECT_EQ(shape_of("2\nДЖ\nЯ O"), "Д,Ж/Я,O/");
  ASSERT_EQ(warnings.size(), 2U);
  EXPECT_TRUE(has(warnings[0], "in:3:3: warning: Latin \"O\" among Cyrillic"));
  EXPECT_TRUE(has(warnings[1], "in:2:2: warning: Cyrillic \"Е\" among Latin"));
}

}  // namespace
}  // namespace wordgrid
