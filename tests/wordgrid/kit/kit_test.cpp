#include "tests/support/docs.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;

class Kit : public testing::Test {
 protected:
  Result check(const std::string& answer, const std::string& flags = "") const {
    folder.write("output.txt", answer);
    return folder.run("wordgrid check input.txt output.txt words.txt " + flags);
  }

  Folder folder{{{"input.txt", example_grid}, {"words.txt", "ВО\nВОРОН\nВОРОНКА\nКОРОВА\nОКНО\nворон\n"}}};
};

TEST_F(Kit, CheckScoresARightAnswer) {
  EXPECT_EQ(check("ВОРОН\r\nВОРОНКА").out, "ok 2 words, score 12\n");
  EXPECT_EQ(check("ворон\n", "--best --score square").out, "ok 1 word, score 25, best 90\n");
  EXPECT_EQ(check("ВОРОНКА\nОКНО\n", "--score boggle").out, "ok 2 words, score 6\n");
  EXPECT_EQ(check("").code, 0);
}

TEST_F(Kit, CheckNamesTheFirstWrongLine) {
  const std::pair<std::string, std::string> cases[] = {{"ворон", "\"ворон\" repeats line 1"},
                                                       {"", "blank line"},
                                                       {"ВО", "too short"},
                                                       {"КОРОВА", "not in the grid"},
                                                       {"окно", "in case"},
                                                       {repeated("Я", 300'000), "is not in the dictionary"}};
  for (const auto& [line, reason] : cases) {
    const Result result = check("ВОРОН\n" + line + "\nЕЩЁ\n");
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(has(result.out, "line 2: "));
    EXPECT_TRUE(has(result.out, reason));
  }
}

TEST_F(Kit, CheckTellsWhoIsAtFault) {
  EXPECT_EQ(check("ВОРОН\nВ\xD0").code, 2);
  EXPECT_EQ(folder.run("wordgrid check input.txt missing words.txt").code, 2);
  EXPECT_EQ(folder.run("wordgrid check input.txt /dev/zero words.txt").code, 2);
  EXPECT_EQ(folder.run("wordgrid check words.txt output.txt words.txt").code, 3);
  EXPECT_EQ(folder.run("wordgrid check input.txt output.txt missing").code, 3);
  EXPECT_EQ(folder.run("wordgrid check input.txt").code, 3);
  folder.write("words.txt", common::windows_1251.encode("ОКНО\n"));
  EXPECT_EQ(check(folder.read("words.txt")).code, 0);
  EXPECT_EQ(check("ОКНО\n").code, 2);
}

TEST_F(Kit, CheckSpeaksTestlib) {
  folder.write("words.txt", "ВОРОН 1\nВОРОНКА 2\n");
  const Result scored = check("ВОРОН\nВОРОНКА\n", "--points --testset tests --group '' report -appes");
  EXPECT_EQ(scored.code, 7);
  EXPECT_TRUE(scored.err.starts_with("points 12\n")) << scored.err;
  EXPECT_TRUE(has(folder.read("report"), R"(<result outcome = "points" points = "12">12 ok 2 words)"));
  EXPECT_EQ(check("<Я\n", "--points report -APPES").code, 1);
  EXPECT_TRUE(has(folder.read("report"), R"("wrong-answer">wrong: line 1: &quot;&lt;&#1071;&quot;)"));
  EXPECT_EQ(check("", "report").code, 0);
  EXPECT_EQ(folder.read("report"), "ok 0 words, score 0");
  EXPECT_EQ(folder.run("wordgrid check missing output.txt words.txt report -appes").code, 3);
  EXPECT_TRUE(has(folder.read("report"), R"("fail">missing: cannot open)"));
  std::filesystem::create_symlink("loop", folder / "loop");
  EXPECT_TRUE(has(check("", "loop").err, "loop: cannot write"));
  EXPECT_EQ(check("ВОРОН\n", "./output.txt").code, 3);
  EXPECT_EQ(folder.output(), "ВОРОН\n");
}

TEST_F(Kit, CheckLetsNoHardWordHideAnother) {
  folder.write("input.txt", grid_text(chessboard()));
  folder.write("words.txt", text_of({hard_word, "КОТ", "ТКО"}));
  EXPECT_EQ(check("КОТ\n").out, "ok 1 word, score 3\n");
  EXPECT_EQ(check(text_of({hard_word, "ТКО"})).code, 1);
  EXPECT_EQ(check(text_of({hard_word, "КОТ"}), "--check-limit 0.05").out,
            "ok 1 word, score 3, undecided 1\n");
}

TEST(Solution, TakesOnlyATruePath) {
  wordgrid::Grid grid = grid_of({{"A", "B", "A"}, {"", "BA", "B"}});
  const auto holds = [&grid](std::string_view text, const std::vector<std::pair<size_t, size_t>>& places) {
    wordgrid::Word word;
    wordgrid::Path path;
    for (const auto& [row, column] : places) path.push_back(grid.cell_at(row, column));
    return grid.alphabet().spell(text, word) && wordgrid::is_path_of(grid, path, word);
  };
  EXPECT_TRUE(holds("ABAB", {{1, 1}, {2, 2}, {1, 2}}));
  EXPECT_FALSE(holds("ABA", {{1, 1}, {1, 2}, {1, 1}}));
  EXPECT_FALSE(holds("AA", {{1, 1}, {1, 3}}));
  EXPECT_FALSE(holds("AB", {{1, 1}, {2, 2}}));
  EXPECT_FALSE(holds("ABA", {{1, 1}, {1, 2}}));
  EXPECT_FALSE(holds("AB", {{1, 1}, {2, 1}, {1, 2}}));

  grid = grid_of({{"A", "?"}, {"B/C", "B"}}, {.moves = wordgrid::Moves::sides});
  EXPECT_TRUE(holds("CAZB", {{2, 1}, {1, 1}, {1, 2}, {2, 2}}));
  EXPECT_FALSE(holds("AA", {{2, 1}, {1, 1}}));
  EXPECT_FALSE(holds("AB", {{1, 1}, {2, 2}}));
  EXPECT_FALSE(holds("AA", {{1, 1}, {1, 1}}));
  EXPECT_FALSE(holds("A", {{1, 1}, {1, 2}}));
}

TEST_F(Kit, CheckAndShowPlayRelatedGames) {
  folder.write("input.txt", "К ?\nО/И Т\n");
  folder.write("words.txt", "КИТ\nКУТ\nКТУ\n");
  EXPECT_EQ(check("КТУ\nКУТ\n", "--best").out, "ok 2 words, score 6, best 9\n");
  EXPECT_EQ(check("КУТ\n", "--best --moves sides").out, "ok 1 word, score 3, best 6\n");
  EXPECT_TRUE(has(check("КТУ\n", "--moves sides").out, "not in the grid"));
  EXPECT_EQ(folder.run("wordgrid show кути --moves sides").out, "К1   ?2\nО/И4 Т3\n");
  EXPECT_EQ(folder.run("wordgrid show кту --moves sides").code, 1);
}

TEST_F(Kit, ShowNumbersThePath) {
  EXPECT_TRUE(has(folder.run("wordgrid show фанг").out, "Г4 Н3 А  Ш  Щ\nФ1 А2 Ь  Б  О\n"));
  const Result absent = folder.run("wordgrid show корова");
  EXPECT_EQ(absent.code, 1);
  EXPECT_TRUE(has(absent.err, "cannot be traced"));
}

TEST_F(Kit, ShowGoesOnAfterAWordThatIsNotThere) {
  const Result result = folder.run("wordgrid show --board ко/ят кот кит як");
  EXPECT_EQ(result.code, 1);
  EXPECT_EQ(result.out, "кот\nК1 О2\nЯ  Т3\n\nяк\nК2 О\nЯ1 Т\n");
  EXPECT_TRUE(has(result.err, "\"кит\" cannot be traced"));
}

TEST_F(Kit, ShowSaysIfAWordDoesNotCountInAGivenDictionary) {
  const Result result = folder.run("wordgrid show -w words.txt вол во окно");
  EXPECT_EQ(result.code, 0);
  EXPECT_EQ(result.out, folder.run("wordgrid show вол во окно").out);
  EXPECT_EQ(result.err,
            "wordgrid: note: \"вол\" does not count: the dictionary lacks it\n"
            "wordgrid: note: \"во\" does not count: it is too short, with fewer than 3 letters\n");
  EXPECT_EQ(folder.run("wordgrid show вол").err, "");
  EXPECT_EQ(folder.run("wordgrid show -w missing вол").code, 1);
}

TEST_F(Kit, ShowDrawsALargeGridOnlyAroundThePath) {
  const auto shown = [this](size_t rows, size_t columns, size_t row, size_t column) {
    Cells cells(rows, Lines(columns, "Я"));
    cells[row][column] = "О";
    cells[row][column + 1] = "Н";
    folder.write("input.txt", grid_text(cells));
    return lines_of(folder.run("wordgrid show он").out);
  };
  const std::string plain = "Я  Я  Я  Я  Я  Я";
  EXPECT_EQ(shown(21, 9, 9, 3),
            (Lines{"rows 8-12, columns 2-7", plain, plain, "Я  Я  О1 Н2 Я  Я", plain, plain}));
  EXPECT_EQ(shown(2, 21, 0, 19), (Lines{"rows 1-2, columns 18-21", "Я  Я  О1 Н2", "Я  Я  Я  Я"}));
  EXPECT_EQ(shown(20, 20, 0, 0).size(), 20U);
}

TEST_F(Kit, ShowDrawsTheBestWords) {
  folder.write("few.txt", "як\nток\nкот\nкотя\nкит\n");
  EXPECT_EQ(folder.run("wordgrid show --board ко/ят -w few.txt --top 2 --score square").out,
            "котя, 16 points\nК1 О2\nЯ4 Т3\n\nкот, 9 points\nК1 О2\nЯ  Т3\n");
  EXPECT_EQ(folder.run("wordgrid show").code, 2);
  EXPECT_EQ(folder.run("wordgrid show кот --top 1").code, 2);
}

TEST_F(Kit, TheDocsCheckerScriptsSpeakEachSystemsLanguage) {
  for (const char* system : {"ejudge", "Polygon", "Kattis"}) {
    folder.write(system, block_of("docs/checker.md", "sh", common::concat("### ", system)));
  }
  folder.run(
      "chmod +x ejudge Polygon Kattis; mkdir notes; echo ВОРОН >right; echo КОРОВА >wrong; printf 'В\\320' "
      ">torn");
  const auto codes_of = [this](const std::string& call) {
    return folder
        .run(
            "words=words.txt; for answer in wrong torn right none; do [ $answer = none ] && answer=right "
            "words=none; " +
            call + " >said; printf '%s ' $?; done")
        .out;
  };
  EXPECT_EQ(codes_of("./ejudge input.txt $answer $words"), "5 4 0 6 ");
  EXPECT_EQ(folder.run("for answer in right wrong torn; do ./ejudge input.txt $answer words.txt; done").out,
            "5\n0\n0\n");
  EXPECT_EQ(codes_of("./Polygon input.txt $answer $words"), "1 2 7 3 ");
  folder.run(
      "mkdir words.txt.folder none.folder; cp Kattis words.txt words.txt.folder; cp Kattis none.folder");
  EXPECT_EQ(codes_of("$words.folder/Kattis input.txt right notes/ <$answer"), "43 43 42 1 ");
  EXPECT_EQ(folder.run("cat right | ./Kattis input.txt right notes/; cat notes/score.txt").out, "5\n");
  EXPECT_TRUE(has(folder.read("notes/judgemessage.txt"), "ok 1 word, score 5"));
}

TEST_F(Kit, TheDocsCheckerForDmojGivesAShareOfThePoints) {
  if (folder.run("command -v python3").code != 0) GTEST_SKIP() << "python3 is not installed";
  folder.write("checker.py", block_of("docs/checker.md", "python", "### DMOJ"));
  folder.write("try.py", R"(
import checker, types
for answer, flag in (("ОКНО\n", 0), ("ОКНО\nВОР", 0), ("ОКНО\nВОР", 4)):
    run = types.SimpleNamespace(result_flag=flag)
    print(*checker.check(answer.encode(), b"", judge_input=open("input.txt", "rb").read(), point_value=8, result=run))
print(checker.check.run_on_error)
)");
  const Result result =
      folder.run(R"(mkdir dmoj; echo 'def CheckerResult(*parts, feedback): return parts' >dmoj/result.py
      sed -i 's,/problems/grid/,,' checker.py; python3 try.py)");
  EXPECT_EQ(result.out, "True 2.0\nFalse 0\nTrue 2.0\nTrue\n") << result.err;
}

}  // namespace
