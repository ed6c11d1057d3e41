// Runs the manual's examples, and follows its links.
#include <sstream>

#include "tests/support/docs.h"
#include "tests/support/testing.h"

namespace {

using namespace support;

Lines manual_pages() {
  Lines pages = {"README.md", "CHANGELOG.md"};
  for (const auto& entry : std::filesystem::directory_iterator("docs")) pages.push_back(entry.path());
  return pages;
}

// A judge's times and memory differ from run to run, and it may begin by saying that the machine is busy.
std::string without_measurements(const std::string& table) {
  std::string kept;
  std::istringstream words(
      table.substr(table.find("Scoring:") == std::string::npos ? 0 : table.find("Scoring:")));
  for (std::string word; words >> word;) {
    const bool is_decimal =
        word.find('.') != std::string::npos && word.find_first_not_of("0123456789.") == std::string::npos;
    kept += is_decimal ? "# " : word + " ";
  }
  return kept;
}

// Each page is one session in a folder of its own, which has the project's inputs/.
TEST(Manual, EveryExamplePrintsWhatItShows) {
  size_t commands = 0;
  for (const std::string& page : manual_pages()) {
    const Folder folder;
    std::filesystem::create_directory_symlink(std::filesystem::absolute("inputs"), folder / "inputs");
    for (const auto& [command, shown, file_to_write, code] : examples_of(page)) {
      if (!file_to_write.empty()) folder.write(file_to_write, shown);
      // On a terminal the order of the two streams would depend on timing.
      const Result result = folder.run(command);
      const std::string printed = result.err + result.out;
      EXPECT_EQ(result.code, code) << page << ": " << command;
      if (command.starts_with("wordgrid judge")) {
        EXPECT_EQ(without_measurements(printed), without_measurements(shown)) << page << ": " << command;
      } else {
        EXPECT_EQ(printed, shown) << page << ": " << command;
      }
      ++commands;
    }
  }
  EXPECT_GT(commands, 100U);
}

// As GitHub makes them: "## Holes, blanks and tiles" has #holes-blanks-and-tiles.
Lines anchors_of(const std::filesystem::path& page) {
  Lines anchors;
  bool is_code = false;
  for (const std::string& line : lines_of(file_text(page))) {
    is_code ^= line.starts_with("```");
    if (is_code || !line.starts_with('#')) continue;
    std::string& anchor = anchors.emplace_back();
    for (const char byte : line.substr(line.find(' ') + 1)) {
      if (byte == ' ' || byte == '-') anchor += '-';
      if (std::isalnum(static_cast<unsigned char>(byte)) != 0) {
        anchor += static_cast<char>(std::tolower(byte));
      }
    }
  }
  return anchors;
}

TEST(Manual, EveryLinkLeadsSomewhere) {
  size_t links = 0;
  for (const std::filesystem::path page : manual_pages()) {
    const std::string text = file_text(page);
    for (size_t at = text.find("]("); at != std::string::npos; at = text.find("](", at + 1)) {
      const std::string link = text.substr(at + 2, text.find(')', at) - at - 2);
      // A lambda in C++ is no link.
      if (!has(link, ".md") && !link.starts_with('#')) continue;
      const size_t hash = link.find('#');
      const std::filesystem::path target = hash == 0 ? page : page.parent_path() / link.substr(0, hash);
      EXPECT_TRUE(std::filesystem::exists(target)) << page << ": " << link;
      EXPECT_TRUE(hash == std::string::npos ||
                  std::ranges::count(anchors_of(target), link.substr(hash + 1)) > 0)
          << page << ": " << link;
      ++links;
    }
  }
  EXPECT_GT(links, 50U);
}

}  // namespace
