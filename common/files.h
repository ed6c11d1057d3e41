// Files as bytes. The path "-" means standard input or output.
#pragma once

#include <sys/stat.h>

#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "common/messages.h"

namespace common {

// Owns a file descriptor.
class Descriptor {
 public:
  explicit Descriptor(int number = -1) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  int number() const { return number_; }
  bool is_open() const { return number_ >= 0; }

 private:
  int number_;
};

// Returns how many bytes were written; if not all, errno says why. Safe in a signal handler.
size_t write_fully(int descriptor, std::string_view bytes);

class InputFile {
 public:
  explicit InputFile(const std::string& path);

  const std::string& name() const { return name_; }
  // 0 for a pipe or a device.
  uint64_t size() const;
  bool is_same_file(const struct stat& other) const;

  // Returns 0 only at the end.
  size_t read(char* bytes, size_t most);

  // Returns false for a pipe or a device.
  bool rewind();

  // Called again and again while a pipe has nothing to give.
  std::function<void()> while_waiting;
  // Sees all that is read.
  std::function<void(std::string_view)> on_read;

 private:
  std::string name_;
  Descriptor descriptor_;
  struct stat status_ {};
};

class OutputFile {
 public:
  // Empties the file, after making sure that it is none of the `inputs`.
  explicit OutputFile(const std::string& path, std::initializer_list<const InputFile*> inputs = {});

  const std::string& name() const { return name_; }
  int descriptor() const { return descriptor_.number(); }
  bool is_standard_output() const { return standard_; }

  void write(std::string_view bytes) const;
  [[noreturn]] void fail(int error_number) const;

 private:
  bool standard_;
  std::string name_;
  Descriptor descriptor_;
};

// Writes to standard output.
void print(std::string_view text);

}  // namespace common
