#include "wordgrid/judge/entrant.h"

#include <unistd.h>

#include <cstdlib>
#include <filesystem>

#include "common/failure.h"

namespace wordgrid {
namespace {

namespace fs = std::filesystem;

bool is_program(const fs::path& path) {
  std::error_code missing;
  return fs::is_regular_file(path, missing) && access(path.c_str(), X_OK) == 0;
}

fs::path find_program(const std::string& name) {
  const char* const search_path = name.find('/') == std::string::npos ? std::getenv("PATH") : "";
  const std::string_view folders = search_path != nullptr ? search_path : "/usr/bin:/bin";
  for (size_t start = 0, end = 0; end != std::string_view::npos; start = end + 1) {
    end = folders.find(':', start);
    const fs::path candidate = fs::path(folders.substr(start, end - start)) / name;
    if (is_program(candidate)) return fs::absolute(candidate);
  }
  throw common::Failure(common::exit_bad_input, "the interpreter ", common::excerpt(name), " was not found");
}

}  // namespace

std::vector<std::string> entrant_command(const std::string& entrant,
                                         std::span<const std::string> interpreters) {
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
  if (!interpreter.empty()) return {find_program(interpreter), fs::absolute(entrant)};
  if (!is_program(entrant)) {
    throw common::Failure(common::exit_bad_input, entrant, ": not executable; use chmod +x or --interpreter");
  }
  return {fs::absolute(entrant)};
}

}  // namespace wordgrid
