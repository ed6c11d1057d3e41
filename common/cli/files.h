// The files that a command names, as bytes. The path "-" means standard input or output.
#pragma once

#include <exception>
#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "common/failure.h"
#include "common/os/file.h"
#include "common/os/stop.h"

namespace common {

// Thrown to leave work, or a wait for a pipe, once the run is asked to stop.
struct Stopped : std::exception {};

// Cheap enough for each line of a text.
inline void throw_if_stopped() {
  if (os::stop_is_requested()) throw Stopped();
}

class InputFile {
 public:
  // `advice` is added to the message if there is no such file.
  explicit InputFile(const std::string& path, std::string_view advice = {});

  const std::string& name() const { return name_; }
  const os::FileFacts& facts() const { return facts_; }

  // Returns 0 only at the end.
  size_t read(char* bytes, size_t most) const;
  // Whether a pipe has nothing to give for now.
  bool is_stalled() const;

 private:
  std::string name_;
  os::File file_;
  os::FileFacts facts_;
};

// Returns how many bytes were written; if not all, errno says why.
size_t write_fully(const os::File& file, std::string_view bytes);

// For inputs that are not open. Throws a usage Failure if the output is one of them.
void refuse_to_overwrite(const std::string& output, const std::vector<std::string>& inputs);

class OutputFile {
 public:
  // Empties the file, after making sure that it is none of the `inputs` and that no other run is writing it.
  explicit OutputFile(const std::string& path, std::initializer_list<const InputFile*> inputs = {});

  const std::string& name() const { return name_; }
  os::File& file() { return file_; }
  bool is_standard_output() const { return standard_; }

  void write(std::string_view bytes) const;
  [[noreturn]] void fail(int error_number) const;

 private:
  bool standard_;
  std::string name_;
  os::File file_;
};

}  // namespace common
