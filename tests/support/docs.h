// The code that the docs print, so that tests can run it.
#pragma once

#include "tests/support/folder.h"

namespace support {

// The first block of that language, after the first mention of `after`.
inline std::string block_of(const std::string& page, const std::string& language,
                            const std::string& after = "") {
  const std::string text = file_text(page);
  const std::string fence = "```" + language + "\n";
  const std::string rest = text.substr(text.find(fence, text.find(after))).substr(fence.size());
  return rest.substr(0, rest.find("```"));
}

// A command of a `console` block, and what the block shows below it.
struct Example {
  std::string command;
  std::string shown;
  // A block may begin with commands such as `cat input.txt`. Those show files that the reader is to write.
  std::string file_to_write;
  // 0 unless `echo $?` follows, and shows another.
  int code = 0;
};

inline std::vector<Example> examples_of(const std::string& page) {
  std::vector<Example> examples;
  bool is_in_block = false;
  bool may_write = false;
  const Lines lines = lines_of(file_text(page));
  for (size_t i = 0; i < lines.size(); ++i) {
    const std::string& line = lines[i];
    if (line.starts_with("```")) {
      is_in_block = may_write = line == "```console";
    } else if (is_in_block && line == "$ echo $?") {
      examples.back().code = std::stoi(lines.at(++i));
    } else if (is_in_block && line.starts_with("$ ")) {
      may_write &= line.starts_with("$ cat ") && !line.starts_with("$ cat inputs/");
      examples.push_back({line.substr(2), "", may_write ? line.substr(6) : ""});
    } else if (is_in_block) {
      Example& last = examples.back();
      last.command.ends_with('\\') ? last.command += "\n" + line : last.shown += line + "\n";
    }
  }
  return examples;
}

}  // namespace support
