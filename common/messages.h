// Errors, warnings and the exit codes that go with them.
#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>

namespace common {

enum ExitCode : int { exit_done = 0, exit_bad_input = 1, exit_bad_usage = 2, exit_bad_output = 3 };

// Both count from 1; columns count characters.
struct Place {
  uint64_t line = 1;
  uint64_t column = 1;
};

inline void append_part(std::string& text, std::string_view part) { text += part; }
void append_part(std::string& text, Place place);
void append_part(std::string& text, std::integral auto number) { text += std::to_string(number); }

// Joins strings, integers and places.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append_part(text, parts), ...);
  return text;
}

// "1 row", "2 rows".
std::string counted(uint64_t count, std::string_view noun);
std::string decimal(double number, int digits);

// Escapes control characters and bad bytes, so that users' text cannot steer a terminal or break a line.
std::string printable(std::string_view text);

// Users' text in quotes, cut short if it is long.
std::string excerpt(std::string_view text);

// Ends the run with a message.
class Failure : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Failure(ExitCode code, const Parts&... parts)
      : std::runtime_error(printable(concat(parts...))), code_(code) {}

  ExitCode code() const { return code_; }

 private:
  ExitCode code_;
};

// Begins every message.
inline std::string_view program_name = "solver";

// Writes one line to standard error.
void report(std::string_view message);

// Rewrites a passing line on standard error, if that is a terminal. An empty text erases it.
void show_progress(std::string_view text);

}  // namespace common
