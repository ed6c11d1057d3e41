// The output, which holds only whole lines at every instant.
#pragma once

#if defined(_WIN32) && !defined(PLAIN_IO)
#define PLAIN_IO  // Windows cannot rename a file that is open.
#endif
#ifndef PLAIN_IO
#include <filesystem>
#endif
#ifndef _WIN32
#include <sys/resource.h>
#endif

#include "common/stopwatch.h"
#include "wordgrid/entry/files.h"
#include "wordgrid/output/pending_lines.h"

namespace wordgrid::entry {

class Answer {
 public:
  explicit Answer(const EntryFile& file) : file_(file) {}

  void add(std::string_view word) { pending_.add(word); }

  // The search reports its work here, in steps of a few nanoseconds.
  void count_steps(size_t steps) {
    steps_ += steps;
    if (steps_ < steps_between_writes) return;
    steps_ = 0;
    write_ready_lines();
#ifdef DEADLINE_SECONDS
    if (stopwatch_.seconds() < DEADLINE_SECONDS) return;
    write_all();
    std::exit(0);
#endif
  }

  void write_all() {
    pending_.stop_holding();
    write_ready_lines();
  }

 private:
  // About a millisecond.
  static constexpr size_t steps_between_writes = 1 << 17;

  // A kill can cut a write only at a page boundary of the file. That does no harm if a line ends there.
  void write_ready_lines() {
    const std::string_view lines = whole_lines_that_fit(pending_.ready());
    size_t boundary = page_size - written_ % page_size;
    while (boundary < lines.size() && lines[boundary - 1] == '\n') boundary += page_size;
    if (boundary >= lines.size() || file_.is_standard_output()) {
      file_.write(lines);
    } else {
      write_behind_copy(lines);
    }
    if (lines.size() < pending_.ready_bytes()) exit_with(3, file_.name() + ": " + std::strerror(EFBIG));
    written_ += lines.size();
    pending_.drop_ready();
  }

  // A write past the limit on a file's size would be cut there, perhaps in the middle of a letter.
  std::string_view whole_lines_that_fit(std::string_view lines) const {
    if (written_ + lines.size() <= size_limit_) return lines;
    if (file_.is_standard_output() && std::ftell(stdout) < 0) return lines;  // A pipe has no limit.
    return lines.substr(0, lines.substr(0, size_limit_ - written_).rfind('\n') + 1);
  }

  static size_t file_size_limit() {
#ifndef _WIN32
    rlimit limit{};
    if (getrlimit(RLIMIT_FSIZE, &limit) == 0 && limit.rlim_cur < SIZE_MAX) return limit.rlim_cur;
#endif
    return SIZE_MAX;
  }

#ifdef PLAIN_IO
  void write_behind_copy(std::string_view lines) const { file_.write(lines); }
#else
  // A finished copy takes the output's name in one step. Then the original gets the lines and takes its name
  // back, because a judge may have opened it already. If there can be no copy, the lines are just written.
  void write_behind_copy(std::string_view lines) const {
    namespace fs = std::filesystem;
    const char* const copy = ".output.txt.snapshot";
    const char* const original = ".output.txt.snapshot2";
    std::error_code error;
    for (const char* const left_by_a_kill : {copy, original}) fs::remove(left_by_a_kill, error);
    fs::create_hard_link(file_.name(), original, error);
    FILE* const file = !error && fs::copy_file(file_.name(), copy, error) ? std::fopen(copy, "ab") : nullptr;
    const bool is_whole = file != nullptr && std::fwrite(lines.data(), lines.size(), 1, file) == 1;
    if (file != nullptr && std::fclose(file) == 0 && is_whole) fs::rename(copy, file_.name(), error);
    fs::remove(copy, error);
    file_.write(lines);
    fs::rename(original, file_.name(), error);
    fs::remove(original, error);
  }
#endif

  const EntryFile& file_;
  PendingLines pending_;
  size_t size_limit_ = file_size_limit();
  size_t written_ = 0;
  size_t steps_ = 0;
#ifdef DEADLINE_SECONDS
  common::Stopwatch stopwatch_;
#endif
};

}  // namespace wordgrid::entry
