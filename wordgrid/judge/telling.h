// Shortens paths and entrants' error messages for the reports.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace wordgrid {

// The file's name, with only as many folders as tell it from the other files.
std::string name_among(const std::string& path, const std::vector<std::string>& paths);

// Leaves only the last name of each absolute path. A path may have spaces only within the known `folders`.
std::string without_folders(std::string text, const std::vector<std::string>& folders);

// The line of a program's standard error that is likeliest to say what went wrong.
std::string telling_line(std::string_view errors);

}  // namespace wordgrid
