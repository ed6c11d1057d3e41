// The conventions that all three programs keep.
#include "tests/support/folder.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

class EveryJob : public testing::TestWithParam<std::string> {
 protected:
  static std::string sample(const std::string& name) {
    return file_text("inputs/" + GetParam() + "/" + name);
  }
  Result run(const std::string& arguments = "") const { return folder.run(GetParam() + " " + arguments); }

  // Only wordgrid leaves the order of its lines open.
  static void expect_answer(const std::string& text, const std::string& expected = sample("expected.txt")) {
    ASSERT_NE(expected, "");
    if (GetParam() == "wordgrid") {
      EXPECT_EQ(sorted(lines_of(text)), sorted(lines_of(expected)));
    } else {
      EXPECT_EQ(text, expected);
    }
  }

  Folder folder{
      {{"input.txt", sample("input.txt")}, {"words.txt", sample("words.txt")}, {"output.txt", "OLD\n"}}};
};

TEST_P(EveryJob, SolvesItsSampleInSilence) {
  for (const std::string simd : {"on", "off"}) {
    const Result result = folder.run("SOLVER_SIMD=" + simd + " " + GetParam());
    EXPECT_EQ(result.code, 0);
    EXPECT_EQ(result.out + result.err, "");
    expect_answer(folder.output());
  }
}

TEST_P(EveryJob, SolvesItsOtherSamples) {
  int samples = 0;
  for (const auto& entry : std::filesystem::directory_iterator("inputs/" + GetParam())) {
    if (!entry.path().string().ends_with(".expected.txt")) continue;
    folder.write("input.txt", sample(entry.path().stem().stem().string() + ".txt"));
    // A sample of errors has them in its answer, and must exit 1.
    EXPECT_EQ(run().code, has(file_text(entry.path()), "Error") ? 1 : 0) << entry.path();
    ++samples;
    expect_answer(folder.output(), file_text(entry.path()));
  }
  EXPECT_GT(samples, 0);
}

TEST_P(EveryJob, WorksInAPipe) {
  for (const std::string target : {"-", "/dev/stdout"}) {
    const Result result = folder.run("cat input.txt | " + GetParam() + " -i - --output=" + target);
    EXPECT_EQ(result.code, 0) << target;
    expect_answer(result.out);
  }
  EXPECT_EQ(folder.output(), "OLD\n");
}

TEST_P(EveryJob, WritesToADescriptorByName) {
  expect_answer(folder.run(GetParam() + " -o /dev/fd/1 | cat").out);
}

TEST_P(EveryJob, ReadsTextAsPeopleSaveIt) {
  const Lines lines = lines_of(sample("input.txt"));
  for (const std::string& text :
       {"\uFEFF" + text_of(lines, "\r\n") + "\x1a", text_of(lines, "\r"), text_of(lines, " \t\u00A0\n\n ")}) {
    folder.write("input.txt", text);
    EXPECT_EQ(run().code, 0);
    expect_answer(folder.output());
  }
}

TEST_P(EveryJob, HasHelpAndVersion) {
  EXPECT_EQ(run("--help").code, 0);
  EXPECT_EQ(run("--version").code, 0);
  EXPECT_EQ(folder.output(), "OLD\n");
  EXPECT_TRUE(has(run("--help").out, "Example:"));
  EXPECT_TRUE(run("--version").out.starts_with(GetParam() + " 2."));
}

TEST_P(EveryJob, BadUsageChangesNoFile) {
  for (const char* arguments :
       {"--nonsense", "stray", "-i", "--encoding=utf-7", "--help=1", "-i ./output.txt"}) {
    const Result result = run(arguments);
    EXPECT_EQ(result.code, 2) << arguments;
    EXPECT_EQ(lines_of(result.err).size(), 1U) << result.err;
    EXPECT_EQ(folder.output(), "OLD\n");
  }
}

TEST_P(EveryJob, AnInputThatCannotBeOpenedChangesNoFile) {
  for (const std::string path : {"missing.txt", "."}) {
    const Result result = run("-i " + path);
    EXPECT_EQ(result.code, 1);
    EXPECT_TRUE(has(result.err, path + ": cannot open"));
    EXPECT_EQ(folder.output(), "OLD\n");
  }
}

TEST_P(EveryJob, BadInputLeavesNoStaleAnswer) {
  for (const std::string path : {"/dev/null", "/dev/zero"}) {
    folder.write("output.txt", "OLD\n");
    EXPECT_EQ(run("-i " + path).code, 1);
    EXPECT_EQ(folder.output(), "");
  }
}

TEST_P(EveryJob, AnOutputThatCannotBeWrittenExits3) {
  EXPECT_EQ(run("-o /dev/full").code, 3);
  EXPECT_EQ(run("-o no/such/folder").code, 3);
}

TEST_P(EveryJob, AClosedPipeExits3InSilence) {
  const Result result = folder.run("mkfifo pipe; exec 3<>pipe 4>pipe 3<&-; " + GetParam() + " -o - >&4");
  EXPECT_EQ(result.code, 3);
  EXPECT_EQ(result.err, "");
}

TEST_P(EveryJob, TakesRussianFileNames) {
  EXPECT_EQ(folder.run("mv input.txt вход.txt; " + GetParam() + " -i вход.txt -o выход.txt").code, 0);
  expect_answer(folder.read("выход.txt"));
  EXPECT_TRUE(has(run("-i нет.txt").err, "нет.txt: cannot open"));
}

INSTANTIATE_TEST_SUITE_P(Programs, EveryJob, testing::Values("wordgrid", "rps", "drunkard"),
                         [](const auto& test) { return test.param; });

}  // namespace
