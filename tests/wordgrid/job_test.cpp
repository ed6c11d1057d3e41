#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;

Folder puzzle(const std::string& grid, const std::string& words) {
  return Folder({{"input.txt", grid}, {"words.txt", words}});
}

TEST(WordgridJob, SortsAndFilters) {
  const Folder folder = puzzle("ЕЁЖ\nЛКА", "ЖАК\nёлка\nЕЛКА\nЁЖ\nЕЛК\n");
  EXPECT_EQ(folder.run("wordgrid -o - --sort alpha").out, "ЕЛК\nЕЛКА\nёлка\nЖАК\n");
  folder.run("wordgrid --sort=length --min-length 2");
  EXPECT_EQ(folder.output(), "ЕЛКА\nёлка\nЕЛК\nЖАК\nЁЖ\n");
  EXPECT_EQ(folder.run("wordgrid -o - --min-length 4 --fold-yo").out, "ёлка\n");
}

TEST(WordgridJob, KeepsTheBestWordsOfEachBoard) {
  const Folder folder = puzzle("ЕЁЖ\nЛКА\n---\nЖАК", "ЖАК\nёлка\nЕЛКА\nЕЛК\n");
  EXPECT_EQ(folder.run("wordgrid -o - --top 3").out, "ЕЛКА\nёлка\nЕЛК\n---\nЖАК\n");
  EXPECT_EQ(folder.run("wordgrid -o - --top 3 --sort alpha").out, "ЕЛК\nЕЛКА\nёлка\n---\nЖАК\n");
  EXPECT_EQ(folder.run("wordgrid --top 3 --summary").code, 2);
}

TEST(WordgridJob, SaysWhereToGetADictionary) {
  const std::string message = Folder().run("wordgrid --board cats").err;
  EXPECT_TRUE(has(message, "--words") && has(message, "make words"));
}

TEST(WordgridJob, ShowsPathsAndScores) {
  EXPECT_EQ(puzzle(example_grid, "ФАНГ").run("wordgrid -o - --paths").out, "ФАНГ 4,1 4,2 3,2 3,1\n");
  const Folder folder = puzzle("QI\nTA", "QAT\nQUIT\n");
  EXPECT_EQ(folder.run("wordgrid -o - --qu --paths").out, "QUIT 1,1 1,2 2,1\n");
  EXPECT_TRUE(has(folder.run("wordgrid --qu --stats").err, "1 word, score 4;"));
  EXPECT_TRUE(has(folder.run("wordgrid --qu --stats --score square").err, "score 16;"));
  EXPECT_TRUE(has(folder.run("wordgrid --qu --stats --score boggle").err, "score 1;"));
}

TEST(WordgridJob, WritesPointsJsonOrASummary) {
  const Folder folder = puzzle(example_grid, common::windows_1251.encode("ФАНГ\n"));
  const auto answer = [&](const std::string& flags) { return folder.run("wordgrid -o - " + flags).out; };
  EXPECT_EQ(answer("--points --paths"), common::windows_1251.encode("ФАНГ 4 4,1 4,2 3,2 3,1\n"));
  EXPECT_EQ(answer("--json --score square"),
            R"({"board": 1, "word": "ФАНГ", "points": 16, "path": [[4, 1], [4, 2], [3, 2], [3, 1]]})"
            "\n");
  EXPECT_EQ(answer("--summary --score boggle --sort alpha"), "1 1\n");
  EXPECT_EQ(folder.run("wordgrid --summary --json").code, 2);
}

TEST(WordgridJob, PlaysRelatedGames) {
  const std::string words = "КИТ\nКОТ\nКТО\nКУТ\n";
  EXPECT_EQ(puzzle("КО\nИТ", words).run("wordgrid -o - --sort alpha --moves sides").out, "КИТ\nКОТ\n");
  EXPECT_EQ(puzzle("К?\nЯТ", words).run("wordgrid -o - --sort alpha").out, words);
  EXPECT_EQ(puzzle("К У/И\nЯ Т", words).run("wordgrid -o - --sort alpha").out, "КИТ\nКУТ\n");
}

// Each size puts the sets of cells elsewhere in memory, so that a load which needs alignment fails in some.
TEST(WordgridJob, FillsBlanksInBoardsOfAnySize) {
  for (size_t rows = 0; rows < 24; rows += 3) {
    const Folder folder = puzzle("К?\nЯТ\n" + repeated("ЪЪ\n", rows), "КИТ\nКОРТ\nКТО\n");
    EXPECT_EQ(folder.run("wordgrid -o - --sort alpha").out, "КИТ\nКТО\n") << rows;
  }
}

// Enough boards for the trie, and for many pages.
TEST(WordgridJob, AnswersManyBoardsInOrder) {
  constexpr size_t times = 3000;
  const Folder folder = puzzle(repeated("КО\nТЯ\n---\nЪЪ/ЪЪ\n---\n" + example_grid + "---\n", times) + "ДОМ",
                               "ТОК\nВОРОН\nКОТЯ\nдом\n");
  const auto answer = [&](const std::string& flags) {
    EXPECT_EQ(folder.run("wordgrid " + flags).err, "");
    return folder.output();
  };
  const std::string by_length = repeated("КОТЯ\nТОК\n---\n---\nВОРОН\n---\n", times) + "дом\n";
  EXPECT_EQ(answer("--sort length"), by_length);
  EXPECT_EQ(folder.run("wordgrid --sort length -o -").out, by_length);
  EXPECT_EQ(answer("--min-length 4 --points"), repeated("КОТЯ 4\n---\n---\nВОРОН 5\n---\n", times));
  EXPECT_EQ(answer("--summary"), repeated("2 7\n0 0\n1 5\n", times) + "1 3\n");
  const Lines json = lines_of(answer("--json"));
  EXPECT_EQ(json.size(), 3 * times + 1);
  EXPECT_EQ(json.back(), R"({"board": 9001, "word": "дом", "points": 3, "path": [[1, 1], [1, 2], [1, 3]]})");
}

TEST(WordgridJob, ABadBoardLeavesTheEarlierAnswers) {
  const Folder folder = puzzle("КО\nТЯ\n---\nОК\nТЯ\n---\nКО\nТ\n---\nКО\nТЯ\n", "КОТ\n");
  for (const std::string flags : {"", "--sort alpha", "--summary"}) {
    const Result result = folder.run("wordgrid " + flags);
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(has(result.err, "input.txt:8: row has 1 letter"));
    EXPECT_EQ(folder.output(), flags == "--summary" ? "1 3\n1 3\n" : "КОТ\n---\nКОТ\n");
  }
}

TEST(WordgridJob, ManyBoardsGiveFewWarnings) {
  const Result result = puzzle(repeated("ЖO\nТЯ\n---\n", 100), "ТЯЖ\n").run("wordgrid");
  EXPECT_EQ(lines_of(result.err).size(), 21U);
  EXPECT_TRUE(has(result.err, "input.txt:4: note: Latin"));
}

TEST(WordgridJob, KeepsAnEightBitDictionarysEncoding) {
  const Folder folder = puzzle(example_grid, common::koi8_r.encode("окно\nволга\n"));
  EXPECT_EQ(folder.run("wordgrid --encoding koi8-r --sort alpha").err, "");
  EXPECT_EQ(folder.output(), common::koi8_r.encode("волга\nокно\n"));
  folder.write("words.txt", common::windows_1251.encode("окно\n"));
  EXPECT_TRUE(has(folder.run("wordgrid").err, "words.txt: note: not UTF-8"));
  EXPECT_EQ(folder.output(), folder.read("words.txt"));
}

TEST(WordgridJob, AnEightBitGridFollowsItsDictionary) {
  const std::string words = common::cp866.encode(file_text("inputs/wordgrid/words.txt"));
  const Folder folder = puzzle(common::cp866.encode(example_grid), words);
  EXPECT_TRUE(has(folder.run("wordgrid").err, "input.txt: note: not UTF-8, so read as CP866"));
  EXPECT_EQ(sorted(lines_of(common::cp866.decode(folder.output()))),
            sorted(lines_of(file_text("inputs/wordgrid/expected.txt"))));
}

TEST(WordgridJob, TakesTheDictionarysFormFromItsOptions) {
  const Folder folder = puzzle(example_grid, "вид;ответ\nвол;окно\nвол;ворон\n");
  EXPECT_EQ(folder.run("wordgrid -o - --column ответ --sort alpha").out, "ворон\nокно\n");
  EXPECT_EQ(folder.run("wordgrid -o - --words-form first").out, "вол\n");
  EXPECT_EQ(folder.run("wordgrid --column 0").code, 2);
  EXPECT_EQ(folder.run("wordgrid --column 1 --words-form all").code, 2);
  EXPECT_EQ(folder.run("wordgrid --column 3").code, 1);
}

TEST(WordgridJob, TakesABoardFromTheCommandLine) {
  const Folder folder({{"words.txt", std::string("ко\u0301т\nкит\n")}});
  EXPECT_EQ(folder.run("wordgrid --board котя").out, "ко\u0301т\n");
  EXPECT_EQ(folder.names(), Lines{"words.txt"});
  EXPECT_EQ(folder.run("wordgrid --board ки/тя -o output.txt").out, "");
  EXPECT_EQ(folder.output(), "кит\n");
  EXPECT_EQ(folder.run("wordgrid --board котя -i words.txt").code, 2);
  EXPECT_TRUE(
      has(folder.run("wordgrid --board abcd").err, "words.txt: warning: \"ко\u0301т\" and the other words"));
}

TEST(WordgridJob, RefusesADictionaryPastItsLimits) {
  const std::string before = repeated("ОКНО\r\n", 20'000);
  const std::string longest = repeated("Я", 32'768);
  EXPECT_EQ(puzzle(example_grid, before + longest + "\r\n").run("wordgrid").code, 0);
  EXPECT_EQ(puzzle(example_grid, std::string(65'536, '\xFF')).run("wordgrid").code, 0);

  const Folder folder = puzzle(example_grid, before + longest + "z\r\n");
  const Result refused = folder.run("wordgrid");
  EXPECT_EQ(refused.code, 1);
  EXPECT_TRUE(has(refused.err, "words.txt:20001: line is longer than 64 KiB"));
  EXPECT_EQ(folder.output(), "ОКНО\n");
  EXPECT_EQ(folder.run("wordgrid -w /dev/zero").code, 1);
  std::filesystem::resize_file(folder / "words.txt", (size_t{1} << 30) + 1);
  EXPECT_TRUE(has(folder.run("wordgrid").err, "1 GiB"));
}

TEST(WordgridJob, ATimeLimitEndsAStalledDictionary) {
  const Folder folder = puzzle(example_grid, "");
  const Result result = folder.run("mkfifo pipe; exec 3<>pipe; wordgrid -w pipe --time-limit 0.05");
  EXPECT_EQ(result.code, 0);
  EXPECT_TRUE(has(result.err, "partial: the dictionary was not finished"));
}

TEST(WordgridJob, ATimeLimitEndsAStalledGridOrOutput) {
  const Folder folder = puzzle(example_grid, "ВОРОН\n");
  for (const std::string stall : {"wordgrid -i pipe", "wordgrid -o pipe", "exec 3<>pipe; wordgrid -i pipe"}) {
    const Result result = folder.run("rm -f pipe; mkfifo pipe; " + stall + " --time-limit 0.05");
    EXPECT_EQ(result.code, 0) << stall;
    EXPECT_TRUE(has(result.err, "time limit reached")) << stall;
  }
}

// Words of one size cannot fill a page, so they go through the twin.
TEST(WordgridJob, ManyPagesOfWordsReachALinkedFile) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  const Lines all = pages_of_words(random, cells, 8, 8);
  const Folder folder = puzzle(grid_text(cells), text_of(all));
  for (const std::string flags : {"", "--sort length"}) {
    EXPECT_EQ(folder.run("touch output.txt; rm -f link; ln output.txt link; wordgrid " + flags).code, 0);
    EXPECT_EQ(sorted(lines_of(folder.read("link"))), all);
    EXPECT_TRUE(std::filesystem::equivalent(folder / "link", folder / "output.txt"));
    EXPECT_EQ(folder.names().size(), 4U);
  }
}

TEST(WordgridJob, EveryBackEndWritesTheSameBytes) {
  common::Random random(1);
  const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  const Lines words = pages_of_words(random, cells, 3, 18);
  const Folder folder = puzzle(grid_text(cells), text_of(words));
  const std::string answer = folder.run("wordgrid --paths -o -").out;
  EXPECT_EQ(lines_of(answer).size(), words.size());
  EXPECT_TRUE(has(folder.run("SOLVER_SIMD=off wordgrid --stats").err, "; scalar"));
  for (const std::string cap : {"off", "128"}) {
    EXPECT_TRUE(folder.run("SOLVER_SIMD=" + cap + " wordgrid --paths -o -").out == answer) << cap;
  }
}

TEST(WordgridJob, SolvesTheLargestGrid) {
  common::Random random(1);
  Cells cells = random_cells(random, 1000, 1000, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
  cells[999][997] = "К";
  cells[999][998] = "О";
  cells[999][999] = "Т";
  Lines words = {"КОТ"};
  while (words.size() < 50) words.push_back(random_walk(random, cells, 12));
  const Folder folder = puzzle(grid_text(cells), text_of(words) + "ТКО\nБВГК\u0301\n");
  EXPECT_EQ(folder.run("wordgrid --min-length 1").code, 0);
  EXPECT_EQ(sorted(lines_of(folder.output())), sorted(words));
}

}  // namespace
