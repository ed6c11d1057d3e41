#include <csignal>

#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;

class Kit : public testing::Test {
 protected:
  Result check(const std::string& answer, const std::string& flags = "") const {
    folder.write("output.txt", answer);
    return folder.run("wordgrid check input.txt output.txt words.txt " + flags);
  }

  pid_t start_judge(const std::string& arguments) const {
    return folder.start(
        "mkdir -p tmp; export HOME=$PWD TMPDIR=$PWD/tmp; exec wordgrid judge --grid input.txt " + arguments);
  }

  Lines judge(const std::string& arguments) const {
    const Result result = folder.wait(start_judge("--json " + arguments));
    EXPECT_EQ(result.code, 0) << result.err;
    EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
    const Lines lines = lines_of(result.out);
    return lines.size() < 2 ? Lines() : Lines(lines.begin() + 1, lines.end() - 1);
  }

  bool is_running(const std::string& pid_file) const {
    return kill(std::stoi(folder.read(pid_file)), 0) == 0;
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
  const std::pair<std::string, std::string> cases[] = {
      {"ворон", "\"ворон\" repeats line 1"},   {"", "blank line"},       {"ВО", "too short"},
      {"КОРОВА", "not in the grid"},           {"окно", "not spelt as"}, {"ОКНО ", "not spelt as"},
      {repeated("Я", 300'000), "not spelt as"}};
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

TEST_F(Kit, GenerateRepeatsItsSeed) {
  EXPECT_EQ(folder.run("wordgrid generate --size 20 --seed 1").out,
            file_text("inputs/wordgrid/grid-20x20.txt"));
  const Result picked = folder.run("wordgrid generate --size 9");
  EXPECT_EQ(folder.run("wordgrid generate --size 9 --seed" + picked.err.substr(picked.err.rfind(' '))).out,
            picked.out);
  EXPECT_EQ(folder.run("echo zz | wordgrid generate --size 2 --words -").out, "2\nZZ\nZZ\n");
}

TEST_F(Kit, ShowNumbersThePath) {
  EXPECT_TRUE(has(folder.run("wordgrid show фанг").out, "Г4 Н3 А  Ш  Щ\nФ1 А2 Ь  Б  О\n"));
  const Result absent = folder.run("wordgrid show корова");
  EXPECT_EQ(absent.code, 1);
  EXPECT_TRUE(has(absent.err, "cannot be traced"));
}

TEST_F(Kit, JudgeRanksAndAddsUp) {
  folder.write_script("solver", "exec wordgrid");
  folder.write("a b.sh", "echo ОКНО >output.txt; echo ВОЛ >words.txt; exit 3");
  folder.write_script("cheat", "echo КОРОВА >output.txt");
  folder.write_script("mute", "cat; yes | head -c 1000000");
  folder.write_script("pipe", "mkfifo output.txt");
  const Lines rows = judge(
      "--grid input.txt --time-limit 60 --interpreter .sh=sh --keep kept ./cheat ./mute 'a b.sh' solver");
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_TRUE(has(rows[0], R"("entrant": "solver", "disqualified": false, "score": 32,)"));
  EXPECT_TRUE(has(rows[1], R"("entrant": "a b.sh", "disqualified": false, "score": 8,)"));
  EXPECT_TRUE(has(rows[2], R"("entrant": "./mute", "disqualified": false, "score": 0,)"));
  EXPECT_TRUE(has(rows[3], R"("entrant": "./cheat", "disqualified": true, "score": 0,)"));
  EXPECT_EQ(folder.read("kept/3-a b.sh.2-input.txt"), "ОКНО\n");
  EXPECT_TRUE(has(folder.wait(start_judge("--time-limit 60 pipe")).out,
                  "pipe is disqualified: on input.txt, output.txt is not a regular"));
}

TEST_F(Kit, JudgeStopsEverythingAtTheLimit) {
  folder.write_script("deaf",
                      "trap '' TERM; echo ОКНО >output.txt; setsid sleep 30 & echo $! >~/child; sleep 600");
  folder.write_script(
      "tidy", "sh -c \"trap 'sleep 0.05; echo ВОРОН >output.txt; exit' TERM; sleep 600 & wait\" & wait");
  const Lines rows = judge("--time-limit 0.7 --grace 0.7 deaf tidy");
  ASSERT_EQ(rows.size(), 2U);
  EXPECT_TRUE(has(rows[0], R"("tidy", "disqualified": false, "score": 5,)"));
  EXPECT_TRUE(has(rows[1], R"("deaf", "disqualified": false, "score": 4,)"));
  // qemu-user does not let a process adopt orphans, so there one that leaves the group escapes.
  const char* const emulator = std::getenv("SOLVER_RUNNER");
  if (emulator != nullptr && *emulator != '\0') return;
  EXPECT_FALSE(is_running("child"));
}

TEST_F(Kit, JudgeSparesChildrenThatItInherited) {
  folder.write_script("mute", "true");
  const std::string bystander = "(until [ -e go ]; do sleep 0.01; done; touch alive) & ";
  EXPECT_EQ(folder.run(bystander + "exec wordgrid judge --grid input.txt --time-limit 60 mute").code, 0);
  folder.write("go", "");
  EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / "alive"); }));
}

TEST_F(Kit, AnInterruptedJudgeLeavesNothing) {
  folder.write_script("slow", "echo $$ >~/pid; exec sleep 600");
  const pid_t process = start_judge("--time-limit 600 slow");
  ASSERT_TRUE(eventually([&] { return folder.read("pid").ends_with('\n'); }));
  kill(process, SIGINT);
  EXPECT_EQ(folder.wait(process).code, -SIGINT);
  EXPECT_FALSE(is_running("pid"));
  EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
}

TEST_F(Kit, JudgeRefusesBeforeAnybodyRuns) {
  folder.write_script("first", "touch ~/ran");
  EXPECT_EQ(folder.wait(start_judge("first")).code, 2);
  for (const char* fault :
       {"missing", "words.txt", "--grid words.txt", "--interpreter .txt=no-such-program words.txt"}) {
    EXPECT_EQ(folder.wait(start_judge(common::concat("--time-limit 1 first ", fault))).code, 1) << fault;
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

}  // namespace
