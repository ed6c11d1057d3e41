// What the programs' command lines share: commands, help, version and exit codes.
#pragma once

#include <string_view>
#include <vector>

#include "common/cli/arguments.h"

namespace common {

inline constexpr std::string_view version = "2.2.0";

struct Command {
  // A main job bears the name of its program.
  std::string_view name;
  // As the help shows them. A final "..." means one or more. Brackets mean that the last may be left out.
  std::vector<std::string_view> operands = {};
  std::string_view summary;
  std::vector<Option> options;
  std::string_view example;
  // Null for a command that this platform lacks; the summary then says why.
  int (*run)(const Arguments&);
  // Replaces the exit code of every Failure.
  std::optional<int> failure_code = {};
};

// Runs the side command that the first argument names, or else the main job. Returns the exit code.
int run_program(int argc, char** argv, const Command& job, const std::vector<Command>& side_commands = {});

}  // namespace common
