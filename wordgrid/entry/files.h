// The files. Where there is no input.txt, the standard streams stand for it and for output.txt.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <string>
#include <string_view>

#ifdef _WIN32
#include <fcntl.h>
#include <io.h>
#endif

namespace wordgrid::entry {

[[noreturn]] inline void exit_with(int code, const std::string& message) {
  std::fprintf(stderr, "%s\n", message.c_str());
  std::exit(code);
}

// Unbuffered. Any failure ends the program.
class EntryFile {
 public:
  EntryFile(const char* name, const char* mode, FILE* open = nullptr)
      : name_(name), file_(open != nullptr ? open : std::fopen(name, mode)) {
    if (file_ == nullptr) fail(mode[0] == 'r' ? 1 : 3);
    std::setvbuf(file_, nullptr, _IONBF, 0);
#ifdef _WIN32
    _setmode(_fileno(file_), _O_BINARY);
#endif
  }

  const std::string& name() const { return name_; }
  bool is_standard_output() const { return file_ == stdout; }

  // Returns 0 only at the end.
  size_t read(char* bytes, size_t most) const {
    const size_t count = std::fread(bytes, 1, most, file_);
    if (std::ferror(file_) != 0) fail(1);
    return count;
  }

  void write(std::string_view bytes) const {
    if (std::fwrite(bytes.data(), 1, bytes.size(), file_) < bytes.size()) fail(3);
  }

 private:
  [[noreturn]] void fail(int code) const { exit_with(code, name_ + ": " + std::strerror(errno)); }

  std::string name_;
  FILE* file_;
};

inline EntryFile entry_input() {
  FILE* const file = std::fopen("input.txt", "rb");
  if (file == nullptr && errno == ENOENT) return {"standard input", "rb", stdin};
  return {"input.txt", "rb", file};
}

inline EntryFile entry_output(const EntryFile& input) {
  return input.name() == "input.txt" ? EntryFile("output.txt", "wb")
                                     : EntryFile("standard output", "wb", stdout);
}

}  // namespace wordgrid::entry
