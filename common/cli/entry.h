// What the entries of rps and drunkard share: text comes in, and a failure becomes a message and an exit
// code.
#pragma once

#include "common/os/entry_files.h"
#include "common/text/text_reader.h"

namespace common {

inline void print_error(std::string_view message) {
  std::fprintf(stderr, "%s\n", printable(message).c_str());
}

// `solve(reader, answers)` appends to the answers, and returns the exit code.
template <class Solve>
int answer_input(Solve solve) {
  const os::EntryFile input = os::entry_input();
  const os::EntryFile output = os::entry_output(input);
  std::string answers;
  const auto write_and_read = [&](char* bytes, size_t most) {
    output.write(answers);
    answers.clear();
    return input.read(bytes, most);
  };
  TextReader reader(input.name(), write_and_read, &windows_1251, print_error);
  int code = exit_bad_input;
  try {
    code = solve(reader, answers);
  } catch (const Failure& failure) {
    print_error(failure.what());
  }
  output.write(answers);
  return code;
}

}  // namespace common
