#include "wordgrid/judge/entrant.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "common/failure.h"
#include "wordgrid/input/lines.h"

namespace wordgrid {
namespace {

namespace fs = std::filesystem;

bool is_program(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) && access(path.c_str(), X_OK) == 0;
}

// Empty if there is none.
fs::path find_program(const std::string& name) {
  const char* const search_path = name.find('/') == std::string::npos ? std::getenv("PATH") : "";
  const std::string_view folders = search_path != nullptr ? search_path : "/usr/bin:/bin";
  for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = folders.find(':', start);
    const fs::path candidate = fs::path(folders.substr(start, end - start)) / name;
    if (is_program(candidate)) return fs::absolute(candidate);
  }
  return {};
}

// A path may have spaces, so the program is the longest start of the text that names one.
std::vector<std::string> interpreter_command(const std::string& text) {
  for (size_t size = text.size(); size != std::string::npos && size > 0; size = text.rfind(' ', size - 1)) {
    const fs::path program = find_program(text.substr(0, size));
    if (program.empty()) continue;
    std::vector<std::string> command = {program};
    for (const std::string_view word : words_of(std::string_view(text).substr(size))) {
      command.emplace_back(word);
    }
    return command;
  }
  throw common::Failure(common::exit_bad_input, "the interpreter ", common::excerpt(text), " was not found");
}

}  // namespace

std::vector<std::string> entrant_command(const std::string& entrant,
                                         std::span<const std::string> interpreters,
                                         const fs::path& last_grid) {
  std::string interpreter;
  for (const std::string& rule : interpreters) {
    const size_t equals = rule.find('=');
    if (!rule.starts_with('.') || equals == std::string::npos || equals + 1 == rule.size()) {
      throw common::Failure(common::exit_bad_usage, "--interpreter takes .EXT=PROGRAM, not ",
                            common::excerpt(rule));
    }
    if (entrant.ends_with(rule.substr(0, equals))) interpreter = rule.substr(equals + 1);
  }
  std::error_code missing;
  if (!fs::is_regular_file(entrant, missing)) {
    throw common::Failure(common::exit_bad_input, entrant, ": no such entrant file");
  }
  if (!interpreter.empty()) {
    std::vector<std::string> command = interpreter_command(interpreter);
    command.push_back(fs::absolute(entrant));
    return command;
  }
  if (!is_program(entrant) && last_grid.has_extension() &&
      fs::path(entrant).extension() == last_grid.extension()) {
    throw common::Failure(common::exit_bad_input, entrant, ": looks like a grid, but stands as an entrant; ",
                          "--grid takes one file, so repeat it before each");
  }
  if (!is_program(entrant)) {
    throw common::Failure(common::exit_bad_input, entrant, ": not executable; use chmod +x or --interpreter");
  }
  return {fs::absolute(entrant)};
}

}  // namespace wordgrid
