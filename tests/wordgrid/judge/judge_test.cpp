#include <csignal>

#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;

class Judge : public testing::Test {
 protected:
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

TEST_F(Judge, RanksAndAddsUp) {
  folder.write_script("solver", "exec wordgrid");
  folder.write("a b.sh", "echo ОКНО >output.txt; echo ВОЛ >words.txt; exit 3");
  folder.write_script("cheat", "echo КОРОВА >output.txt");
  folder.write_script("mute", "cat; yes | head -c 1000000");
  folder.write_script("pipe", "mkfifo output.txt");
  const Lines rows = judge(
      "--grid input.txt --time-limit 60 --interpreter .sh=sh --keep kept ./cheat ./mute 'a b.sh' solver");
  ASSERT_EQ(rows.size(), 4U);
  EXPECT_TRUE(has(rows[0], R"("entrant": "solver", "disqualified": false, "score": 32,)"));
  EXPECT_TRUE(has(rows[0], R"("timed_out": false)"));
  EXPECT_TRUE(has(rows[1], R"("entrant": "a b.sh", "disqualified": false, "score": 8,)"));
  EXPECT_TRUE(has(rows[2], R"("entrant": "./mute", "disqualified": false, "score": 0,)"));
  EXPECT_TRUE(has(rows[3], R"("entrant": "./cheat", "disqualified": true, "score": 0,)"));
  EXPECT_EQ(folder.read("kept/3-a b.sh.2-input.txt"), "ОКНО\n");
  EXPECT_TRUE(has(folder.wait(start_judge("--time-limit 60 pipe")).out,
                  "pipe is disqualified: on input.txt, output.txt is not a regular"));
}

TEST_F(Judge, PrintsATable) {
  folder.write_script("good", "echo ВОРОН >output.txt");
  folder.write_script("cheat", "echo КОРОВА >output.txt");
  const Lines table = lines_of(folder.wait(start_judge("--time-limit 60 cheat good")).out);
  ASSERT_GE(table.size(), 3U);
  EXPECT_TRUE(has(table[0], "entrant | score"));
  EXPECT_TRUE(table[1].starts_with("1  good    |     5")) << table[1];
  EXPECT_TRUE(table[2].starts_with("-  cheat   |     0")) << table[2];
  EXPECT_TRUE(
      has(table.back(), "cheat is disqualified: on input.txt, line 1: \"КОРОВА\" is not in the grid"));
}

TEST_F(Judge, StopsEverythingAtTheLimit) {
  folder.write_script(
      "deaf",
      "trap '' TERM; echo ОКНО >output.txt; setsid sleep 30 & echo $! >~/child; touch ~/ready; sleep 600");
  folder.write_script("tidy",
                      "sh -c \"trap 'sleep 0.05; echo ВОРОН >output.txt; exit' TERM; sleep 600 & touch "
                      "~/ready; wait\" & wait");
  // The limit doubles until the script is known to have been ready before it.
  const auto row_once_ready = [this](const std::string& entrant, double grace) {
    for (double limit = 0.2;; limit *= 2) {
      const Lines rows = judge(common::concat("--time-limit ", common::decimal(limit, 1), " --grace ",
                                              common::decimal(grace, 1), " ", entrant));
      if (std::filesystem::remove(folder / "ready") || limit > 60) return rows.at(0);
    }
  };
  const std::string tidy = row_once_ready("tidy", 60);
  EXPECT_TRUE(has(tidy, R"("disqualified": false, "score": 5,)"));
  EXPECT_TRUE(has(tidy, R"("timed_out": true)"));
  EXPECT_TRUE(has(row_once_ready("deaf", 0.1), R"("disqualified": false, "score": 4,)"));
  // qemu-user does not let a process adopt orphans, so there one that leaves the group escapes.
  const char* const emulator = std::getenv("SOLVER_RUNNER");
  if (emulator != nullptr && *emulator != '\0') return;
  EXPECT_FALSE(is_running("child"));
}

TEST_F(Judge, SparesChildrenThatItInherited) {
  folder.write_script("mute", "true");
  const std::string bystander = "(until [ -e go ]; do sleep 0.01; done; touch alive) & ";
  EXPECT_EQ(folder.run(bystander + "exec wordgrid judge --grid input.txt --time-limit 60 mute").code, 0);
  folder.write("go", "");
  EXPECT_TRUE(eventually([&] { return std::filesystem::exists(folder / "alive"); }));
}

TEST_F(Judge, AnInterruptLeavesNothing) {
  folder.write_script("slow", "echo $$ >~/pid; exec sleep 600");
  const pid_t process = start_judge("--time-limit 600 slow");
  ASSERT_TRUE(eventually([&] { return folder.read("pid").ends_with('\n'); }));
  kill(process, SIGINT);
  EXPECT_EQ(folder.wait(process).code, -SIGINT);
  EXPECT_FALSE(is_running("pid"));
  EXPECT_TRUE(std::filesystem::is_empty(folder / "tmp"));
}

TEST_F(Judge, RefusesBeforeAnybodyRuns) {
  folder.write_script("first", "touch ~/ran");
  EXPECT_EQ(folder.wait(start_judge("first")).code, 2);
  for (const char* fault :
       {"missing", "words.txt", "--grid words.txt", "--interpreter .txt=no-such-program words.txt"}) {
    EXPECT_EQ(folder.wait(start_judge(common::concat("--time-limit 1 first ", fault))).code, 1) << fault;
  }
  EXPECT_FALSE(std::filesystem::exists(folder / "ran"));
}

}  // namespace
