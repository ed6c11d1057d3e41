// An open file, pipe or device. A call that fails leaves the cause in errno.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <utility>

namespace common::os {

struct FileFacts {
  bool is_regular = false;
  bool is_folder = false;
  uint64_t size = 0;
  // The same for every name and descriptor of one regular file.
  // The device and the file's number on it. The number 0 identifies nothing.
  std::pair<uint64_t, uint64_t> identity;
};

class File {
 public:
  // The path is UTF-8, and "-" is the standard stream. Opening for writing creates, but does not empty.
  static File for_reading(const std::string& path);
  static File for_writing(const std::string& path);
  // A second descriptor for an open file. On POSIX it closes on exec, and is no standard stream's number.
  static File duplicate(int descriptor);

  explicit File(int descriptor = -1) : descriptor_(descriptor) {}
  File(File&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  File& operator=(File&& other) noexcept {
    std::swap(descriptor_, other.descriptor_);
    return *this;
  }
  ~File();

  bool is_open() const { return descriptor_ >= 0; }
  int descriptor() const { return descriptor_; }
  FileFacts facts() const;

  // These return the number of bytes moved, or -1.
  std::ptrdiff_t read(char* bytes, size_t most) const;
  // For a regular file. The next `read` goes on where it would have.
  std::ptrdiff_t read_at(uint64_t offset, char* bytes, size_t most) const;
  std::ptrdiff_t write(std::string_view bytes) const;

  // Waits at most that long for a read to be possible without waiting.
  bool has_input(int milliseconds) const;
  // Drops all but the first `size` bytes, and goes on from there.
  bool cut_to(uint64_t size) const;
  // Returns false if another process has the lock. On a file system without locks it returns true.
  bool try_lock() const;

 private:
  int descriptor_;
};

}  // namespace common::os
