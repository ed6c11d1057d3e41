// The process's arguments and its terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace common::os {

// Readies the process, and returns the arguments after the program's name, in UTF-8. From here on a closed
// pipe or a file size limit fails the write, like a full disk, and does not kill the process.
std::vector<std::string> start_process(int argc, char** argv);

// Asks that the next 6 MiB of the heap lie in large pages. Touching one costs as much as touching
// forty small ones, so this pays in a run that uses more. Call it once.
void prefer_large_pages();

// The same for memory that is about to be filled.
void prefer_large_pages(const char* start, size_t size);

enum class Stream { output = 1, error = 2 };

// Whether the stream is a terminal that takes ANSI sequences.
bool is_terminal(Stream stream);

// A failure is ignored, since there is nowhere to report it.
void write_error(std::string_view text);

}  // namespace common::os
