// What the programs' command lines share: commands, help, version, the usual options and exit codes.
#pragma once

#include <string_view>
#include <vector>

#include "common/arguments.h"
#include "common/encoding.h"

namespace common {

inline constexpr std::string_view version = "1.0.0";

struct Command {
  // A main job bears the name of its program.
  std::string_view name;
  // As the help shows them; a final "..." means one or more.
  std::vector<std::string_view> operands = {};
  std::string_view summary;
  std::vector<Option> options;
  std::string_view example;
  int (*run)(const Arguments&);
  // Replaces the exit code of every Failure.
  std::optional<int> failure_code = {};
};

// Runs the side command that the first argument names, or else the main job. Returns the exit code.
int run_program(int argc, char** argv, const Command& job, const std::vector<Command>& side_commands = {});

inline constexpr Option input_option = {"--input", "FILE", "read this, not input.txt; - is standard input",
                                        "-i"};
inline constexpr Option output_option = {"--output", "FILE",
                                         "write this, not output.txt; - is standard output", "-o"};
inline constexpr Option encoding_option = {"--encoding", "cp1251|koi8-r|cp866",
                                           "of files that are not Unicode"};

inline std::string input_path(const Arguments& arguments) { return arguments.text("--input", "input.txt"); }
inline std::string output_path(const Arguments& arguments) {
  return arguments.text("--output", "output.txt");
}

// Null if the user named none.
const CodePage* assumed_code_page(const Arguments& arguments);

}  // namespace common
