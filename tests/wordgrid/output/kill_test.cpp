// The output is valid at every instant.
#include <fcntl.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>

#include "common/os/file.h"
#include "tests/support/folder.h"
#include "tests/wordgrid/puzzles.h"

namespace {

using namespace support;
namespace fs = std::filesystem;

// Many pages of words. From a pipe that never ends, they keep the program running until it is killed.
class KilledJob : public testing::Test {
 protected:
  KilledJob() {
    common::Random random(1);
    const Cells cells = random_cells(random, 60, 60, letters_of("БВГДЕЖЗИЛМНПРСУФ"));
    while (words.size() < 20'000) {
      const std::string word = random_walk(random, cells, 9);
      if (word.size() >= 6) words.insert(word);
    }
    folder.write("input.txt", grid_text(cells));
    folder.write("words.txt", text_of({words.begin(), words.end()}));
    mkfifo((folder / "feed").c_str(), 0600);
  }

  // The program holds the pipe open for writing itself, and so waits for more after the last word.
  pid_t start_stalling() const {
    return folder.start(
        "rm feed; mkfifo feed; exec 3<>feed; (exec 3>&-; cat words.txt >feed) & exec wordgrid -w feed");
  }

  // Returns the number of words.
  size_t expect_valid(const std::string& text) const {
    const Lines lines = sorted(lines_of(text));
    EXPECT_TRUE(text.empty() || text.back() == '\n');
    EXPECT_TRUE(std::ranges::includes(words, lines));
    return lines.size();
  }

  Folder folder;
  std::set<std::string> words;
  const Lines own_files = {"feed", "input.txt", "output.txt", "words.txt"};
};

TEST_F(KilledJob, LeavesWholeDistinctWords) {
  common::Random random(2);
  for (int round = 0; round < 32; ++round) {
    const int signal = std::array{SIGKILL, SIGTERM, SIGINT, SIGHUP}[static_cast<size_t>(round) / 2 % 4];
    folder.write("output.txt", "");
    const pid_t process = start_stalling();
    ASSERT_TRUE(eventually([&] { return !folder.output().empty(); }));
    usleep(random.below(4000));
    kill(process, signal);
    EXPECT_EQ(folder.wait(process).code, -signal);
    EXPECT_GT(expect_valid(folder.output()), 0U);
    EXPECT_TRUE(signal == SIGKILL || folder.names() == own_files);
  }
}

// The last board never ends.
TEST_F(KilledJob, ManyBoardsKeepTheirOrder) {
  const Lines all(words.begin(), words.end());
  const std::string board = folder.read("input.txt") + "---\n";
  folder.write("input.txt", board + board + grid_text(chessboard()));
  folder.write("words.txt", text_of(all) + text_of({hard_word, "КОТ"}));
  const std::string whole = repeated(text_of(all) + "---\n", 2);
  for (const int signal : {SIGKILL, SIGTERM}) {
    folder.write("output.txt", "");
    const pid_t process = folder.start("exec wordgrid --sort alpha");
    EXPECT_TRUE(eventually([&] { return folder.output().size() == whole.size(); }));
    kill(process, signal);
    EXPECT_EQ(folder.wait(process).code, -signal);
    // A sorted board is written only at its end, or on a signal that can be caught.
    EXPECT_TRUE(folder.output() == whole || (signal == SIGTERM && folder.output() == whole + "КОТ\n"));
  }
  const pid_t process = folder.start("exec wordgrid --summary");
  EXPECT_TRUE(eventually(
      [&] { return folder.output().starts_with("20000 ") && lines_of(folder.output()).size() == 2; }));
  kill(process, SIGTERM);
  folder.wait(process);
  EXPECT_EQ(lines_of(folder.output()).size(), 2U);
}

TEST_F(KilledJob, StalledBoardsHoldNoAnswerBack) {
  folder.write("input.txt", repeated("ab\ncd\n---\n", 1000) + repeated("\n", 5000));
  const pid_t process = folder.start("exec 3<>feed; cat input.txt >feed; exec wordgrid -i feed --summary");
  EXPECT_TRUE(eventually([&] { return folder.output() == repeated("0 0\n", 1000); }));
  kill(process, SIGKILL);
  folder.wait(process);
}

TEST_F(KilledJob, EachBoardOfAPipeIsAnsweredBeforeTheNextComes) {
  folder.write("words.txt", "кот\n");
  const Result result = folder.run(R"(mkfifo back; wordgrid -i feed -o - --summary >back & exec 4<back 3>feed
      for board in ab/cd ко/ят яя/яя ток; do printf '%s\n---\n' $board >&3; read -r line <&4; echo "$line"; done)");
  EXPECT_EQ(result.out, "0 0\n1 3\n0 0\n1 3\n");
  // The first row is valid UTF-8 by chance, but is no letter there.
  folder.write("words.txt", "вёл\n");
  EXPECT_EQ(folder.run(R"((printf '\302\250\n'; sleep 0.05; printf '\313\337\n') | wordgrid -i - -o -)").out,
            "вёл\n");
}

TEST_F(KilledJob, AStalledDictionaryHoldsNoWordBack) {
  const pid_t process = start_stalling();
  EXPECT_TRUE(eventually([&] { return lines_of(folder.output()).size() == words.size(); }));
  kill(process, SIGKILL);
  EXPECT_EQ(folder.wait(process).code, -SIGKILL);
}

TEST_F(KilledJob, AStopSignalWritesWhatWasWithheld) {
  // Sorted words wait for the end. The last block fits the pipe only once the others are read.
  folder.write("words.txt", folder.read("words.txt") + repeated("ЮЮЮ\n", 100'000));
  const pid_t process = folder.start(
      "mkfifo pipe; exec 3<>pipe; (cat words.txt >pipe; touch fed) & exec wordgrid -w pipe -o - --sort "
      "alpha");
  ASSERT_TRUE(eventually([&] { return fs::exists(folder / "fed"); }));
  kill(process, SIGTERM);
  const Result result = folder.wait(process);
  EXPECT_EQ(result.code, -SIGTERM);
  EXPECT_EQ(expect_valid(result.out), words.size());
}

TEST_F(KilledJob, AReaderThatStallsDoesNotBlockAStopSignal) {
  ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
  const pid_t process = folder.start("exec wordgrid -o pipe");
  const common::os::File pipe(open((folder / "pipe").c_str(), O_RDONLY));
  char first = 0;
  ASSERT_EQ(read(pipe.descriptor(), &first, 1), 1);
  kill(process, SIGTERM);
  EXPECT_EQ(folder.wait(process).code, -SIGTERM);
}

// The program gives a reader up some 50 ms after a signal. One of these readers wakes just after that.
TEST_F(KilledJob, AReaderThatStallsGetsNoWordTwice) {
  for (const unsigned milliseconds : {20U, 70U, 90U, 120U}) {
    const pid_t process = folder.start("exec wordgrid -o feed");
    const common::os::File pipe(open((folder / "feed").c_str(), O_RDONLY | O_NONBLOCK));
    ASSERT_TRUE(pipe.has_input(120'000));
    usleep(30'000);
    kill(process, SIGTERM);
    usleep(1000 * milliseconds);
    std::string text;
    std::array<char, 4096> bytes{};
    for (std::ptrdiff_t count = 0; (count = pipe.read(bytes.data(), bytes.size())) > 0;) {
      text.append(bytes.data(), static_cast<size_t>(count));
    }
    EXPECT_EQ(folder.wait(process).code, -SIGTERM);
    EXPECT_GT(expect_valid(text), 100U);
  }
}

#ifdef __linux__
TEST_F(KilledJob, NoSystemCallCanLeavePartOfALine) {
  Lines of_one_length;
  std::ranges::copy_if(words, std::back_inserter(of_one_length),
                       [](const auto& word) { return word.size() == 18; });
  for (const Lines& list : {of_one_length, Lines(words.begin(), words.end())}) {
    folder.write("words.txt", text_of(list));
    for (const std::string flags : {"", "--sort length", "--paths"}) {
      EXPECT_EQ(folder.count_unsafe_calls("exec wordgrid " + flags), 0U) << flags;
      EXPECT_EQ(lines_of(folder.output()).size(), list.size()) << flags;
    }
  }
}

TEST_F(KilledJob, OnlyAFinishedBoardIsCut) {
  const std::string best = folder.run("wordgrid --sort length -o - | head -700").out;
  EXPECT_EQ(folder.count_unsafe_calls("exec wordgrid --top 700"), 0U);
  EXPECT_EQ(folder.output(), best);

  folder.write("input.txt", grid_text(chessboard()));
  folder.write("words.txt", text_of({"АА", "ААА", hard_word}));
  EXPECT_EQ(lines_of(folder.run("wordgrid --top 1 --min-length 2 --time-limit 1 -o -").out).size(), 2U);
}
#endif

TEST_F(KilledJob, AFileLinkedBeforeTheRunGetsTheAnswer) {
  folder.run("echo STALE >output.txt; ln output.txt first.txt");
  for (const std::string flags : {"", "--sort length", "--paths"}) {
    EXPECT_EQ(folder.run("wordgrid " + flags).code, 0);
    EXPECT_TRUE(fs::equivalent(folder / "first.txt", folder / "output.txt")) << flags;
    EXPECT_EQ(lines_of(folder.read("first.txt")).size(), words.size()) << flags;
  }
  folder.write("output.txt", "");
  const pid_t process = start_stalling();
  ASSERT_TRUE(eventually([&] { return !folder.output().empty(); }));
  kill(process, SIGTERM);
  EXPECT_EQ(folder.wait(process).code, -SIGTERM);
  EXPECT_TRUE(fs::equivalent(folder / "first.txt", folder / "output.txt"));
}

// The pipe holds far less than the list, so most words are found before the reader looks.
TEST_F(KilledJob, AReaderThatFollowsTheFileSeesTheFinalText) {
  for (const std::string flags : {"", "--sort length", "--top 700"}) {
    folder.run(
        ": >output.txt; exec 4<output.txt; (cat words.txt; sleep 0.1; cat <&4 >seen) | wordgrid -w - " +
        flags + "; cat <&4 >>seen");
    EXPECT_TRUE(!folder.output().empty() && folder.read("seen") == folder.output()) << flags;
  }
}

TEST_F(KilledJob, EndlessInputHearsTheClock) {
  for (const std::string line : {"''", "' ---'", "';;;'"}) {
    for (const std::string input : {"-i", "-w"}) {
      const Result result = folder.run(
          common::concat("yes ", line, " | wordgrid --time-limit 0.02 --words-form plain ", input, " -"));
      EXPECT_TRUE(has(result.err, "time limit reached")) << line << input;
    }
  }
}

TEST_F(KilledJob, ASecondRunTouchesNothing) {
  const pid_t first = start_stalling();
  ASSERT_TRUE(eventually([&] { return lines_of(folder.output()).size() == words.size(); }));
  const Result second = folder.run("wordgrid");
  EXPECT_EQ(second.code, 3);
  EXPECT_TRUE(has(second.err, "output.txt: another run is writing it"));
  EXPECT_EQ(expect_valid(folder.output()), words.size());
  kill(first, SIGKILL);
  folder.wait(first);
  EXPECT_EQ(folder.run("wordgrid").code, 0);
}

TEST_F(KilledJob, ASizeLimitKeepsTheWordsThatFit) {
  EXPECT_EQ(folder.run("ulimit -f 21; wordgrid").code, 3);
  expect_valid(folder.output());
  EXPECT_GT(folder.output().size(), 21U * 512 - 20);
}

TEST_F(KilledJob, AFailedWriteLeavesTheWordsWrittenBefore) {
  for (const std::string output : {"", "-o - >output.txt"}) {
    // The first words are written while the pipe stalls, and the rest no longer fit.
    const std::string feed =
        "(head -n 6000 words.txt; until [ -s output.txt ]; do sleep 0.01; done; cat words.txt)";
    const Result result =
        folder.run(common::concat("rm -f output.txt; ulimit -f 301; ", feed, " | wordgrid -w - ", output));
    EXPECT_EQ(result.code, 3) << output;
    EXPECT_GT(expect_valid(folder.output()), 0U) << output;
    EXPECT_EQ(folder.names(), own_files);
  }
}

TEST_F(KilledJob, KeepsLinksAndModesAndTidiesUp) {
  const Result result = folder.run(
      "mkdir far; touch far/real far/.real.snapshot; chmod 640 far/real; ln -s far/real output.txt; "
      "wordgrid; ls -A far");
  EXPECT_EQ(result.out, "real\n");
  EXPECT_TRUE(fs::is_symlink(folder / "output.txt"));
  EXPECT_EQ(fs::status(folder / "far/real").permissions(), fs::perms(0640));
  EXPECT_EQ(expect_valid(folder.output()), words.size());
}

TEST_F(KilledJob, AppendsWhereSnapshotsAreImpossible) {
  fs::create_directory(folder / ".output.txt.snapshot");
  EXPECT_EQ(folder.run("wordgrid --sort alpha").code, 0);
  EXPECT_EQ(folder.output(), folder.read("words.txt"));
}

}  // namespace
