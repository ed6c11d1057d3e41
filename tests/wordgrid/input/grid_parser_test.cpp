#include "tests/wordgrid/puzzles.h"

namespace wordgrid {
namespace {

using namespace support;

// Cells with commas between them, and a slash after each row.
std::string shape_of(const WrittenGrid& written) {
  std::string shape;
  for (size_t i = 0; i < written.rows * written.columns; ++i) {
    shape += text_of_letters(written.cell(i));
    shape += (i + 1) % written.columns == 0 ? '/' : ',';
  }
  return shape;
}

std::string shape_of(const std::string& text, bool qu = false) { return shape_of(written_grid_of(text, qu)); }

Lines warnings_of(const std::string& text) {
  Lines warnings;
  parse_grid(reader_of(text, 7, nullptr, [&](std::string_view line) { warnings.emplace_back(line); }), {});
  return warnings;
}

TEST(GridParser, TakesPublishedForms) {
  for (const char* text :
       {"абв где жзи\n", "\nабв,где, жзи", "абв/где/жзи", "а б в / г д е / ж з и", "\"абв\",\"где\",\"жзи\"",
        "[['а','б','в'],\r\n ['г','д','е'], ['ж','з','и'],]", R"([ "абв", "\u0433де", "жзи" ])",
        "['а','б','в','г','д','е','ж','з','и']", "3,,\n\"а\",\"б\",\"в\"\nг,д,е\nж,з,\"и\"",
        "\"абв\"\n\"где\"\n\"жзи\"", "а\u0301бв\nгде\u0300\nжзѝ"}) {
    EXPECT_EQ(shape_of(text), "А,Б,В/Г,Д,Е/Ж,З,И/") << text;
  }
  EXPECT_EQ(shape_of(R"([["Qu", null], ["", "a"]])"), "QU,/,A/");
}

TEST(GridParser, AnEmptyFieldIsAHoleOnlyInARegularTable) {
  for (const char* text :
       {"к;;т\n;о;я", ",к,,т,\n,,,,\n,,,,\n,,о,я,\n", "2 3\nк,,,т\n,,о,я", "2\t3\t\nк\t\tт\n\tо\tя"}) {
    EXPECT_EQ(shape_of(text), "К,,Т/,О,Я/") << text;
  }
  for (const char* text : {"к\tо\n\tт\tя", "к,о,\nт,я", "ко;\nтя;", "2\n;к;;о\n;т;;я", "2\nк,,о\nт,я,"}) {
    EXPECT_EQ(shape_of(text), "К,О/Т,Я/") << text;
  }
}

TEST(GridParser, AnEmptyRowThatCompletesASquareNeedsASizeLine) {
  const std::string rule = "+---+---+---+\n";
  const Lines drawn = {"| к | о | я |", "|   |   |   |", "| я | т | я |"};
  for (const std::string& text :
       Lines{"к;о;я\n;;\nя;т;я\n", "к\tо\tя\r\n\t\t\r\n\r\nя\tт\tя", ",,,\n,к,о,я\n,,,\n,я,т,я\n,,,\n",
             common::concat(rule, text_of(drawn), rule),
             common::concat(rule, text_of(drawn, common::concat("\n", rule)))}) {
    EXPECT_TRUE(has(failure_of([&] { written_grid_of(text); }), "empty row in the middle")) << text;
    EXPECT_EQ(shape_of("3\n" + text), "К,О,Я/,,/Я,Т,Я/") << text;
    EXPECT_EQ(shape_of("2 3\n" + text), "К,О,Я/Я,Т,Я/") << text;
  }
  for (const char* text :
       {"к;о;я\n\nя;т;я\n", "к;о;я\n;\nя;т;я\n", ";;\nк;о;я\nя;т;я\n", "к;о;я\nя;т;я\n;;\n"}) {
    EXPECT_EQ(shape_of(text), "К,О,Я/Я,Т,Я/") << text;
  }
  EXPECT_EQ(shape_of("к;о\n;\nя;т"), "К,О/Я,Т/");
}

TEST(GridParser, FindsTheBoardInCodeAndBelowAHeading) {
  for (const char* text : {"board = [['к', 'о'], ['т', 'я']]",
                           "const board = [\n'ко', 'тя'];",
                           R"({"level": 2, "name": "[", "b": ["ко", "тя"]})",
                           "sep=;\r\nк;о\r\nт;я",
                           "Поле дня 7,,\n,,\nк,о,\nт,я,",
                           "sep=;\n\"Поле; день\"\n2;\nк;о\nт;я",
                           "Два на два\nк\tо\nт\tя",
                           "2 2;\nк;о\nт;я",
                           "к о\nт,я",
                           "к о;\nт я;",
                           "Поле:\nко\nтя",
                           "Среда,\nк,о\nт,я",
                           "Среда\nк о\nт я",
                           "# поле в среду\nко\nтя",
                           "[['ко'], ['тя']]",
                           "char b[2][2] = {{'к', 'о'}, {'т', 'я'}};",
                           "| к | о |\n|---|---|\n| т | я |",
                           "```json\n['ко', 'тя']\n```",
                           "```\nко\nтя\n```",
                           " ко\nтя",
                           "2\n ко\nтя ",
                           "2\nкотя",
                           "ко\n\nтя"}) {
    EXPECT_EQ(shape_of(text), "К,О/Т,Я/") << text;
  }
}

TEST(GridParser, SpacesInQuotedRowsAreHolesUnlessTheyPartCells) {
  for (const char* text : {R"(["кот ", " сар"])", "\"кот \"\n\" сар\"\n", "кот_\n_сар", "к о т _\n. с а р"}) {
    EXPECT_EQ(shape_of(text), "К,О,Т,/,С,А,Р/") << text;
  }
  EXPECT_EQ(shape_of(R"(["к т", "сар"])"), "К,,Т/С,А,Р/");
  EXPECT_EQ(shape_of(R"(["к т", "с р"])"), "К,Т/С,Р/");
  EXPECT_EQ(shape_of(R"([" кт", "ср"])"), "К,Т/С,Р/");
}

TEST(GridParser, ReadsALoneLine) {
  for (const char* text :
       {"abcd", "a b c d", "a b, c d", "a,b,c,d", "ab cd", "ab,cd", "ab/cd/", "a b/c d", "\"abcd\""}) {
    EXPECT_EQ(shape_of(text), "A,B/C,D/") << text;
  }
  EXPECT_EQ(shape_of("a Qu ? d"), "A,QU/?,D/");
  EXPECT_EQ(shape_of("a b c, d e f"), "A,B,C/D,E,F/");
  EXPECT_EQ(shape_of("ab cd ef gh"), "A,B/C,D/E,F/G,H/");
  EXPECT_EQ(shape_of("abquc"), "A,B/QU,C/");
  EXPECT_EQ(shape_of("abc"), "A,B,C/");
  EXPECT_EQ(shape_of("['abcd']"), "A,B,C,D/");
  EXPECT_EQ(shape_of("[['a'], ['b'], ['c'], ['d']]"), "A/B/C/D/");
  EXPECT_EQ(shape_of("1 3\nabc def ghi"), "ABC,DEF,GHI/");
}

TEST(GridParser, QuIsOneCellInARowThatIsOtherwiseTooLong) {
  EXPECT_EQ(shape_of("QuA\nBC"), "QU,A/B,C/");
  EXPECT_EQ(shape_of("BC\nQuQu"), "B,C/QU,QU/");
  EXPECT_EQ(shape_of("2\nQuA\nBQu", true), "QU,A/B,QU/");
  EXPECT_EQ(shape_of("QuA\nBQu"), "Q,U,A/B,Q,U/");
  EXPECT_EQ(shape_of("quab cde fgh"), "QU,A,B/C,D,E/F,G,H/");
}

TEST(GridParser, RefusesWhatHasTwoReadingsUntilASizeLineSettlesIt) {
  const std::string sixteen = repeated("абвг", 4) + "\n";
  const std::tuple<std::string, std::string, std::string> cases[] = {
      {"абвгд", "in:1: the 5 letters of \"абвгд\" make no square", "1 5"},
      {"абв гд еёж зий", "in:1: row has 2 letters, expected 3, in \"гд\"; if the groups are tiles", "1 4"},
      {"аб где ёжз ийк", "row has 2 letters, expected 3, in \"аб\"", "1 4"},
      {"а б вг д е", "make no square", "1 5"},
      {"абв\nгде\n\nжзи\nклм", "in:4: blocks between blank lines", "4 3"},
      {sixteen + sixteen, "in:1: each line may be a board", "2 16"},
      {"абв где жзи\nабв где жзи\nабв где жзи", "each line may be a board", "3"},
      {"кот\n сар\n  лин\n", "in:3: the rows are indented unevenly", "3"},
      {"  ок\nон  \n", "hole", "2"},
      {"CA TS\nDO GS",
       "in:1: the spaces may be holes, or may separate tiles; write . for a hole, or put the size line 2 2",
       "2"},
      {R"(["Qu A", "B Th"])", "may be holes", "2"},
      {"Easy\nQuABC\nEFGH\nIJKL\nMNOP",
       "in:1: \"Easy\" may be a title or a row; put a colon after a title, or the size line 5 4", "5 4"},
      {repeated("[" + repeated("'a', ", 16) + "]\n", 2), "each line may be a board", "2 16"},
      {"к;;о\nт;;я", "in:1: the board has an empty column", "2 3"}};
  for (const auto& [text, message, size] : cases) {
    EXPECT_TRUE(has(failure_of([&text = text] { written_grid_of(text); }), message));
    EXPECT_EQ(failure_of([text = common::concat(size, "\n", text)] { written_grid_of(text); }), "");
  }
}

// In `cell`, C stands for the letter.
struct Notation {
  std::string head;
  std::string row_start;
  std::string cell;
  std::string between_cells;
  std::string row_end;
  std::string between_rows;
  std::string tail = {};

  std::string of(const Cells& cells) const {
    std::string text = head;
    for (const Lines& row : cells) {
      text += (&row == cells.data() ? "" : between_rows) + row_start;
      for (const std::string& letter : row) {
        text += (&letter == row.data() ? "" : between_cells) +
                std::string(cell).replace(cell.find('C'), 1, letter);
      }
      text += row_end;
    }
    return text + tail;
  }
};

TEST(GridParser, ARandomBoardInAnyFormGivesThatBoard) {
  const std::vector<Notation> any_shape = {{"", "", "C", "", "", "\n"},
                                           {"Board:\r\n", " ", "C", " ", "\u00A0", "\r\n\r\n"},
                                           {"# the board\n", "| ", "C", " | ", " |", "\n"},
                                           {"", "['", "C", "', '", "']", "\n"},
                                           {"sep=;\nМоё поле\n", ";", "\"C\"", ";", ";;", "\n"},
                                           {"", "", "C", "\t", "", "\r"},
                                           {"", "", "C", "", "", "/"},
                                           {"", "", "C", "", "", " "},
                                           {"", "", "C", " ", "", ", "},
                                           {"", "\"", "C", "", "\"", ",\n"},
                                           {"board = [", "'", "C", "", "'", ", ", "];"},
                                           {"[", "[\"", "C", "", "\"]", ",", "]"},
                                           {R"({"n": 1, "b": [)", "[\n", "\"C\"", ",\n", "]", ",", "]}"},
                                           {"char b[9][9] = {", "{", "'C'", ", ", "}", ",\n", "};"}};
  const std::vector<Notation> squares = {
      {"", "", "C", "", "", ""}, {"", "", "C", " ", "", " "}, {"[", "", "\"C\"", ",", "", ",", "]"}};
  common::Random random(1);
  for (int round = 0; round < 60; ++round) {
    const size_t rows = 2 + random.below(14);
    const size_t columns = round % 2 == 0 ? rows : 2 + random.below(14);
    const Cells cells =
        random_cells(random, rows, columns, letters_of(round % 3 == 0 ? "ABDEGZ?" : "АБВГЁЙЯ?"));
    const std::string expected = Notation{"", "", "C", ",", "/", ""}.of(cells);
    for (const Notation& notation : any_shape) {
      ASSERT_EQ(shape_of(notation.of(cells)), expected) << notation.of(cells);
    }
    for (size_t i = 0; rows == columns && i < squares.size(); ++i) {
      ASSERT_EQ(shape_of(squares[i].of(cells)), expected);
    }
  }
}

TEST(GridParser, TakesEveryWayToWriteAGrid) {
  for (const char* text : {"2\nЙЁ\nЇЎ\n", "2 2\nйё\nїў", "Й Ё\nЇ\tЎ", "2;;\nЙ;Ё;\n;Ї, Ў\n;;\n",
                           "И\u0306е\u0308\nі\u0308У\u0306"}) {
    EXPECT_EQ(shape_of(text), "Й,Ё/Ї,Ў/") << text;
  }
  EXPECT_EQ(shape_of("1 5\née\u0301łßж"), "É,É,Ł,ß,Ж/");
  EXPECT_EQ(shape_of("\u1100\u1169\u110B\u1163\u11BCα\u0342"), "고,양,ᾶ/");
  EXPECT_EQ(shape_of("a\nb\nc"), "A/B/C/");
}

TEST(GridParser, TakesTilesAndHoles) {
  EXPECT_EQ(shape_of("Qu .\nq ing"), "QU,/Q,ING/");
  EXPECT_EQ(shape_of("Qu .\nq ing", true), "QU,/QU,ING/");
  EXPECT_EQ(shape_of("q.\n.a", true), "QU,/,A/");
}

TEST(GridParser, TakesBlanksAndEitherCells) {
  for (const char* text :
       {"? о/и\nя т", "2\n?,О/И\nЯТ", "[['?', 'о/и'], ['я', 'т']]", "['?', 'о/и', 'я', 'т']"}) {
    EXPECT_EQ(shape_of(text), "?,О/И/Я,Т/") << text;
  }
  EXPECT_EQ(shape_of("к?т\n???"), "К,?,Т/?,?,?/");
  EXPECT_EQ(shape_of("к?т ??? абв"), "К,?,Т/?,?,?/А,Б,В/");
  EXPECT_EQ(written_grid_of("а/б/в\nг").rows, 2U);
  EXPECT_EQ(written_grid_of("к о/и т").rows, 2U);
  EXPECT_EQ(written_grid_of("1 3\nк о/и т").rows, 1U);
  EXPECT_TRUE(has(warnings_of("??\n??").at(0), "encoding"));
}

// The boards' shapes, and then the fault if there is one.
Lines shapes_of(const std::string& text, size_t piece = SIZE_MAX) {
  GridParser parser(reader_of(text, piece), {});
  Lines shapes;
  const std::string fault = failure_of([&] {
    for (std::optional board = parser.parse_first(); board; board = parser.parse_next()) {
      shapes.push_back(shape_of(*board));
    }
  });
  if (!fault.empty()) shapes.push_back(fault);
  return shapes;
}

TEST(GridParser, EachBoardHasAFormOfItsOwn) {
  const Lines forms = {"2\nab\ncd",          "ab/cd",     "\n[['a','b'],\n['c','d']]", "a;b;\nc;d;",
                       ";\"a\";b\n;c;d\n;;", " a b\n c d"};
  const Lines separators = {"\n---\n", "\r\n ----- \r\n\r\n", "\r---;;\r", "\n---\n\n---\n"};
  common::Random random(1);
  for (const size_t piece : {size_t{1}, size_t{1000}, SIZE_MAX}) {
    std::string text = "---\n";
    for (int i = 0; i < 600; ++i) text += pick(random, forms) + pick(random, separators);
    EXPECT_EQ(shapes_of(text, piece), Lines(600, "A,B/C,D/"));
  }
  const std::string large = repeated(repeated("a,,", 99) + "a\n", 50) + repeated("a,", 198) + "a\n";
  EXPECT_EQ(shapes_of(large + "---\n" + large), Lines(2, shape_of(large)));
}

// All that the parser makes of a text.
Lines reading_of(const std::string& text, const Rules& rules, size_t piece) {
  Lines parts;
  GridParser parser(
      reader_of("\uFEFF" + text, piece, nullptr, [&](std::string_view note) { parts.emplace_back(note); }),
      rules);
  const std::string fault = failure_of([&] {
    while (const std::optional<WrittenGrid> board = parser.parse_next()) {
      parts.push_back(common::concat(shape_of(*board), board->letters.size(), int{board->is_turkish},
                                     int{board->has_choices}));
    }
  });
  // A message may quote a row, with its space.
  parts.push_back(fault.substr(0, fault.find('"')));
  return parts;
}

// A space after each row sends a square the long way.
TEST(GridParser, APlainSquareIsReadDirectlyAsItIsTheLongWay) {
  std::vector<Lines> alphabets = {letters_of("ABCQUqu"),   letters_of("абвЁЙё"),
                                  letters_of("ДЖЯЖДOA"),   letters_of("iIıİa"),
                                  letters_of("iIz"),       letters_of("ии\u0306\u1100\u1169"),
                                  letters_of("abcdefg?."), {}};
  for (char32_t code = U'一'; code < U'一' + 500; ++code) alphabets.back().push_back(common::to_utf8(code));
  common::Random random(1);
  for (int round = 0; round < 1500; ++round) {
    const std::string line_end = pick(random, Lines{"\n", "\r\n", "\r"});
    std::string texts[2];
    for (uint32_t boards = 1 + random.below(3); boards > 0; --boards) {
      const size_t side = pick(random, std::array{2U, 3U, 4U, 5U, 16U, 19U});
      const auto nearly_side = [&] { return side + (random.below(10) == 0); };
      const std::string size = random.below(2) == 0 ? "" : common::concat(nearly_side(), line_end);
      const std::string end = boards > 1 ? common::concat(line_end, "---", line_end)
                                         : pick(random, Lines{"", line_end, line_end + "---"});
      Lines rows;
      for (const Lines& row : random_cells(random, nearly_side(), side, pick(random, alphabets))) {
        rows.push_back(text_of(row, ""));
      }
      for (const bool is_spaced : {false, true}) {
        const std::string body = text_of(rows, is_spaced ? " " + line_end : line_end);
        texts[is_spaced] += common::concat(size, body.substr(0, body.size() - line_end.size()), end);
      }
    }
    const Rules rules = {.qu = random.below(2) == 0, .turkish = random.below(4) == 0};
    ASSERT_EQ(reading_of(texts[0], rules, round % 2 == 0 ? SIZE_MAX : 5),
              reading_of(texts[1], rules, SIZE_MAX))
        << texts[0];
  }
}

TEST(GridParser, SquaresBetweenBlankLinesAreBoards) {
  EXPECT_EQ(shapes_of("ab\ncd\n\n# the next\nabc\ndef\nghi"), (Lines{"A,B/C,D/", "A,B,C/D,E,F/G,H,I/"}));
  EXPECT_EQ(shapes_of("abc\ndef\n\nghi"), Lines{"A,B,C/D,E,F/G,H,I/"});
  for (const size_t boards : {503U, 504U, 505U, 3000U}) {
    EXPECT_EQ(shapes_of(repeated("ab\ncd\n\n", boards) + "---\nabcd", 1000), Lines(boards + 1, "A,B/C,D/"));
  }
  EXPECT_TRUE(has(shapes_of(repeated("ab\ncd\n\n", 3000) + "ab\ncd\nef").back(), "---"));
}

TEST(GridParser, RulesAreDrawnAroundRows) {
  const Lines rows = {"| a | b | c |", "| d | e | f |", "| g | h | i |"};
  const std::string board = "A,B,C/D,E,F/G,H,I/";
  for (const std::string rule : {"-------------\n", "+---+---+---+\r\n", "\n==============\n\n",
                                 "----+---+----\n", "|:--|--|-:|\n", "| :-: | :- | -: |\n"}) {
    const std::string ruled = common::concat(rule, text_of(rows, common::concat("\n", rule)));
    for (const std::string& text :
         {ruled, "Board:\n3\n" + ruled, ruled.substr(rule.size(), ruled.size() - 2 * rule.size()),
          common::concat(rule, text_of(rows), rule),
          common::concat(rows[0], "\n", rule, text_of({rows[1], rows[2]}))}) {
      EXPECT_EQ(shapes_of(common::concat(text, "\n---\n", text), 1), Lines(2, board)) << text;
    }
    EXPECT_TRUE(rule[0] == '\n' || shapes_of(common::concat(ruled, "\n", ruled)) == Lines(2, board)) << ruled;
  }
  for (const std::string rule : {"-------------\n", "+---+---+---+\n"}) {
    const std::string sparse = text_of({"| a | b | c |", "|   | e |   |", "|   | h |   |"}, "\n" + rule);
    EXPECT_EQ(shapes_of(rule + sparse), Lines{"A,B,C/,E,/,H,/"});
    EXPECT_EQ(shapes_of(common::concat(rule, "|   |   |   |\n", rule, sparse)), Lines{"A,B,C/,E,/,H,/"});
  }
  EXPECT_EQ(shapes_of("a b\n----\nc d\n----\ne f"), Lines{"A,B/C,D/E,F/"});
  EXPECT_EQ(written_grid_of(repeated("a b\n+--+\n", 1000)).rows, 1000U);
  for (const char* text :
       {"a b\nc d\n====\ne f\ng h", "a b\n----\nc d\n----\ne f\ng h", "a b\n+-+\n+-+\nc d"}) {
    EXPECT_TRUE(has(shapes_of(text).back(), "between some rows and not others")) << text;
  }
  for (const char* text : {"ab\n==\ncd", "a b c\n===\nd e f", "| a | b |\n| - | - |"}) {
    EXPECT_TRUE(has(shapes_of(text).back(), "is not a letter")) << text;
  }
}

TEST(GridParser, DashesThatAreNoRuleSeparateBoards) {
  for (const char* text : {"abcd\n--------\nabcd", "a b c d\n---\na b c d", "a b c d\n----\na b c d",
                           "ab/cd\n------\nab/cd", "a b\nc d\n------\na b\nc d", "ab\ncd\n------\na b\nc d",
                           "abcd\n------\na b\nc d", "a b, c d\n----------\na b, c d"}) {
    EXPECT_EQ(shapes_of(text), Lines(2, "A,B/C,D/")) << text;
  }
}

TEST(GridParser, ALookAlikeOfATitleOrOfHolesIsRead) {
  EXPECT_EQ(shape_of("QuA\nBC\nDE"), "QU,A/B,C/D,E/");
  EXPECT_EQ(shape_of("Ab\ncD\nEF"), "A,B/C,D/E,F/");
  EXPECT_EQ(shape_of("Ab\nCD"), "A,B/C,D/");
  EXPECT_EQ(shape_of("Ab:\nCD\nEF"), "C,D/E,F/");
  for (const char* text : {"CA,TS\nDO,GS", "CA\tTS\nDO\tGS", "CA TS/DO GS", "CA  TS\nDO GS"}) {
    EXPECT_EQ(shape_of(text), "CA,TS/DO,GS/");
  }
  EXPECT_EQ(shape_of("Qu A B\nC Th D"), "QU,A,B/C,TH,D/");
}

TEST(GridParser, ABadBoardNamesItsLineInTheFile) {
  const std::pair<std::string, std::string> cases[] = {
      {"ab\nc", "in:5: row has 1 letter"},  {"a5\ncd", "in:4:2: \"5\""},
      {"\nab/c", "in:5: row has 1 letter"}, {"[['a'],\n[]]", "in:5: row has no cells"},
      {"\"a\",b\nc,5", "in:5:3: \"5\""},    {"2\nab\n---\ncd", "in:5: the grid ends after 1 row"},
      {"--\nab", "in:4:1: \"-\""},          {"--- ab", "in:4: --- must be alone"},
      {"ab ---\ncd", "in:4:4: \"-\""},      {std::string(1, '\0'), "in:4:1: NUL"}};
  for (const auto& [text, message] : cases) {
    const Lines shapes = shapes_of("ab\r\ncd\r\n---\r\n" + text);
    ASSERT_EQ(shapes.size(), 2U) << text;
    EXPECT_TRUE(has(shapes[1], message));
  }
}

TEST(GridParser, NamesThePlaceAndTheCause) {
  const std::pair<std::string, std::string> cases[] = {
      {"\n;;\n", "in: no grid"},
      {"2\nАБ\n\nВ\n", "in:4: row has 1 letter, expected 2"},
      {"АБ\nВГД\nЕЖЗ\n", "in:1: row has 2 letters, expected 3"},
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
      {"К" + repeated(";", 3'000'000) + "Т", "more than 1000 cells"},
      {"[" + repeated("['a', 'b'],\n", 1001), "in:1001: more than 1000 rows"},
      {"[[" + repeated("'a', ", 1001) + "]]", "more than 1000 cells"},
      {"# О К\nЯ Я Я", "in:1:1: \"#\" is not a letter; a hole"},
      {"['a', 'b', 'c', 'd', 'e']", "make no square"},
      {" / ", "no grid"},
      {"A. B\nC D", "a hole"},
      {"кот\nс р\n", "a hole is written"},
      {"кот\nс р\nл н", "a hole is written"},
      {"кот\nс-р\n", "a hole is written"},
      {"2\nкот\nсар\n\nрос\nнал\n", "put a line of ---"},
      {"2\nко\nса\n\nро\nна\n", "put a line of ---"},
      {R"({"a": ["b"], "c": ["d"]})", "several lists"},
      {"A? B\nC D", "a blank"},
      {"A QU/B\nC D", "in:1: a slash must stand between single letters"},
      {"A\nC/DE", "in:2: a slash"},
      {"A / B\nC D E", "in:1: a slash"},
      {"A B/\nC D", "in:1: a slash"},
      {"A B/?\nC D", "in:1: a blank"},
      {"---\n", "in: no grid"},
      {"AB\n---\n\nCD", "in:4: a second board"},
      {"[['a', 'b'],\n['c']]", "in:2: row has 1 letter, expected 2"},
      {"[['a' 'b']]", "in:1: expected a comma"},
      {"['ab',\n'c", "in:2: a quote never closes"},
      {"[[1]]", "expected letters in quotes"},
      {"[]", "no grid"},
      {"[[], []]", "row has no cells"},
      {"['ab', 'cd']\n['ef', 'gh']", "--- separates boards"},
      {"[['a'], ['b']]\n[['c'], ['d']]", "--- separates boards"},
      {"ab\nc*", "write ? for a blank, which stands for any letter, or . for a hole"},
      {"['ab'] x", "after the end"},
      {"\"a\",\"b\"\n\"c\",\"5\"", "in:2:6: \"5\" is not a letter"},
      {"C D\nA " + repeated("B", 33), "more than 32 letters"},
      {"Qu A\nQu\n", "in:2: cells must be separated"}};
  for (const auto& [text, message] : cases) {
    EXPECT_TRUE(has(failure_of([&text = text] { written_grid_of(text); }), message));
  }
}

TEST(GridParser, ReadsLookAlikesAsTheScriptThatIsMeant) {
  const std::tuple<std::string, std::string, Lines> cases[] = {
      {"2\nДЖ\nЯ O", "Д,Ж/Я,О/", {"in:3: note: Latin \"O\" and any others like it are read as Cyrillic"}},
      {"QW\nZЕ", "Q,W/Z,E/", {"in:2: note: Cyrillic \"Е\" and any others like it are read as Latin"}},
      {"AB\nCО", "A,B/C,O/", {"in:2: note: Cyrillic \"О\" and any others like it are read as Latin"}},
      {"ЖO\nFО", "Ж,O/F,О/", {}},
      {"AB\nCO", "A,B/C,O/", {}}};
  for (const auto& [text, shape, notes] : cases) {
    EXPECT_EQ(shape_of(text), shape);
    EXPECT_EQ(warnings_of(text), notes);
  }
}

}  // namespace
}  // namespace wordgrid
