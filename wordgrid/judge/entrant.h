// From an entrant's path to the command that runs it.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

namespace wordgrid {

// `interpreters` are as --interpreter gives them: ".rb=ruby -Ku". The command's paths are absolute.
// Throws a Failure if it could not run; `last_grid` helps to say why.
std::vector<std::string> entrant_command(const std::string& entrant,
                                         std::span<const std::string> interpreters,
                                         const std::filesystem::path& last_grid);

}  // namespace wordgrid
