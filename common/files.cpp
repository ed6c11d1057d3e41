#include "common/files.h"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <cerrno>
#include <cstring>

namespace common {
namespace {

Descriptor duplicate(int descriptor) {
  return Descriptor(fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1));
}

// Stays clear of the three standard numbers: if the caller closed one, messages would land in the file.
Descriptor open_file(const std::string& path, int flags) {
  Descriptor file(open(path.c_str(), flags | O_CLOEXEC, 0666));
  return file.is_open() && file.number() <= STDERR_FILENO ? duplicate(file.number()) : std::move(file);
}

}  // namespace

Descriptor::~Descriptor() {
  if (is_open()) close(number_);
}

size_t write_fully(int descriptor, std::string_view bytes) {
  size_t done = 0;
  while (done < bytes.size()) {
    const ssize_t count = write(descriptor, bytes.data() + done, bytes.size() - done);
    if (count >= 0) {
      done += static_cast<size_t>(count);
    } else if (errno == EAGAIN) {
      pollfd output = {descriptor, POLLOUT, 0};
      poll(&output, 1, -1);
    } else if (errno != EINTR) {
      break;
    }
  }
  return done;
}

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      descriptor_(path == "-" ? duplicate(STDIN_FILENO) : open_file(path, O_RDONLY)) {
  const bool opened = descriptor_.is_open() && fstat(descriptor_.number(), &status_) == 0;
  if (!opened || S_ISDIR(status_.st_mode)) {
    throw Failure(exit_bad_input, name_, ": cannot open: ", std::strerror(opened ? EISDIR : errno));
  }
}

uint64_t InputFile::size() const {
  return S_ISREG(status_.st_mode) ? static_cast<uint64_t>(status_.st_size) : 0;
}

bool InputFile::is_same_file(const struct stat& other) const {
  return S_ISREG(other.st_mode) && other.st_dev == status_.st_dev && other.st_ino == status_.st_ino;
}

size_t InputFile::read(char* bytes, size_t most) {
  constexpr int patience_ms = 10;
  pollfd input = {descriptor_.number(), POLLIN, 0};
  while (true) {
    if (!S_ISREG(status_.st_mode) && poll(&input, 1, while_waiting ? patience_ms : -1) == 0) {
      while_waiting();
      continue;
    }
    const ssize_t count = ::read(input.fd, bytes, most);
    if (count >= 0 && on_read) on_read({bytes, static_cast<size_t>(count)});
    if (count >= 0) return static_cast<size_t>(count);
    if (errno != EINTR && errno != EAGAIN) {
      throw Failure(exit_bad_input, name_, ": cannot read: ", std::strerror(errno));
    }
  }
}

bool InputFile::rewind() { return S_ISREG(status_.st_mode) && lseek(descriptor_.number(), 0, SEEK_SET) == 0; }

OutputFile::OutputFile(const std::string& path, std::initializer_list<const InputFile*> inputs)
    : standard_(path == "-" || path == "/dev/stdout"), name_(standard_ ? "standard output" : path) {
  struct stat status {};
  if ((standard_ ? fstat(STDOUT_FILENO, &status) : stat(path.c_str(), &status)) == 0) {
    for (const InputFile* input : inputs) {
      if (input->is_same_file(status)) {
        throw Failure(exit_bad_usage, name_, ": the output would overwrite the input ", input->name());
      }
    }
  }
  descriptor_ = standard_ ? duplicate(STDOUT_FILENO) : open_file(path, O_WRONLY | O_CREAT | O_TRUNC);
  if (!descriptor_.is_open()) fail(errno);
}

void OutputFile::write(std::string_view bytes) const {
  show_progress("");
  if (write_fully(descriptor(), bytes) < bytes.size()) fail(errno);
}

void OutputFile::fail(int error_number) const {
  throw Failure(exit_bad_output, name_, ": cannot write: ", std::strerror(error_number));
}

void print(std::string_view text) { OutputFile("-").write(text); }

}  // namespace common
