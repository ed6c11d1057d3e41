// The entry's output. Where a kill could cut a write, a finished copy bears the name until the write is done.
#pragma once

#ifndef PLAIN_IO
#include <filesystem>
#endif

#include "common/os/entry_files.h"
#include "wordgrid/output/pending_lines.h"

namespace wordgrid {

class EntryAnswer {
 public:
  explicit EntryAnswer(const common::os::EntryFile& file) : file_(file) {}

  void publish() {
    const std::string_view lines = pending.ready();
    size_t end = page_size - size_ % page_size;
    while (end < lines.size() && lines[end - 1] == '\n') end += page_size;
    end >= lines.size() || file_.is_standard_output() ? file_.write(lines) : write_behind_copy(lines);
    size_ += lines.size();
    pending.drop_ready();
  }

  PendingLines pending;

 private:
#ifdef PLAIN_IO
  void write_behind_copy(std::string_view lines) const { file_.write(lines); }
#else
  void write_behind_copy(std::string_view lines) const {
    namespace fs = std::filesystem;
    const char* const copy = ".output.txt.snapshot";
    const char* const original = ".output.txt.snapshot2";
    std::error_code error;
    for (const char* const name : {copy, original}) fs::remove(name, error);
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

  const common::os::EntryFile& file_;
  size_t size_ = 0;
};

}  // namespace wordgrid
